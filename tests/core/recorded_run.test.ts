import { expect, test } from 'vitest';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { RecordedRun } from '../../ts-src/core/replay/recorded_run.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Simulation } from '../../ts-src/core/simulation.ts';

const { RIGHT, LEFT } = Buttons;

/** Three steps right win, and a step left of the start loses until it is taken back. */
class Corridor extends Simulation {
  place = 0;
  step([frame]) {
    this.tick += 1;
    this.place += Buttons.axis(frame, LEFT, RIGHT);
  }
  take_events = () => [];
  result = () => (this.place < 0 ? 'defeat' : this.place >= 3 ? 'victory' : 'unfinished');
  total_score = () => this.place;
  rules_version = () => 5;
  sync(tape) {
    this.place = tape.whole(this.place);
  }
}

function record(frames) {
  const run = new RecordedRun(new Corridor(), new RunSetup());
  for (const frame of frames) run.step([frame]);
  return run;
}

test('a recording stores the variant, assists, rules version and result, with equal frames merged', () => {
  expect(JSON.parse(ReplayWriter.to_text(record([0, RIGHT, RIGHT, RIGHT]).recording))).toMatchObject({
    variant: 'campaign',
    assists: {},
    rules_version: 5,
    result: 'victory',
    inputs: [
      [
        [1, ''],
        [3, 'right'],
      ],
    ],
  });
});

test("a late seat's track is padded from tick 0, and one that falls silent is kept in step", () => {
  const run = record([0, 0]);
  run.step([0, Buttons.JOIN]);
  run.step([0]);
  expect(run.recording.tracks[1]).toMatchObject({ lengths: [2, 1, 1], frames: [0, Buttons.JOIN, 0] });
});

test('the first result ends the recording, though a retry plays on', () => {
  const run = record([LEFT, RIGHT, RIGHT, RIGHT, RIGHT]);
  expect(run.simulation.result()).toBe('victory');
  expect([run.is_over(), run.recording.result, run.recording.total_ticks()]).toEqual([true, 'defeat', 1]);
});

test.each([
  ['its last input', [RIGHT, 0], { tick: 2, result: 'unfinished', score: 1 }],
  ['victory', [RIGHT, RIGHT, RIGHT], { tick: 3, result: 'victory', score: 3 }],
  ['once, with no inputs', [], { tick: 0, result: 'unfinished', score: 0 }],
])('a replay ends at %s, where the recorded run did', (_name, frames, end) => {
  const recorded = record(frames);
  const run = record([]);
  run.follow(recorded.recording);
  while (!run.is_over()) run.step(run.bot_frames());
  expect(run.end_event()).toEqual({ ...end, type: 'end', hash: recorded.simulation.state_hash() });
});
