// Tells a maker's edit of a generated file from an older output, for files that cannot carry a checksum themselves.
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { read_generated, write_text } from './text_file.ts';

/** Committed with the files that it lists, so that it also serves a fresh clone. Godot passes over hidden files. */
export const CHECKSUMS_FILE = '.checksums';
const HEADER = '# Each generated file as it was last written. One that differs is saved aside before it is replaced.\n';
const ENTRY = /^(.+) ([0-9a-f]{16})$/gm;

export const checksum = (contents: string | Uint8Array): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 16);

/** Line ends and a byte order mark do not count. */
export function file_checksum(file: string): string {
  const bytes = fs.readFileSync(file);
  return checksum(isUtf8(bytes) ? read_generated(file) : bytes);
}

/** The list of one folder. A name is a path below that folder, with forward slashes. */
export class Checksums {
  private readonly file: string;
  /** A merge can leave a name with the checksums of both branches. */
  private readonly entries = new Map<string, string[]>();
  private is_changed = false;

  constructor(folder: string) {
    this.file = path.join(folder, CHECKSUMS_FILE);
    const text = fs.existsSync(this.file) ? read_generated(this.file) : '';
    for (const [, name, sum] of text.matchAll(ENTRY)) this.entries.set(name, [...(this.entries.get(name) ?? []), sum]);
  }

  has(name: string, sum: string): boolean {
    return this.entries.get(name)?.includes(sum) ?? false;
  }

  set(name: string, sum: string): void {
    this.is_changed ||= this.entries.get(name)?.join() !== sum;
    this.entries.set(name, [sum]);
  }

  keep_only(is_wanted: (name: string) => boolean): void {
    for (const name of this.entries.keys()) {
      if (!is_wanted(name)) this.is_changed = this.entries.delete(name);
    }
  }

  save(): void {
    if (!this.is_changed) return;
    const lines = [...this.entries].flatMap(([name, sums]) => sums.map((sum) => `${name} ${sum}\n`));
    write_text(this.file, HEADER + lines.toSorted().join(''));
  }
}
