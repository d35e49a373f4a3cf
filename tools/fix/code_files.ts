// Reads the repository's code for the fixer, and prepares a fixed text for writing.
import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../files.ts';
import { format_code } from '../format_code.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';

const CODE_FOLDERS = ['ts-src', 'templates', 'tests', 'tools', 'scripts', 'assets-src'];

/** Every file of TypeScript, by its path from the root. */
export function read_code({ root }: Folders): Map<string, string> {
  const names = CODE_FOLDERS.flatMap((folder) =>
    list_files(path.join(root, folder), /(?<!\.d)\.ts$/).map((name) => `${folder}/${name}`),
  );
  return new Map(names.map((name) => [name, read_text(path.join(root, name))]));
}

/** Gives a text that has LF line ends those of `original`, and its byte order mark. */
export function saved_like(original: string, text: string): string {
  const mark = original.startsWith('\uFEFF') ? '\uFEFF' : '';
  return mark + (/^[^\n]*\r\n/.test(original) ? text.replaceAll('\n', '\r\n') : text);
}

/** Formats the new text of `file`, and keeps the file's line ends. */
export async function format_like(file: string, text: string): Promise<string> {
  return saved_like(fs.readFileSync(file, 'utf8'), await format_code(text, file));
}
