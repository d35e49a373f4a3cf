import { spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../../tools/paths.ts';
import { ball_sheet, workshop } from './workshop.ts';

/** The source of a group whose jobs each write the text that their expression gives. */
const group = (files: Record<string, string>) =>
  `export const JOBS = [${Object.entries(files).map(
    ([name, expression]) => `{ name: '${name}', outputs: [{ path: '${name}.json' }],
      prepare: () => ({ inputs: [${expression}], bake: () => ({ contents: [Buffer.from(${expression})] }) }) }`,
  )}];`;

const GROUPS = { fruit: group({ apple: '"1"', pear: '"2"' }), tools: group({ saw: '"3"' }) };

function build(shop: ReturnType<typeof workshop>, groups: Record<string, string>, names: string[] = [], threads = 0) {
  const sources = Object.entries(groups).map(([name, source]) => [`groups/${name}.ts`, source]);
  return shop.build(Object.fromEntries(sources), { names, threads });
}

test('every group is built with a line of progress for each job, and then skipped', async () => {
  const shop = workshop();
  const { progress } = await build(shop, GROUPS);
  expect(progress.map((line) => line.replace(/ \(.*/, ''))).toEqual([
    '[1/3] fruit/apple: baked',
    '[2/3] fruit/pear: baked',
    '[3/3] tools/saw: baked',
  ]);
  expect(await build(shop, GROUPS)).toMatchObject({ jobs: 3, skipped: 3, changed: [], failures: [], stale: [] });
});

test.each([
  [['fruit'], ['apple.json', 'pear.json']],
  [
    [' Fruit\\PEAR ', 'tools/'],
    ['pear.json', 'saw.json'],
  ],
  [['fruit/a*', 'fruit/apple'], ['apple.json']],
])('%j builds only what it names, and loads no other group', async (names, files) => {
  const shop = workshop();
  const report = await build(shop, { ...GROUPS, broken: 'throw new Error("loaded");' }, names);
  expect(report).toMatchObject({ jobs: files.length, failures: [] });
  expect(readdirSync(shop.assets_dir).toSorted()).toEqual(['.checksums', ...files]);
});

test.each([
  ['veg', 'There is no group "veg". The groups are: fruit, tools.'],
  ['fruit/fig', 'fruit has no job "fig". Its jobs are: apple, pear.'],
])('the unknown name %s is refused with the known ones', async (name, message) => {
  await expect(build(workshop(), GROUPS, [name])).rejects.toThrow(message);
});

test.each([
  ['does not parse', 'export const JOBS = [', 'fruit', /fruit\.ts/],
  ['lists no jobs', 'export const JOB = [];', 'fruit', /must export a list named JOBS/],
  [
    'fails while drawing',
    group({ apple: 'core.peel()' }),
    'fruit/apple',
    /core is not defined \(assets-src\/groups\/fruit\.ts:2\)/,
  ],
])('a master that %s is named, keeps its old output and stops no other', async (_, fruit, label, reason) => {
  const shop = workshop();
  await build(shop, GROUPS);
  const { failures } = await build(shop, { fruit, tools: group({ saw: '"new"' }) });
  expect(failures).toEqual([{ label, reason: expect.stringMatching(reason) }]);
  expect(shop.read('apple.json').toString()).toBe('1');
  expect(shop.read('saw.json').toString()).toBe('new');
});

test('a worker thread bakes, and names the line of a broken master', async () => {
  const shop = workshop();
  const on_worker = '`${process.getBuiltinModule("worker_threads").isMainThread}`';
  const { failures } = await build(shop, { fruit: group({ apple: 'core.peel()', pear: on_worker }) }, [], 1);
  expect(failures).toEqual([{ label: 'fruit/apple', reason: 'core is not defined (assets-src/groups/fruit.ts:2)' }]);
  expect(String(shop.read('pear.json'))).toBe('false');
});

test('an edited file is named with its copy, which is not called stale', async () => {
  const shop = workshop();
  await build(shop, GROUPS);
  shop.write('pear.json', 'mine');
  const { saved_aside, progress } = await build(shop, GROUPS);
  expect(progress[0]).toBe(`${shop.file('pear.json')} was edited by hand. Your version is saved as ${saved_aside}.`);
  expect(String(shop.read(path.basename(saved_aside[0])))).toBe('mine');
  expect(await build(shop, GROUPS)).toMatchObject({ saved_aside: [], stale: [] });
});

test('a stale file stays listed until it is deleted, and then only a build of every group drops it', async () => {
  const shop = workshop();
  await build(shop, GROUPS);
  await build(shop, { tools: GROUPS.tools });
  const stale = ['apple.json', 'pear.json'].map(shop.file);
  expect(await build(shop, { tools: GROUPS.tools })).toMatchObject({ stale });
  for (const file of stale) rmSync(file);
  await build(shop, GROUPS, ['tools']);
  expect(String(shop.read('.checksums'))).toContain('apple.json');
  await build(shop, { tools: GROUPS.tools });
  expect(String(shop.read('.checksums')).match(/\w+\.json/g)).toEqual(['saw.json']);
});

test('two jobs may not write one file', async () => {
  const shop = workshop();
  const { failures } = await build(shop, { ...GROUPS, trees: group({ Apple: '"9"' }) });
  expect(failures).toEqual([{ label: 'trees/Apple', reason: 'Apple.json is already made by fruit/apple' }]);
});

test('baked files that no job makes are reported and kept, and hand-made ones are not reported', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet());
  shop.write('theme.tres', '[gd_resource type="Theme" format=3]');
  for (const name of ['README.md', 'mine.png', 'mine.png.import', 'mine.ogg', 'mine.json']) shop.write(name, 'Mine');
  shop.write('copy.tres', shop.read('ball.tres'));
  const { stale } = await build(shop, GROUPS);
  expect(stale).toEqual(['ball.png', 'ball.png.import', 'ball.tres'].map(shop.file));
  expect(shop.read('ball.png').length).toBeGreaterThan(0);
});

test("a job never replaces a maker's file, even by force", async () => {
  const shop = workshop();
  await build(shop, { tools: GROUPS.tools });
  shop.write('apple.json', 'Mine');
  const { failures } = await shop.build({ 'groups/fruit.ts': GROUPS.fruit }, { force: true });
  expect(failures).toEqual([{ label: 'fruit/apple', reason: expect.stringContaining('apple.json is your own file') }]);
  expect(String(shop.read('apple.json'))).toBe('Mine');
});

test('nothing is called stale while a group is left out or cannot be loaded', async () => {
  const shop = workshop();
  await build(shop, GROUPS);
  expect((await build(shop, GROUPS, ['tools'])).stale).toEqual([]);
  expect((await build(shop, { ...GROUPS, fruit: 'throw new Error("no");' })).stale).toEqual([]);
});

test('the command exits with 2 for an unknown group', () => {
  const run = spawnSync(process.execPath, ['scripts/run.mjs', 'assets', 'nothing'], { cwd: ROOT, encoding: 'utf8' });
  expect([run.status, run.stderr]).toEqual([2, expect.stringContaining('There is no group "nothing"')]);
});
