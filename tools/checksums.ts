// Tells a maker's edit of a generated file from an older output, for files that cannot carry a checksum themselves.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { read_generated, write_text } from './text_file.ts';

/** Committed with the files that it lists, so that it also serves a fresh clone. Godot passes over hidden files. */
export const CHECKSUMS_FILE = '.checksums';
const HEADER = '# Each generated file as it was last written. One that differs is saved aside before it is replaced.\n';
/** A name, its checksum, and any digests of what the file was made from. */
const LINE = /^(.+?)((?: [0-9a-f]{16})+)$/gm;

/** In text, line ends and a byte order mark do not count. */
export function checksum(contents: string | Uint8Array): string {
  const hash = createHash('sha256');
  if (typeof contents !== 'string' && !isUtf8(contents)) hash.update(contents);
  else
    hash.update(
      (typeof contents === 'string' ? contents : new TextDecoder().decode(contents)).replaceAll('\r\n', '\n'),
    );
  return hash.digest('hex').slice(0, 16);
}

export const file_checksum = (file: string): string => checksum(fs.readFileSync(file));

/** Each name's lines, split into words. A merge can leave a name with the lines of both branches. */
function read_lines(file: string): Map<string, string[][]> {
  const lines = new Map<string, string[][]>();
  for (const [, name, words] of (fs.existsSync(file) ? read_generated(file) : '').matchAll(LINE)) {
    lines.set(name, [...(lines.get(name) ?? []), words.trim().split(' ')]);
  }
  return lines;
}

/** The list of one folder, as it was when it was opened. A name is a path below that folder, with forward slashes. */
export class Checksums {
  private readonly file: string;
  private readonly lines: Map<string, string[][]>;
  private readonly unsaved = new Map<string, string[][]>();

  constructor(folder: string) {
    this.file = path.join(folder, CHECKSUMS_FILE);
    this.lines = read_lines(this.file);
  }

  names(): string[] {
    return [...this.lines.keys()];
  }

  has(name: string, sum: string): boolean {
    return this.digests(name, sum).length > 0;
  }

  /** The digests on each line that lists this name with this checksum. */
  digests(name: string, sum: string): string[][] {
    return (this.lines.get(name) ?? []).filter(([listed]) => listed === sum).map((words) => words.slice(1));
  }

  set(name: string, sum: string, digests: string[] = []): void {
    const lines = [[sum, ...digests]];
    if (this.lines.get(name)?.join() !== lines.join()) this.unsaved.set(name, lines);
  }

  keep_only(is_wanted: (name: string) => boolean): void {
    for (const name of this.lines.keys()) {
      if (!is_wanted(name)) this.unsaved.set(name, []);
    }
  }

  /** Reads the file again first, to keep what another command has listed meanwhile. */
  save(): void {
    if (this.unsaved.size === 0) return;
    const all = new Map([...read_lines(this.file), ...this.unsaved]);
    const text = [...all].flatMap(([name, lines]) => lines.map((words) => `${name} ${words.join(' ')}\n`));
    write_text(this.file, HEADER + text.toSorted().join(''));
    this.unsaved.clear();
  }
}
