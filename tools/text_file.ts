// Reads and writes text files for every tool.
import fs from 'node:fs';
import path from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { UserError } from './cli/errors.ts';
import { rename_with_retries } from './cli/rename.ts';
import { show_path } from './paths.ts';

/** The text of a file that anyone may have saved, with LF line ends. The error names the file and the cause. */
export function read_text(file: string): string {
  const bytes = fs.readFileSync(file);
  try {
    return decode_text(bytes);
  } catch (error) {
    throw error instanceof UserError ? new UserError(`${show_path(file)}: ${error.message}`) : error;
  }
}

/** UTF-8, or UTF-16 with a byte order mark. Other encodings are refused: a guess could change the user's words. */
export function decode_text(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw not_text(bytes);
  }
  if (text.includes('\0')) throw not_text(bytes);
  return text.replaceAll(/\r\n?/g, '\n');
}

function not_text(bytes: Uint8Array): UserError {
  const [readable] = legacyHookDecode(bytes).replaceAll('\0', '\uFFFD').split('\uFFFD', 1);
  return new UserError(`line ${readable.split('\n').length} is not UTF-8 or UTF-16 text; save the file as UTF-8`);
}

/** A generated file, to compare with what would replace it. Bytes that are not UTF-8 only make it differ. */
export function read_generated(file: string): string {
  return new TextDecoder().decode(fs.readFileSync(file)).replaceAll('\r\n', '\n');
}

/** Leaves a file that already holds `text` alone, and never leaves half of one. Says whether it wrote. */
export function write_text(file: string, text: string): boolean {
  if (fs.existsSync(file) && read_generated(file) === text) return false;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const draft = path.join(path.dirname(file), `.${path.basename(file)}.${process.pid}.tmp`);
  fs.writeFileSync(draft, text);
  rename_with_retries(draft, file);
  return true;
}
