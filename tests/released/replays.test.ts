import { expect, test } from 'vitest';
import { start_run } from '../../tools/modes.ts';
import { end_of, play_on_node, read_replay_file } from '../../tools/replay/index.ts';
import { BOT_RUNS, outcome, SAVED_RUNS } from './support.ts';

test.each([...SAVED_RUNS, ...BOT_RUNS])('$name ends on Node as it was recorded', ({ file, end }) => {
  const { replay, warnings } = read_replay_file(file);
  const { simulation } = start_run(replay.setup);
  expect([warnings, replay.rules_warning(simulation.rules_version())]).toEqual([[], '']);
  expect(outcome(end_of(play_on_node(replay, simulation, false)))).toEqual(end);
});
