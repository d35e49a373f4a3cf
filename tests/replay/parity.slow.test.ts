import { expect, test } from 'vitest';
import { end_of, first_difference, play_on_godot } from '../../tools/replay/index.ts';
import { ROUTES } from '../support/each_game.ts';
import { shared_folder } from '../support/scratch.ts';
import { SHORT_FIGHT, bot_run_on_both, first_setup, on_node, save } from './support.ts';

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

test('a partner who joins, fights, leaves and comes back is the same on both runtimes', async () => {
  const visit = [
    [1, 'join'],
    [60, 'right'],
    [1, 'attack'],
    [40, 'up'],
    [1, 'leave'],
    [20, ''],
  ];
  const inputs = [[[300, '']], [[10, ''], ...visit, ...visit]];
  const file = save(folder, 'partner.json', { ...SHORT_FIGHT, players: 1, inputs });
  const node = on_node(file);
  expect(node.trace.match(/(?<="type":")(join|leave)(?=")/g)).toEqual(['join', 'leave', 'join', 'leave']);
  expect(first_difference(node, await play_on_godot(file, true))).toBeNull();
});

test('a defeat, a wait and a retry are the same on both runtimes', async () => {
  const inputs = [
    [
      [3000, ''],
      [1, 'retry'],
      [200, 'right'],
    ],
  ];
  const file = save(folder, 'retry.json', { ...SHORT_FIGHT, difficulty: 'hard', inputs });
  const node = on_node(file);
  expect(node.trace.match(/(?<="phase","name":")\w+/g)).toEqual(['combat', 'knockout', 'game_over', 'entry', 'combat']);
  expect(end_of(node)).toMatchObject({ tick: 3201, result: 'unfinished' });
  expect(first_difference(node, await play_on_godot(file, true))).toBeNull();
});

test('a replay with no inputs ends on tick 0 on both runtimes', async () => {
  const file = save(folder, 'empty.json', { ...SHORT_FIGHT, inputs: [[]] });
  const godot = await play_on_godot(file, true);
  expect(end_of(godot)).toMatchObject({ tick: 0, result: 'unfinished' });
  expect(first_difference(on_node(file), godot)).toBeNull();
});
