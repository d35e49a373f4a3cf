import { expect, test } from 'vitest';
import { end_of, play_on_godot } from '../../tools/replay/index.ts';
import { BOT_RUNS, CHANGED_RUN, outcome, SAVED_RUNS } from './support.ts';

test.each([...SAVED_RUNS, ...BOT_RUNS])('$name ends in Godot as it was recorded', async ({ file, end }) => {
  expect(outcome(end_of(await play_on_godot(file, false))), CHANGED_RUN).toEqual(end);
});
