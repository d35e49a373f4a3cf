// Maps a line of a generated script back to its TypeScript, from the line maps in the build's records.
import fs from 'node:fs';
import path from 'node:path';
import { read_generated } from '../text_file.ts';
import { digest } from './digest.ts';
import { folders_of, type Folders } from './folders.ts';
import { read_script, source_name } from './sources.ts';

export interface SourcePlace {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
}

/** What a source's record says about its script. */
export interface ScriptRecord {
  hash: string;
  line_map: string;
}

/** Line 1 of a generated script: its source from the repository's root, and a checksum of the other lines. */
export const SCRIPT_HEADER = /^# Generated from (.+)\. Edit that file, not this one\. \[([0-9a-f]{8})\]\n/;

/** Each line is a source's name, a space and its record as JSON. */
export const records_file = (folders: Folders): string => path.join(folders.digests, 'records');

/** Stores each line's source line as a step from the previous one. The usual step, 1, is left out. */
export function pack_lines(lines: number[]): string {
  const steps = lines.map((line, index) => line - (lines[index - 1] ?? 0));
  return steps.map((step) => (step === 1 ? '' : step)).join();
}

function unpack_lines(line_map: string): number[] {
  let line = 0;
  return line_map.split(',').map((step) => (line += Number(step || 1)));
}

/** A merge can leave a source with several records, or with a damaged one. */
function script_records(folders: Folders, source: string): ScriptRecord[] {
  const file = records_file(folders);
  const lines = fs.existsSync(file) ? read_generated(file).split('\n') : [];
  return lines.flatMap((line) => {
    try {
      return line.startsWith(`${source} `) ? (JSON.parse(line.slice(source.length)).script ?? []) : [];
    } catch {
      return [];
    }
  });
}

/** The TypeScript behind a line of a script such as `res://core/dice.gd`. Null unless a build wrote that script. */
export function locate_source(gd_res_path: string, line: number, root?: string): SourcePlace | null {
  const folders = folders_of(root);
  const source = source_name(gd_res_path.replace(/^res:\/\//, ''));
  const script = read_script(folders, source) ?? '';
  const file = SCRIPT_HEADER.exec(script)?.[1];
  const record = script_records(folders, source).find(({ hash }) => hash === digest(script));
  const source_line = record && unpack_lines(record.line_map)[line - 1];
  return file === undefined || source_line === undefined ? null : { file, line: source_line };
}
