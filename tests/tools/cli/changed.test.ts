import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Affected } from '../../../tools/checks/affected.ts';
import { uncommitted_files } from '../../../tools/checks/changes.ts';
import { ImportGraph } from '../../../tools/checks/import_graph.ts';
import { scratch_folder, shared_folder, write_file } from '../../support/scratch.ts';

const imports = (...modules) => modules.map((module) => `import { a } from '${module}';`).join('\n');
const TESTS = {
  golf_rules: imports('../ts-src/modes/golf/rules/world.ts'),
  golf_bots: imports('../tools/modes.ts', '../ts-src/modes/golf/content/holes.ts'),
  each_game: imports('./support/each_game.ts'),
  process: imports('../tools/godot/find.ts'),
  command: imports('node:child_process'),
  guide: `${imports('node:fs')} read('docs', 'guide.md');`,
  drawing: imports('../assets-src/club.ts'),
  manual: imports('./docs/manual.ts'),
};
const SUITES = {
  golf_selftest: imports('./putting'),
  putting: imports('../modes/golf/rules/world'),
  golf_uitest: imports('../modes/golf/rules/world'),
  darts_assets: imports('./support/art'),
  darts_playtest: '',
  darts_uitest: imports('./support/suite'),
  shell: "load('res://tests/support/spy.gd');",
};
const FILES = {
  ...Object.fromEntries(Object.entries(TESTS).map(([name, text]) => [`tests/${name}.test.ts`, text])),
  ...Object.fromEntries(Object.entries(SUITES).map(([name, text]) => [`ts-src/tests/${name}.ts`, text])),
  'ts-src/modes/golf/rules/world.ts': imports('./ball'),
  'ts-src/tests/support/art.ts': imports('../../modes/darts/content/boards'),
  'tools/godot/suites.ts': imports('./output.ts'),
};
const ROUTES = ['golf', 'darts'].map((id) => ({ id, rules_path: `res://modes/${id}/rules/world.gd` }));
const [ALL_TESTS, ALL_SUITES] = [TESTS, SUITES].map((table) => Object.keys(table).join(' '));

const root = shared_folder();
for (const [name, text] of Object.entries(FILES)) write_file(path.join(root, name), text);
const affected_by = (...files) => new Affected(files, new ImportGraph(root), ROUTES);

test.each([
  ['ts-src/modes/golf/rules/ball.ts', 'golf_rules golf_bots each_game', 'golf_selftest putting'],
  ['hoppys-adventure-arcade/modes/golf/rules/ball.gd', 'golf_rules golf_bots each_game', 'golf_selftest putting'],
  ['ts-src/modes/darts/bot/aim.ts', 'each_game', 'darts_playtest'],
  ['ts-src/modes/darts/content/boards.ts', 'each_game', 'darts_assets'],
  ['ts-src/tests/support/group.ts', 'golf_bots process command', ALL_SUITES],
  ['ts-src/modes/golf/rules/world.ts', 'golf_rules golf_bots each_game', 'golf_selftest putting golf_uitest'],
  ['ts-src/modes/golf/view/flag.ts', 'golf_bots process command', 'golf_selftest putting golf_uitest shell'],
  [
    'hoppys-adventure-arcade/scenes/darts/hud.tscn',
    'command guide',
    'putting darts_assets darts_playtest darts_uitest shell',
  ],
  ['ts-src/shell/hub.ts', 'golf_bots process command', ALL_SUITES],
  ['ts-src/tests/support/spy.ts', 'golf_bots process command', 'shell'],
  ['tools/godot/output.ts', 'command', ALL_SUITES],
  ['scripts/solve.ts', 'command', ''],
  ['tools/golf/rules.ts', 'golf_bots command', ''],
  ['assets-src/code_city/weapons/putter.ts', 'drawing', ''],
  ['hoppys-adventure-arcade/.transpile/digests', '', ''],
  ['tests/golf_rules.test.ts', 'golf_rules', ''],
  ['docs/guide.md', 'guide manual', ''],
  ['README.md', 'manual', ''],
  ['package.json', ALL_TESTS, ALL_SUITES],
  ['tests/released/fixtures/run.json', ALL_TESTS, ALL_SUITES],
])('a change in %s runs the vitest files "%s" and the suites "%s"', (file, tests, suites) => {
  const affected = affected_by(file);
  const chosen_tests = Object.keys(TESTS).filter((name) => affected.has_vitest_file(`tests/${name}.test.ts`));
  const chosen_suites = Object.keys(SUITES).filter((name) => affected.has_suite(name));
  expect([chosen_tests.join(' '), chosen_suites.join(' ')]).toEqual([tests, suites]);
});

test('the tests of each game keep to the games that changed, unless shared code changed too', () => {
  const rule = 'ts-src/modes/golf/rules/ball.ts';
  expect(affected_by(rule, 'README.md').games()).toEqual(['golf']);
  expect(affected_by(rule, 'ts-src/core/dice.ts').games()).toBeUndefined();
});

test('edited, staged, new, renamed and deleted files are uncommitted, and ignored ones are not', () => {
  const folder = scratch_folder();
  const file = (name) => path.join(folder, name);
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=', ...args], { cwd: folder, stdio: 'ignore' });
  expect(() => uncommitted_files(folder)).toThrow('--changed needs git and a commit');
  for (const name of ['.gitignore', 'same', 'edited', 'staged', 'old name', 'deleted'])
    write_file(file(name), 'ignored');
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--no-verify', '--message=First');
  for (const name of ['edited', 'staged', 'new/café', 'ignored']) write_file(file(name), 'other');
  git('add', 'staged');
  git('mv', 'old name', 'new name');
  fs.rmSync(file('deleted'));
  expect(uncommitted_files(folder)).toEqual(['deleted', 'edited', 'new name', 'new/café', 'old name', 'staged']);
});
