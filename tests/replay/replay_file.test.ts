import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { read_replay_file } from '../../tools/replay/replay_file.ts';
import { shared_folder } from '../support/scratch.ts';

const TEXT = '{\n  "format": 1,\n  "mode": "code_city_brawl",\n  "seed": 7,\n  "inputs": [[[30, "right"]]]\n}\n';
const folder = shared_folder();

function read(content) {
  const file = path.join(folder, 'run.json');
  fs.writeFileSync(file, content);
  return read_replay_file(file).replay;
}

test.each([
  ['a byte order mark', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['a trailing comma', TEXT.replace('"right"]', '"right"],')],
  ['whole numbers spelt as floats', TEXT.replace('7', '7.0').replace('30', '3e1')],
])('a file with %s reads the same', (_name, content) => {
  expect(read(content)).toEqual(read(TEXT));
});

test.each([
  ['the file is empty', '\n'],
  ['not valid JSON', TEXT.slice(0, 40)],
  ['a replay must be an object', '['.repeat(100_000) + ']'.repeat(100_000)],
  ['over the limit of 16 MB', ' '.repeat(16 * 2 ** 20 + 1)],
])('a bad file is named with its cause: %s', (cause, content) => {
  expect(() => read(content)).toThrow(new RegExp(`run\\.json: .*${cause}`));
});

test('a comma before a bracket stays in a text', () => {
  expect(() => read(TEXT.replace('code_city_brawl', 'a \\" b,]'))).toThrow('there is no game "a " b,]"');
});

test('a missing file and a folder are told apart', () => {
  expect(() => read_replay_file(path.join(folder, 'none.json'))).toThrow('none.json: there is no such file');
  expect(() => read_replay_file(folder)).toThrow('it is a folder');
});
