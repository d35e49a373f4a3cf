// The files of the site. All but `index.html` have a checksum in their names, so no cache can mix two releases.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { describe_error, UserError } from '../../cli/index.ts';
import type { Pack } from './packs.ts';
import { make_page } from './page.ts';
import { zip_of, type ZipEntry } from './zip_entries.ts';

const PACKS_FOLDER = 'packs';
/** `Platform.packs_index` names it too. */
const INDEX = 'packs.json';
/** The rest of a template is Godot's own page, and its offline support. */
const ENGINE_FILE = /^godot\.(js|wasm|audio\..*js)$/;

/** Contents by path. */
export type SiteFiles = Map<string, Uint8Array>;

const sha256 = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');
const stamped = (name: string, bytes: Uint8Array): string => `${name}-${sha256(bytes).slice(0, 10)}`;

export async function site_files(template: string, hub: ZipEntry[], packs: Pack[]): Promise<SiteFiles> {
  const files: SiteFiles = new Map();
  const executable = add_engine(files, template);
  const index = packs.map(({ routes, textures, entries }) => {
    const bytes = zip_of(entries);
    const name = [routes.length === 1 ? routes[0] : 'shared', textures].filter(Boolean).join('-');
    const file = `${PACKS_FOLDER}/${stamped(name, bytes)}.zip`;
    files.set(file, bytes);
    return { file, bytes: bytes.length, sha256: sha256(bytes), routes, textures };
  });
  const hub_bytes = zip_of(hub, { [INDEX]: JSON.stringify(index) });
  const mainPack = `${stamped('hub', hub_bytes)}.zip`;
  files.set(mainPack, hub_bytes);
  const sizes = [`${executable}.wasm`, mainPack].map((name) => [name, files.get(name)!.length]);
  const page = await make_page({ executable, mainPack, fileSizes: Object.fromEntries(sizes) });
  return files.set('index.html', Buffer.from(page));
}

/** All that is fetched before the hub shows, gzipped. */
export function first_download_bytes(files: SiteFiles): number {
  const first = [...files].filter(([name]) => !name.startsWith(`${PACKS_FOLDER}/`));
  return first.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0);
}

/** Gives the name that the engine's files share. */
function add_engine(files: SiteFiles, template: string): string {
  const parts = read_template(template);
  const executable = stamped('engine', Buffer.concat(Object.values(parts)));
  for (const [name, bytes] of Object.entries(parts)) files.set(name.replace('godot', executable), bytes);
  return executable;
}

function read_template(template: string): Record<string, Uint8Array> {
  try {
    const parts = unzipSync(fs.readFileSync(template), { filter: ({ name }) => ENGINE_FILE.test(name) });
    if ('godot.js' in parts && 'godot.wasm' in parts) return parts;
    throw new Error('it holds no engine');
  } catch (error) {
    throw new UserError(`${template} is not a web export template (${describe_error(error)}). Install it again.`);
  }
}
