import { expect, test } from 'vitest';
import { end_of, first_difference } from '../../tools/replay/index.ts';
import { ROUTES } from '../support/each_game.ts';
import { shared_folder } from '../support/scratch.ts';
import { bot_run_on_both, first_setup } from './support.ts';

const folder = shared_folder();

test.each(ROUTES)("the expert's whole run of $id agrees on every tick", async (route) => {
  const { replay, node, godot } = await bot_run_on_both(folder, 'expert', first_setup(route));
  expect(godot.hashes).toHaveLength(replay.total_ticks() + 1);
  expect(first_difference(node, godot)).toBeNull();
});

test.each([
  ['expert', 2, 'normal'],
  ['expert', 3, 'normal'],
  ['expert', 4, 'normal'],
  ['expert', 5, 'hard'],
  ['expert', 2147483647, 'easy'],
  ['average', 6, 'easy'],
  ['novice', 7, 'normal'],
  ['masher', 8, 'normal'],
])("the %s bot's whole run of seed %i on %s agrees on every tick", async (bot, run_seed, difficulty) => {
  const { replay, node, godot } = await bot_run_on_both(folder, bot, { run_seed, difficulty });
  expect(replay.result).not.toBe('unfinished');
  expect(end_of(godot)).toMatchObject({ result: replay.result, tick: replay.total_ticks() });
  expect(first_difference(node, godot)).toBeNull();
});

test.each([
  ['expert', { mode: 'heroes_vs_villains', run_seed: 2 }],
  ['expert', { mode: 'heroes_vs_villains', players: 2 }],
  ['novice', { mode: 'code_city_brawl', players: 2 }],
  ['expert', { mode: 'heroes_vs_villains', variant: 'boss_rush' }],
  ['novice', { mode: 'heroes_vs_villains', variant: 'survival' }],
])("the %s bot's whole run of %j agrees on every tick", async (bot, setup) => {
  const { replay, node, godot } = await bot_run_on_both(folder, bot, setup);
  expect(replay.result).not.toBe('unfinished');
  expect(first_difference(node, godot)).toBeNull();
});
