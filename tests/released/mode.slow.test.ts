// `fixtures/mode/` is what the release scaffolded. Its files end in .txt, so that no tool takes them for the game's.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { repository_copy } from '../support/repository_copy.ts';
import { write_file } from '../support/scratch.ts';
import { FIXTURES } from './support.ts';

const { folder, run } = repository_copy();

test('a mode that the release scaffolded builds after --fix, and passes its suites', () => {
  const mode = path.join(FIXTURES, 'mode');
  for (const name of list_files(mode, /\.txt$/)) {
    write_file(path.join(folder, name.replace(/\.txt$/, '')), fs.readFileSync(path.join(mode, name)));
  }
  const fixed = run('build', '--fix').match(/^Fixed .*/gm);
  expect(fixed.filter((line) => !line.includes('carrot_catch'))).toEqual([]);
  const suites = ['selftest', 'uitest', 'playtest'].map((kind) => `carrot_catch_${kind}`);
  expect(run('test_godot', ...suites)).toContain('19 passed, 0 failed');
});
