import fs from 'node:fs';
import { describe_error, note, UserError } from '../cli/index.ts';
import { THIS_HOST, type Host } from './host.ts';
import { debian_program, install_from_debian, is_debian } from './install/debian.ts';
import { UnreachableError } from './install/http.ts';
import { install_official, official_program } from './install/official.ts';
import { installed_programs, named_program } from './places.ts';
import { is_supported, OFFICIAL_VERSION, OLDEST_VERSION, read_version, type Godot } from './version.ts';

const BY_HAND = `Install Godot ${OFFICIAL_VERSION} from https://godotengine.org/download and set GODOT to its path.`;

let found: Promise<Godot> | undefined;

/** This computer's Godot, fetched if there is none. The search runs once. */
export function find_godot(): Promise<Godot> {
  found ??= find_or_fetch(THIS_HOST);
  return found;
}

export async function find_or_fetch(host: Host): Promise<Godot> {
  const installed = await find_installed(host);
  if (installed) return installed;
  const program = await fetch_godot(host);
  const version = await read_version(program);
  if (version && is_supported(version)) return { path: program, version };
  throw new UserError(`The fetched ${program} does not run here as Godot ${OLDEST_VERSION} or newer.\n${BY_HAND}`);
}

/** Looks in `GODOT`, on `PATH`, in the usual folders and in the user's cache, and says what it passes over. */
export async function find_installed(host: Host = THIS_HOST): Promise<Godot | undefined> {
  const named = named_program(host);
  const cached = [official_program(host), debian_program(host)].filter((file) => file && fs.existsSync(file));
  for (const program of new Set([named, ...installed_programs(host), ...cached])) {
    if (!program) continue;
    const version = await read_version(program);
    if (version && is_supported(version)) return { path: program, version };
    note(`Passing over ${program}${program === named ? ' (from GODOT)' : ''}: ${describe_flaw(program, version)}.`);
  }
  return undefined;
}

function describe_flaw(program: string, version: string | undefined): string {
  if (version) return `it is Godot ${version}, and ${OLDEST_VERSION} or newer is needed`;
  return fs.existsSync(program) ? 'it does not answer --version as Godot does' : 'there is no such file';
}

async function fetch_godot(host: Host): Promise<string> {
  const source = host.env.HOPPY_GODOT_SOURCE?.trim().toLowerCase() ?? '';
  if (!['', 'official', 'debian'].includes(source)) {
    throw new UserError(`HOPPY_GODOT_SOURCE must be "official" or "debian", not "${host.env.HOPPY_GODOT_SOURCE}".`);
  }
  try {
    if (source === 'debian') return await install_from_debian(host);
    return await install_official(host).catch((error: unknown) => {
      if (source === 'official' || !(error instanceof UnreachableError) || !is_debian(host)) throw error;
      note(`${error.message}\nUsing Debian's build instead.`);
      return install_from_debian(host);
    });
  } catch (error) {
    throw new UserError(`Godot was not found, and fetching it failed. ${describe_error(error)}\n${BY_HAND}`);
  }
}
