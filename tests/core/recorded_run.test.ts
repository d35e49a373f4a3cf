import { describe, expect, test } from 'vitest';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { PointerFrames } from '../../ts-src/core/pointer_frames.ts';
import { InputTrack } from '../../ts-src/core/replay/input_track.ts';
import { RecordedRun } from '../../ts-src/core/replay/recorded_run.ts';
import { Replay } from '../../ts-src/core/replay/replay.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Simulation } from '../../ts-src/core/simulation.ts';

const { RIGHT, LEFT, RETRY } = Buttons;

/** Three steps right win, and a step left of the start loses until a retry. */
class Corridor extends Simulation {
  place = 0;
  stride = 10;
  step([frame]) {
    this.tick += 1;
    if (this.place >= 0) this.place += Buttons.axis(frame, LEFT, RIGHT);
    else if (frame === RETRY) this.place = 0;
  }
  take_events = () => [];
  result = () => (this.place < 0 ? 'defeat' : this.place >= 3 ? 'victory' : 'unfinished');
  total_score = () => this.place;
  rules_version = () => 5;
  positions = () => [this.place * this.stride, 0];
  sync(tape) {
    this.place = tape.whole(this.place);
  }
}

function record(frames) {
  const run = new RecordedRun(new Corridor(), new RunSetup());
  for (const frame of frames) run.step([frame]);
  return run;
}

test('the events tell where each press of the pointer begins and ends', () => {
  const { at, CANCEL } = PointerFrames;
  const run = new RecordedRun(new Corridor(), new RunSetup());
  const events = [at(10, 20), at(50, 60), 0, 0, at(2, 4), CANCEL, 0].flatMap((frame) => run.step([frame]));
  expect(events).toEqual([
    { tick: 1, type: 'pointer', seat: 0, action: 'down', x: 10, y: 20 },
    { tick: 3, type: 'pointer', seat: 0, action: 'up', x: 50, y: 60 },
    { tick: 5, type: 'pointer', seat: 0, action: 'down', x: 2, y: 4 },
    { tick: 6, type: 'pointer', seat: 0, action: 'cancel', x: 2, y: 4 },
  ]);
});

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

function play(replay, world = new Corridor()) {
  const run = new RecordedRun(world, replay.setup);
  run.play_back(replay);
  while (!run.is_over()) run.step(run.bot_frames());
  return run;
}

const idle = (ticks) => Array(ticks).fill(0);

test('a defeat ends the recording, however long the player looks at it', () => {
  const run = record([LEFT, ...idle(700)]);
  expect(run.is_over()).toBe(true);
  expect(run.recording).toMatchObject({ result: 'defeat', ticks: 1, score: -1, tracks: [{ total_ticks: 1 }] });
});

test('a retry takes the recording up again, with the wait before it and whoever joined meanwhile', () => {
  const run = record([LEFT, 0]);
  for (const frames of [[0, Buttons.JOIN], [RETRY], [RIGHT], [RIGHT], [RIGHT]]) run.step(frames);
  expect(run.recording).toMatchObject({ result: 'victory', ticks: 7, score: 3 });
  expect(run.recording.tracks[1]).toMatchObject({ lengths: [2, 1, 4], frames: [0, Buttons.JOIN, 0] });
  expect(play(run.recording).closing_events()).toEqual([run.end_event()]);
});

test('a replay ends at the first defeat that no retry follows', () => {
  const replay = new Replay();
  replay.tracks.push(new InputTrack());
  for (const frame of [RETRY, LEFT, 0, RETRY, LEFT, 0, RIGHT]) replay.tracks[0].add(1, frame);
  expect(play(replay).end_event()).toMatchObject({ tick: 5, result: 'defeat' });
});

describe('a recording of 25 seconds', () => {
  const { recording } = record([...idle(700), RIGHT, ...idle(799)]);

  test('has a checkpoint every ten, with the score and the positions', () => {
    expect(JSON.parse(ReplayWriter.to_text(recording))).toMatchObject({
      ticks: 1500,
      score: 1,
      checkpoints: [
        { tick: 600, score: 0, positions: [[0, 0]] },
        { tick: 1200, score: 1, positions: [[10, 0]] },
      ],
    });
  });

  test.each([
    ['a position', { stride: 11 }, 1200],
    ['the score', { total_score: () => 7 }, 600],
    [
      'the result',
      {
        result() {
          return this.tick === 1500 ? 'victory' : 'unfinished';
        },
      },
      1500,
    ],
    [
      'the length',
      {
        result() {
          return this.tick === 30 ? 'defeat' : 'unfinished';
        },
      },
      30,
    ],
  ])('stops where %s first differs, and says what was recorded', (_what, edit, tick) => {
    expect(play(recording, Object.assign(new Corridor(), edit)).closing_events()).toMatchObject([
      { tick, type: 'diverged', recorded_result: 'unfinished', recorded_ticks: 1500, recorded_score: 1 },
      { tick, type: 'end' },
    ]);
  });

  test('may be cut down by hand', () => {
    const cut = Object.assign(recording.copy(), { tracks: [new InputTrack()] });
    cut.tracks[0].add(650, 0);
    expect(play(cut).closing_events()).toMatchObject([{ tick: 650, type: 'end' }]);
  });
});

test.each([
  ['its last input', [RIGHT, 0], { tick: 2, result: 'unfinished', score: 1 }],
  ['victory', [RIGHT, RIGHT, RIGHT], { tick: 3, result: 'victory', score: 3 }],
  ['once, with no inputs', [], { tick: 0, result: 'unfinished', score: 0 }],
])('a replay ends at %s, where the recorded run did', (_name, frames, end) => {
  const recorded = record(frames);
  const run = record([]);
  run.play_back(recorded.recording);
  while (!run.is_over()) run.step(run.bot_frames());
  expect(run.end_event()).toEqual({ ...end, type: 'end', hash: recorded.simulation.state_hash() });
});
