// Two committed files, with a line for each source. A line of `digests` vouches for one of `records`, and names the
// inputs that it holds for. So whatever a merge or an edit leaves in them, a line is either right or passed over.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../paths.ts';
import { read_generated, read_text, write_text } from '../text_file.ts';
import { digest, list_files, type Folders } from './project.ts';
import type { Entry, SourceRecord } from './records.ts';

const HEADER = '# Written by npm run build. Commit it. After a merge conflict here, just build.\n';
const DIGEST_LINE = /^(.+\.ts) (\w+) (\w+) (\S+)$/gm;
const RECORD_LINE = /^(.+?\.ts) (\{.*\})$/gm;
const TOOL_FOLDER = 'tools/transpile';
const TOOL_PACKAGES = ['@ts-morph/common', 'ts-morph', 'typescript', 'typescript-to-gdscript'];

export const digests_file = (folders: Folders): string => path.join(folders.digests, 'digests');
const records_file = (folders: Folders): string => path.join(folders.digests, 'records');

/** Changes with the build's own code and packages, so that no record outlives the rules that made it. */
export function tool_hash(root: string = ROOT): string {
  const read = (...names: string[]): string => read_text(path.join(root, ...names));
  return digest(
    ...list_files(path.join(root, TOOL_FOLDER), /\.(ts|mjs)$/).map((name) => read(TOOL_FOLDER, name)),
    ...TOOL_PACKAGES.map((name) => JSON.parse(read('node_modules', name, 'package.json')).version),
  );
}

function read_lines(file: string, pattern: RegExp): string[][] {
  const text = fs.existsSync(file) ? read_generated(file) : '';
  return [...text.matchAll(pattern)].map((match) => match.slice(1));
}

/** The entries that this version of the build made. A merge can leave a source with those of both branches. */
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

/** What the last build recorded, whichever version of the build that was. Damaged lines are left out. */
export function read_records(folders: Folders, only?: string): [string, SourceRecord][] {
  return read_lines(records_file(folders), RECORD_LINE).flatMap(([source, json]): [string, SourceRecord][] => {
    try {
      return only === undefined || source === only ? [[source, JSON.parse(json)]] : [];
    } catch {
      return [];
    }
  });
}
