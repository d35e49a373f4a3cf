import { describe_error, UserError } from '../cli/index.ts';
import type { Host } from '../godot/host.ts';

/** Something that an export takes from outside the repository. */
export interface Need {
  name: string;
  /** Its path, if it is on this computer. */
  find(): string | undefined;
  /** Downloads it into the user's cache, where `find` looks too. */
  fetch(): Promise<void>;
  /** How to get it by hand. */
  remedy: string;
}

export function may_download(host: Host): boolean {
  return host.env.HOPPY_GODOT_SOURCE?.trim().toLowerCase() !== 'debian';
}

/** The path of each need, fetched if it must be. When downloads are off, names all that is missing at once. */
export async function meet_needs(needs: Need[], host: Host): Promise<string[]> {
  const missing = needs.filter((need) => !need.find());
  if (missing.length > 0 && !may_download(host)) {
    throw new UserError(`Nothing is downloaded while HOPPY_GODOT_SOURCE is "debian".\n${describe_missing(missing)}`);
  }
  for (const [index, need] of needs.entries()) {
    // Asked again, since one download can change what the next need is.
    if (need.find()) continue;
    try {
      await need.fetch();
      if (!need.find()) throw new Error('The download does not hold it.');
    } catch (error) {
      const cause = `Fetching ${need.name} failed. ${describe_error(error)}`;
      throw new UserError(`${cause}\n${describe_missing(needs.slice(index).filter((later) => !later.find()))}`);
    }
  }
  return needs.flatMap((need) => need.find() ?? []);
}

function describe_missing(missing: Need[]): string {
  return missing.map((need) => `Missing: ${need.name}.\n  ${need.remedy}`).join('\n');
}
