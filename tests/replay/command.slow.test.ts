import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { end_of } from '../../tools/replay/index.ts';
import { shared_folder } from '../support/scratch.ts';
import { SHORT_FIGHT, on_node, save } from './support.ts';

const folder = shared_folder();

/** As npm runs it when typed in the scratch folder. */
function npm_run_replay(...args) {
  const options = { cwd: ROOT, env: { ...process.env, INIT_CWD: folder }, encoding: 'utf8' };
  return spawnSync(process.execPath, ['scripts/run.mjs', 'replay', ...args], options);
}

test('it plays a file from the folder it was typed in, writes the trace, warns of other rules and ends in JSON', () => {
  const expected = on_node(save(folder, 'old.json', { ...SHORT_FIGHT, rules_version: 0 }));
  const { status, stdout, stderr } = npm_run_replay('old.json', '--trace', 'trace.jsonl', '--json');
  const { score, hash } = end_of(expected);
  expect(status).toBe(0);
  expect(stderr).toContain('may play out differently');
  expect(JSON.parse(stdout.trimEnd().split('\n').at(-1))).toEqual({ result: 'unfinished', ticks: 120, score, hash });
  expect(fs.readFileSync(path.join(folder, 'trace.jsonl'), 'utf8')).toBe(expected.trace);
});

test('a replay that fails a checkpoint stops there on both runtimes, with what was recorded and exit code 1', () => {
  const recorded = { result: 'victory', ticks: 120, score: 900 };
  save(folder, 'changed.json', { ...SHORT_FIGHT, ...recorded, checkpoints: [{ tick: 60, score: 500, positions: [] }] });
  const { status, stdout, stderr } = npm_run_replay('changed.json', '--runtime', 'both', '--json');
  expect(status).toBe(1);
  expect(stderr).toMatch(/stopped at tick 60.* Recorded: victory after 120 ticks, score 900/);
  const summary = JSON.parse(stdout.trimEnd().split('\n').at(-1));
  expect(summary).toMatchObject({ ticks: 60, diverged_at: 60, recorded, first_difference: null });
});

test('a replay of a variant that its game lacks is refused with exit code 2', () => {
  save(folder, 'survival.json', { ...SHORT_FIGHT, mode: 'runner', start: '', variant: 'survival' });
  const { status, stderr } = npm_run_replay('survival.json', '--runtime', 'both');
  expect(status).toBe(2);
  expect(stderr).toMatch(/survival\.json: variant: survival is not built yet/);
});
