// Splits the exported game into the hub's pack and the packs that games download.
import { text_of, type ZipEntry } from './zip_entries.ts';

/** A texture that `TextureExport` has packed is found through a `.remap` file. */
const POINTER = /\.(import|remap)$/;

export interface Pack {
  /** Every game that needs it, and no other. */
  routes: string[];
  /** The texture format that it holds: `s3tc`, `etc2`, or empty for the files that every device needs. */
  textures: string;
  entries: ZipEntry[];
}

/**
 * Only imported data (pictures, sounds) leaves the hub's pack. Scripts, scenes and `.import` files are small, and with
 * them Godot knows every class and UID, and can list every folder, before any download.
 */
export function split(entries: ZipEntry[], users: Map<string, string[]>): { hub: ZipEntry[]; packs: Pack[] } {
  const sources = imported_sources(entries);
  const hub: ZipEntry[] = [];
  const packs = new Map<string, Pack>();
  for (const entry of entries) {
    const routes = users.get(sources.get(entry.filename) ?? '');
    if (routes === undefined) {
      hub.push(entry);
      continue;
    }
    const textures = /\.(s3tc|etc2)\.\w+$/.exec(entry.filename)?.[1] ?? '';
    const key = [...routes, textures].join();
    if (!packs.has(key)) packs.set(key, { routes, textures, entries: [] });
    packs.get(key)!.entries.push(entry);
  }
  return { hub, packs: [...packs.values()] };
}

/** The project's file behind each file in `.godot/imported/`. */
function imported_sources(entries: ZipEntry[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const entry of entries.filter(({ filename }) => POINTER.test(filename))) {
    for (const [, data] of text_of(entry).matchAll(/^path[.\w]*="res:\/\/(\.godot\/imported\/.+)"/gm)) {
      sources.set(data, entry.filename.replace(POINTER, ''));
    }
  }
  return sources;
}
