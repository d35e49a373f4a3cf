import path from 'node:path';
import { expect, test } from 'vitest';
import { read_text } from '../../tools/text_file.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const TEXT = 'Hoppy\nCafé 兎 🐰\n';
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const read = (content: string | Buffer): string =>
  read_text(write_file(path.join(scratch_folder(), 'notes.txt'), content));

test.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a byte order mark', `\uFEFF${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['old Mac line ends', TEXT.replaceAll('\n', '\r')],
  ['UTF-16', utf16(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
])('a file in %s reads as it was typed', (_name, content) => {
  expect(read(content)).toBe(TEXT);
});

test('a replacement character that the file really holds is kept', () => {
  expect(read('Caf\uFFFD')).toBe('Caf\uFFFD');
});

test.each([
  ['Windows-1252', Buffer.from('Hoppy\r\nCafé\r\n', 'latin1'), 2],
  ['UTF-8 that stops inside a letter', Buffer.from(TEXT).subarray(0, -2), 2],
  ['UTF-16 with half an emoji', utf16('\uFEFFa\nb\n\uD83D c'), 3],
  ['UTF-16 with no byte order mark', utf16('Hoppy\n'), 1],
  ['a file that a crash filled with zeros', Buffer.concat([Buffer.from(TEXT), Buffer.alloc(64)]), 3],
  ['a picture', Buffer.from('89504e470d0a1a0a', 'hex'), 1],
])('%s is refused with the file, the line and the remedy', (_name, content, line) => {
  expect(() => read(content)).toThrow(`notes.txt: line ${line} is not UTF-8 or UTF-16 text; save the file as UTF-8`);
});
