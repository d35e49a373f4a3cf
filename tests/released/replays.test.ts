import { expect, test } from 'vitest';
import { start_run } from '../../tools/modes.ts';
import { end_of, play_on_node, read_replay_file } from '../../tools/replay/index.ts';
import { is_wanted } from '../support/each_game.ts';
import { BOT_RUNS, CHANGED_RUN, outcome, SAVED_RUNS } from './support.ts';

const runs = [...SAVED_RUNS, ...BOT_RUNS].filter(({ name }) => is_wanted(name.split('-')[0]));

test.each(runs)('$name ends on Node as it was recorded', ({ file, end }) => {
  const { replay, warnings } = read_replay_file(file);
  const { simulation } = start_run(replay.setup);
  expect([warnings, replay.rules_warning(simulation.rules_version())]).toEqual([[], '']);
  expect(outcome(end_of(play_on_node(replay, simulation, false))), CHANGED_RUN).toEqual(end);
});
