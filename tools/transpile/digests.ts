// Two committed files, with a line for each source. A line of `digests` holds the hash of a line of `records`, and of the
// inputs that made the record. So a line that a merge or an edit has damaged or outdated is ignored.
import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import { ROOT } from '../paths.ts';
import { digest } from '../project/digest.ts';
import type { Folders } from '../project/folders.ts';
import { records_file } from '../project/source_map.ts';
import { read_generated, read_text, write_text } from '../text_file.ts';
import type { Entry } from './records.ts';

const HEADER = '# Written by npm run build. Commit it. After a merge conflict here, just build.\n';
const DIGEST_LINE = /^(.+\.ts) (\w+) (\w+) (\S+)$/gm;
const RECORD_LINE = /^(.+?\.ts) (\{.*\})$/gm;
const TOOL_FOLDERS = ['tools/project', 'tools/transpile'];
const TOOL_PACKAGES = ['@ts-morph/common', 'ts-morph', 'typescript', 'typescript-to-gdscript'];

export const digests_file = (folders: Folders): string => path.join(folders.digests, 'digests');

/** Changes with the build's own code and packages, so that a record from another version of the build is ignored. */
export function tool_hash(root: string = ROOT): string {
  const read = (...names: string[]): string => read_text(path.join(root, ...names));
  return digest(
    ...TOOL_FOLDERS.flatMap((folder) =>
      list_files(path.join(root, folder), /\.(ts|mjs)$/).map((name) => read(folder, name)),
    ),
    ...TOOL_PACKAGES.map((name) => JSON.parse(read('node_modules', name, 'package.json')).version),
  );
}

function read_lines(file: string, pattern: RegExp): string[][] {
  const text = fs.existsSync(file) ? read_generated(file) : '';
  return [...text.matchAll(pattern)].map((match) => match.slice(1));
}

/** The entries that this version of the build made. After a merge, a source can have an entry from each branch. */
export function read_entries(folders: Folders, tool: string): Map<string, Entry[]> {
  const records = new Map(
    read_lines(records_file(folders), RECORD_LINE).map(([source, json]) => [digest(tool, source, json), json]),
  );
  const entries = new Map<string, Entry[]>();
  for (const [source, record_hash, key, loaded] of read_lines(digests_file(folders), DIGEST_LINE)) {
    const json = records.get(record_hash);
    if (json) entries.set(source, [...(entries.get(source) ?? []), { record: JSON.parse(json), key, loaded }]);
  }
  return entries;
}

export function write_entries(folders: Folders, tool: string, entries: Map<string, Entry>): void {
  let [records, digests] = [HEADER, HEADER];
  for (const source of [...entries.keys()].toSorted()) {
    const { record, key, loaded } = entries.get(source)!;
    const json = JSON.stringify(record);
    records += `${source} ${json}\n`;
    digests += `${source} ${digest(tool, source, json)} ${key} ${loaded}\n`;
  }
  write_text(records_file(folders), records);
  write_text(digests_file(folders), digests);
}
