import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { run_godot } from '../../../tools/godot/run.ts';
import { aliased_suite, choose_suites, run_suite } from '../../../tools/godot/suites.ts';
import { ROOT, SOURCE_DIR } from '../../../tools/paths.ts';
import { build_scripts } from '../../../tools/transpile/build.ts';
import { folders_of } from '../../../tools/transpile/project.ts';
import { shared_folder, write_file } from '../../support/scratch.ts';

const FIXTURES = path.join(ROOT, 'tests', 'tools', 'godot', 'fixtures');
const root = shared_folder();

// A small repository of its own: the real harness, and suites with one fault each.
beforeAll(async () => {
  const { sources, godot } = folders_of(root);
  fs.cpSync(path.join(SOURCE_DIR, 'tests', 'support'), path.join(sources, 'tests', 'support'), {
    recursive: true,
    filter: (file) => /(support|(checks|devices|error_log|stage|suite)\.ts)$/.test(file),
  });
  fs.cpSync(FIXTURES, path.join(sources, 'tests'), { recursive: true });
  write_file(path.join(godot, 'project.godot'), 'config_version=5\n');
  await build_scripts({ root, log: () => {} });
});

test('a healthy suite passes', async () => {
  const result = await run_suite('healthy', { root });
  expect(result, result.lines.join('\n')).toMatchObject({ passed: 4, failed: 0, reasons: [] });
});

test('one case can be picked by its name', async () => {
  expect(await run_suite('healthy', { root, only_case: 'By Contents' })).toMatchObject({ passed: 1, failed: 0 });
});

test.each([
  ['failed_check', 'the sum: expected 3, got 2 (ts-src/tests/failed_check.ts:5)'],
  ['script_error', 'at: test_reading_past_the_end (ts-src/tests/script_error.ts:11)'],
  ['leaked_node', 'it leaked the node Stray'],
  ['endless_wait', 'it was still waiting after 0 s'],
  ['early_quit', '1 failed'],
  ['no_checks', 'it made no checks'],
  ['no_cases', '0 passed, 0 failed'],
])('%s exits with 1 by itself, and the runner fails it', async (name, message) => {
  const result = await run_suite(name, { root });
  expect(result).toMatchObject({ failed: 1, exit_code: 1 });
  expect(result.lines.join('\n')).toContain(message);
});

test('a failed check stops neither its case nor the next', async () => {
  const result = await run_suite('failed_check', { root });
  expect(result.passed).toBe(1);
  expect(result.lines.filter((line) => line.includes(': expected '))).toHaveLength(3);
});

test.each([
  ['leaked_cycle', undefined, 'Godot logged an error or a warning'],
  ['endless_loop', 1, 'it hung, and was stopped after 1 s'],
  ['missing', undefined, 'it ended without its "N passed, N failed" line'],
])('the runner fails %s, which a suite cannot see', async (name, timeout_seconds, reason) => {
  const result = await run_suite(name, { root, timeout_seconds });
  expect(result.failed).toBe(1);
  expect(result.reasons).toContain(reason);
});

test("a run's problems hold the error with its TypeScript line", async () => {
  const run = await run_godot(['--script', 'res://tests/script_error.gd'], { root });
  expect(run.ok).toBe(false);
  expect(run.problems).toEqual([expect.stringMatching(/^SCRIPT ERROR: .*\n.*ts-src\/tests\/script_error\.ts:11\)/)]);
});

test('suites are chosen by name or path, and captures only when rendered', () => {
  const known = ['capture_bosses', 'logic'];
  expect(choose_suites([], false, known)).toEqual(['logic']);
  expect(choose_suites([], true, known)).toEqual(known);
  expect(choose_suites(['Logic', 'res://tests/logic.gd', 'ts-src\\tests\\logic.ts'], false, known)).toEqual(['logic']);
  expect(() => choose_suites(['logik'], false, known)).toThrow('There is no suite "logik"');
  expect(() => choose_suites(['capture_bosses'], false, known)).toThrow('needs --rendered');
});

test("only a contract suite that has nothing but another suite's cases is an alias", () => {
  const names = ['code_city_brawl_playtest', 'code_city_brawl_uitest', 'code_city_smoke', 'runner_playtest'];
  expect(names.map((name) => aliased_suite(name))).toEqual(['code_city_smoke', undefined, undefined, undefined]);
});
