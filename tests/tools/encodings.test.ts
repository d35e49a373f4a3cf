import path from 'node:path';
import { expect, test } from 'vitest';
import { check_encodings } from '../../tools/content/encodings.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const TEXT = 'msgstr "Déjà"\r\n';

function check(name: string, content: string | Buffer): string[] {
  const folder = scratch_folder();
  write_file(path.join(folder, name), content);
  return check_encodings(folder).map((problem) => problem.slice(folder.length + 1));
}

test.each([
  ['fr.po', `\uFEFF${TEXT}`],
  ['level.tscn', TEXT],
  ['addons/other/fr.po', Buffer.from(TEXT, 'latin1')],
])('%s passes', (name, content) => {
  expect(check(name, content)).toEqual([]);
});

test.each([
  ['fr.po', 'Windows-1252', Buffer.from(TEXT, 'latin1'), 'UTF-8'],
  ['fr.po', 'UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), 'UTF-8'],
  ['level.tscn', 'UTF-8 with a mark', `\uFEFF${TEXT}`, 'UTF-8 with no byte order mark'],
  ['theme.tres', 'Windows-1252', Buffer.from(TEXT, 'latin1'), 'UTF-8 with no byte order mark'],
])('%s in %s is named with the remedy', (name, _encoding, content, remedy) => {
  expect(check(name, content)).toEqual([`${name}: Godot cannot read it as it is; save it as ${remedy}`]);
});
