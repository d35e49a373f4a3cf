// In a copy of the repository: two scaffolds as they come, and then the steps of docs/make/new-mode.md.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { apply_diff, code_blocks } from '../support/manual_page.ts';
import { repository_copy } from '../support/repository_copy.ts';

const GUIDE = read_text(path.join(ROOT, 'docs', 'make', 'new-mode.md'));

const PORTRAIT = {
  id: 'capture_the_falling_pearls_2',
  title: 'The "Pearl" Diver',
  status: 'concept',
  concept: { genre: 'arcade', core_loop: 'Catch pearls.', mechanics: ['move', 'swim'], art_direction: 'deep ocean' },
};
const IDS = ['carrot_catch', PORTRAIT.id];

const { folder: copy, run } = repository_copy();

beforeAll(() => {
  fs.writeFileSync(path.join(copy, 'landscape.json'), code_blocks(GUIDE, 'json')[0]);
  fs.writeFileSync(path.join(copy, 'portrait.json'), JSON.stringify(PORTRAIT));
});

test('a landscape and a portrait concept are scaffolded, and build', () => {
  expect(run('new_mode', 'landscape.json', '--no-build')).toMatch(/landscape game[^]*Left to write +streak\n/);
  expect(run('new_mode', 'portrait.json')).toMatch(/portrait game[^]*Left to write +swim\n/);
  expect(run('build', '--check')).toContain('Every script matches its source.');
});

test('with no edit, they pass lint and their three suites', () => {
  run('lint');
  const suites = IDS.flatMap((id) => [`${id}_selftest`, `${id}_uitest`, `${id}_playtest`]);
  const lines = run('test_godot', ...suites, '--verbose').match(/^[A-Z]+TEST OK$/gm);
  // The runner starts the longest suites first.
  expect(lines?.toSorted()).toEqual(IDS.flatMap(() => ['SELFTEST OK', 'UITEST OK', 'PLAYTEST OK']).toSorted());
});

test.each(IDS)('the bots play %s on Node, and the expert beats the novice', (id) => {
  const output = run('playtest', '--mode', id, '--bot', 'all', '--json');
  const { stuck, trials } = JSON.parse(output.match(/^\{.*/m)![0]);
  const [expert, , novice, masher] = trials.map((trial) => trial.wins);
  expect([stuck, masher]).toEqual([0, 0]);
  expect(expert).toBeGreaterThan(Math.max(novice, 15));
});

test("the guide's mechanic builds, and passes the guide's test", () => {
  expect(code_blocks(GUIDE, 'diff')).toHaveLength(4);
  for (const diff of code_blocks(GUIDE, 'diff')) apply_diff(copy, diff);
  const output = run(
    'test_godot',
    'carrot_catch_selftest',
    'carrot_catch_uitest',
    'carrot_catch_playtest',
    '--verbose',
  );
  expect(output).toMatch(/^ok .*streak/m);
});
