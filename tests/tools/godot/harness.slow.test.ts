import { describe, expect, test } from 'vitest';
import { run_godot } from '../../../tools/godot/run.ts';
import { run_group } from '../../../tools/godot/suite_group.ts';
import { ENGINES, plan_engines } from '../../../tools/godot/suite_plan.ts';
import { run_suite, type SuiteOptions, type SuiteResult } from '../../../tools/godot/suite_run.ts';
import { aliased_suite, choose_suites, list_suites } from '../../../tools/godot/suites.ts';

/** Suites with one fault each, built with the game. */
const fixture = (name: string) => `harness_fixtures/${name}`;

// Each engine idles for most of its life, waiting for the mixer.
describe.concurrent('a suite', () => {
  test('a healthy suite passes', async () => {
    const result = await run_suite(fixture('healthy'));
    expect(result, result.lines.join('\n')).toMatchObject({ passed: 4, failed: 0, reasons: [] });
  });

  test('one case can be picked by its name', async () => {
    expect(await run_suite(fixture('healthy'), { only_case: 'By Contents' })).toMatchObject({ passed: 1, failed: 0 });
  });

  test.each([
    ['failed_check', 'the sum: expected 3, got 2 (ts-src/tests/harness_fixtures/failed_check.ts:5)'],
    ['script_error', 'at: test_reading_past_the_end (ts-src/tests/harness_fixtures/script_error.ts:11)'],
    ['leaked_node', 'it leaked the node Stray'],
    ['endless_wait', 'it was still waiting after 0 s'],
    ['early_quit', '1 failed'],
    ['no_checks', 'it made no checks'],
    ['no_cases', '0 passed, 0 failed'],
  ])('%s exits with 1 by itself, and the runner fails it', async (name, message) => {
    const result = await run_suite(fixture(name));
    expect(result).toMatchObject({ failed: 1, exit_code: 1 });
    expect(result.lines.join('\n')).toContain(message);
  });

  test('a failed check stops neither its case nor the next', async () => {
    const result = await run_suite(fixture('failed_check'));
    expect(result.passed).toBe(1);
    expect(result.lines.filter((line) => line.includes(': expected '))).toHaveLength(3);
  });

  test.each([
    ['leaked_cycle', undefined, 'Godot logged an error or a warning'],
    ['endless_loop', 1, 'it hung, and was stopped after 1 s'],
    ['missing', undefined, 'it ended without its "N passed, N failed" line'],
  ])('the runner fails %s, which a suite cannot see', async (name, timeout_seconds, reason) => {
    const result = await run_suite(fixture(name), { timeout_seconds });
    expect(result.failed).toBe(1);
    expect(result.reasons).toContain(reason);
  });

  test("a run's problems hold the error with its TypeScript line", async () => {
    const run = await run_godot(['--script', 'res://tests/harness_fixtures/script_error.gd']);
    expect(run.ok).toBe(false);
    expect(run.problems).toEqual([
      expect.stringMatching(/^SCRIPT ERROR: .*\n.*ts-src\/tests\/harness_fixtures\/script_error\.ts:11\)/),
    ]);
  });
});

describe.concurrent('a group', () => {
  async function run_fixtures(names: string[], options: SuiteOptions = {}) {
    const results: SuiteResult[] = [];
    for await (const result of run_group(names.map(fixture), options)) results.push(result);
    expect(results.map(({ name }) => name).toSorted()).toEqual(names.map(fixture).toSorted());
    return results;
  }

  test('starts one engine, in which each suite finds nothing of the last', async () => {
    const lines: string[] = [];
    const results = await run_fixtures(['untidy', 'untidy', 'healthy'], { on_line: (line) => lines.push(line) });
    expect(
      results.map(({ passed }) => passed),
      lines.join('\n'),
    ).toEqual([2, 2, 4]);
    expect(lines.filter((line) => line.startsWith('Godot Engine v'))).toHaveLength(1);
  });

  test.each([
    ['failed_check', '1 of its cases failed'],
    ['leaked_cycle', 'Godot logged an error or a warning'],
    ['missing', 'it ended without its "N passed, N failed" line'],
    ['loner', 'it passes alone, but not in one engine with'],
  ])('fails %s, and not the suite after it', async (name, reason) => {
    const failures = (await run_fixtures([name, 'untidy'])).filter(({ failed }) => failed > 0);
    expect(failures.map((failure) => failure.name)).toEqual([fixture(name)]);
    expect(failures[0].reasons.join()).toContain(reason);
  });

  test('finds the leak of a suite that passed before another failed', async () => {
    const results = await run_fixtures(['leaked_cycle', 'endless_wait']);
    expect(results.map(({ failed }) => failed)).toEqual([1, 1]);
  });
});

test('the plan names only suites that exist, each once', () => {
  const listed = ENGINES.flat().toSorted();
  expect(list_suites().filter((name) => listed.includes(name))).toEqual(listed);
});

test('a new suite runs alone and in real time, and so does a rendered one', () => {
  const alone = (name: string) => ({ suites: [name], fixed_frames: false });
  const shared = { suites: ['shell', 'shell_menu'], fixed_frames: true };
  expect(plan_engines(['shell', 'my_suite', 'shell_menu'], {})).toEqual([alone('my_suite'), shared]);
  expect(plan_engines(shared.suites, { rendered: true })).toEqual(shared.suites.map(alone));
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
