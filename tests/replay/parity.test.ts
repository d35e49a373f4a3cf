import { expect, test } from 'vitest';
import { start_run } from '../../tools/modes.ts';
import {
  describe_difference,
  end_of,
  first_difference,
  play_on_godot,
  play_on_node,
  read_replay_file,
} from '../../tools/replay/index.ts';
import { ROUTES } from '../support/each_game.ts';
import { shared_folder } from '../support/scratch.ts';
import { SHORT_FIGHT, bot_run_on_both, first_setup, on_node, save } from './support.ts';

const folder = shared_folder();

// The trace ends with the state's hash. The slow tests play every district, and compare the hash of every tick.
test.each(ROUTES)("the expert's run of $id has the same events and end on Node and in Godot", async (route) => {
  const start = route.all_starts().findLast((place) => place.endsWith('-1')) ?? '';
  const { replay, node, godot } = await bot_run_on_both(folder, 'expert', { ...first_setup(route), start }, false);
  // A campaign is won; an endless game or a match may end either way.
  expect(route.stages.length > 0 ? ['victory'] : ['victory', 'defeat']).toContain(replay.result);
  expect(end_of(godot)).toMatchObject({ result: replay.result, tick: replay.total_ticks(), hash: expect.any(Number) });
  expect(first_difference(node, godot)).toBeNull();
});

test('a millionth of a pixel planted on one runtime is caught on its tick', async () => {
  const file = save(folder, 'short.json', SHORT_FIGHT);
  const godot = await play_on_godot(file, true);
  expect(first_difference(on_node(file), godot)).toBeNull();

  const { replay } = read_replay_file(file);
  const world = start_run(replay.setup).simulation;
  const step = world.step.bind(world);
  world.step = (frames) => {
    step(frames);
    if (world.tick === 45) world.players[0].x += 0.000001;
  };
  const difference = first_difference(play_on_node(replay, world, true), godot);
  expect(describe_difference(difference)).toMatch(/^Node and Godot first differ at tick 45, in the state/);
});

test('an event that differs, and a run that stops short, are caught too', () => {
  const honest = on_node(save(folder, 'short.json', SHORT_FIGHT));
  const misspelt = { ...honest, trace: honest.trace.replace('"step":1', '"step":1.0') };
  expect(first_difference(honest, misspelt)).toMatchObject({ tick: 31, what: 'trace' });
  const cut_short = { ...honest, hashes: honest.hashes.slice(0, 100) };
  expect(first_difference(honest, cut_short)).toMatchObject({ tick: 100, godot: 'already ended' });
});
