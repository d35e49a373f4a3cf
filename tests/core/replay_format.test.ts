import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { to_json_value } from '../../tools/json/json_file.ts';
import { load_routes } from '../../tools/routes.ts';
import { range } from '../../ts-src/core/math.ts';
import { PointerFrames } from '../../ts-src/core/pointer_frames.ts';
import { ReplayPlayer } from '../../ts-src/core/replay/replay_player.ts';
import { ReplayReader } from '../../ts-src/core/replay/replay_reader.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';

const routes = load_routes();
// Stands in for a game that is only a concept.
routes.named('runner').status = 'concept';
const LEAST = { format: 1, mode: 'code_city_brawl', inputs: [[[2, 'right']]] };
const read = (data) => new ReplayReader(to_json_value(data), routes);
const read_with = (fields) => read(JSON.parse(JSON.stringify({ ...LEAST, ...fields })));

function frames_of(replay, count = replay.total_ticks()) {
  const player = new ReplayPlayer(replay.tracks[0]);
  return Array.from({ length: count }, () => player.next_frame());
}

test('format, mode and inputs are enough', () => {
  const { problem, warnings, replay } = read(LEAST);
  expect([problem, warnings]).toEqual(['', []]);
  expect(replay.setup).toMatchObject({ run_seed: 1, difficulty: 'normal', variant: 'campaign', players: 1, start: '' });
});

test('each stretch holds its buttons for its ticks, and nothing is held afterwards', () => {
  const inputs = [
    [
      [2, 'right'],
      [0, 'left'],
      [1, 'attack'],
      [1, ''],
      [1, 'jump up'],
      [1, 'down pickup dodge special'],
    ],
  ];
  expect(frames_of(read_with({ inputs }).replay, 8)).toEqual([2, 2, 32, 0, 20, 456, 0, 0]);
});

test('a pointer is written as it is read, beside any buttons', () => {
  const texts = ['at 0,0', 'jump at 1278,718', 'at 718,1278', 'left cancel', ''];
  const inputs = [texts.map((text) => [1, text])];
  const { replay } = read_with({ inputs });
  expect(frames_of(replay)[1]).toBe(PointerFrames.at(1278, 718) | 16);
  expect(JSON.parse(ReplayWriter.to_text(replay)).inputs).toEqual(inputs);
  expect(frames_of(read_with({ inputs: [[[1, ' AT 1279 , 719+Jump']]] }).replay)).toEqual([frames_of(replay)[1]]);
});

test.each(['at', 'at 5', 'at 5,jump', 'at -1,5', 'at 1280,5', 'at 1.5,2'])('the pointer %j is refused', (text) => {
  const cause =
    /^inputs\[0\]\[0\]\[1\]: "at" needs two whole numbers from 0 to 1279, as in "at 640,360", but this is "at/;
  expect(read_with({ inputs: [[[1, text]]] }).problem).toMatch(cause);
});

test.each(['at 1,2 at 3,4', 'at 1,2 cancel'])('%j is refused as two pointers', (text) => {
  expect(read_with({ inputs: [[[1, text]]] }).problem).toBe('inputs[0][0][1]: can hold only one "at" or "cancel"');
});

test('letter case, stray spaces and other dividers change nothing', () => {
  const tidy = read_with({ seed: 7, difficulty: 'hard', start: '2-1', inputs: [[[3, 'jump up']]] });
  const messy = read({
    FORMAT: 1,
    ' Mode ': 'Code_City_Brawl ',
    Seed: 7,
    Difficulty: ' HARD',
    Start: ' 2 - 1',
    Inputs: [
      [
        [1, '  UP,\tJump '],
        [2, 'jump+up jump'],
      ],
    ],
  });
  expect(messy.problem).toBe('');
  expect(messy.replay).toEqual(tidy.replay);
});

test.each([
  [{ format: 2 }, /^format: must be 1, .* but is 2$/],
  [{ format: undefined }, /^format: .* is missing$/],
  [{ mode: undefined }, /^mode: .* is missing$/],
  [{ mode: 'runner' }, /^mode: runner is not built yet/],
  [{ variant: 'relay' }, /^variant: there is no variant "relay"/],
  [{ seed: '7' }, /^seed: must be a whole number .* the text "7"$/],
  [{ seed: 1.5 }, /^seed: .* a fraction$/],
  [{ SEED: 1, seed: 2 }, /^seed: is given twice/],
  [{ difficulty: 3 }, /^difficulty: must be a text/],
  [{ start: '1-4' }, /^start: .*"1-4"/],
  [{ assists: { extra_lives: 2 } }, /^assists: /],
  [{ assists: { extra_hearts: 6 } }, /^assists.extra_hearts: /],
  [{ assists: { game_speed: 101 } }, /^assists.game_speed: /],
  [{ score: 'high' }, /^score: must be a whole number/],
  [
    {
      checkpoints: [
        { tick: 9, score: 0 },
        { tick: 9, score: 0 },
      ],
    },
    /^checkpoints\[1\].tick: .* from 10 /,
  ],
  [{ checkpoints: [{ tick: 9, score: 0, positions: [3] }] }, /^checkpoints\[0\].positions: must be a list of \[x, y\]/],
  [{ levels: [1] }, /^levels: must be a list of the levels' file names/],
  [{ inputs: [[[1, 'constructor']]] }, /^inputs\[0\]\[0\]\[1\]: there is no button "constructor"/],
  [{ result: 'draw' }, /^result: must be victory, defeat or unfinished/],
  [{ inputs: undefined }, /^inputs: .* is missing$/],
  [{ inputs: [] }, /^inputs: must be one list for each player/],
  [{ inputs: [[], [], []] }, /^inputs: .* not built for 3 players/],
  [{ inputs: [[30, 'right']] }, /^inputs\[0\]\[0\]: must be a pair .* inside its player's list/],
  [{ inputs: [[[-1, '']]] }, /^inputs\[0\]\[0\]\[0\]: .* but is -1$/],
  [
    {
      inputs: [
        [
          [1, ''],
          [1, 'jump kick'],
        ],
      ],
    },
    /^inputs\[0\]\[1\]\[1\]: there is no button "kick"/,
  ],
  [{ inputs: [[[1, ['jump']]]] }, /^inputs\[0\]\[0\]\[1\]: must be the held buttons/],
  [{ inputs: [[[1e300, '']]] }, /^inputs\[0\]\[0\]: .* 2,000,000 ticks/],
])('%j is refused, naming the field', (fields, message) => {
  expect(read_with(fields).problem).toMatch(message);
});

test('2,000,000 ticks are allowed, and one more is not', () => {
  expect(
    read_with({
      inputs: [
        [
          [1999999, ''],
          [1, 'up'],
        ],
      ],
    }).problem,
  ).toBe('');
  expect(
    read_with({
      inputs: [
        [
          [1999999, ''],
          [2, 'up'],
        ],
      ],
    }).problem,
  ).toMatch(/^inputs\[0\]\[1\]: .* 2,000,000 ticks/);
});

describe('in a game for one or two, with only a campaign', () => {
  const co_op = load_routes();
  co_op.named('code_city_brawl').variants = ['campaign'];
  const late = [
    [2, ''],
    [1, 'join'],
    [1, 'leave'],
  ];
  const read_pair = (fields) => new ReplayReader(to_json_value({ ...LEAST, inputs: [[], late], ...fields }), co_op);

  test('everyone with a list starts, unless players says otherwise, and that is written back', () => {
    expect(read_pair({}).replay.setup.players).toBe(2);
    const { replay } = read_pair({ players: 1 });
    expect([replay.setup.players, replay.tracks[1].frames]).toEqual([1, [0, 512, 1024]]);
    expect(JSON.parse(ReplayWriter.to_text(replay))).toMatchObject({ players: 1, inputs: [[], late] });
  });

  test.each([
    [{ players: 0 }, /^players: must be from 1 to 2, .* but is 0$/],
    [{ players: 3 }, /^players: must be from 1 to 2/],
    [{ variant: 'survival' }, /^variant: survival is not built yet/],
    [{ players: '1' }, /^players: .* the text "1"$/],
    [{ players: 1, inputs: [[], [], []] }, /^inputs: .* not built for 3 players/],
  ])('%j is refused', (fields, message) => {
    expect(read_pair(fields).problem).toMatch(message);
  });
});

test('a misspelt field warns, and a note does not', () => {
  expect(read_with({ dificulty: 'hard', note: 'the gate stays shut' })).toMatchObject({
    problem: '',
    warnings: ['dificulty: no such field; it is ignored'],
  });
});

test('a replay made under other rules opens, and warns', () => {
  const { problem, replay } = read_with({ rules_version: 3 });
  expect(problem).toBe('');
  expect(replay.rules_warning(4)).toMatch(/rules 3 .* rules 4, so it may play out differently/);
  expect(replay.rules_warning(3)).toBe('');
  expect(read(LEAST).replay.rules_warning(4)).toBe('');
});

test('a million seats are refused before any is read, and a thousand unknown fields give ten warnings', () => {
  const inputs = Array(1e6).fill(null);
  expect(read({ ...LEAST, inputs }).problem).toMatch(/^inputs: .* not built for 1000000 players/);
  const fields = Object.fromEntries(range(1000).map((index) => [`field_${index}`, index]));
  expect(read({ ...fields, ...LEAST }).warnings).toHaveLength(10);
});

test('the longest replay is written within the size that can be read', () => {
  const { replay } = read(LEAST);
  for (let tick = 2; tick < 2000000; tick++) replay.tracks[0].add(1, tick % 2 === 0 ? 0 : 4);
  expect(ReplayWriter.to_text(replay).length).toBeLessThan(16 * 2 ** 20);
});

const RECORDED = {
  assists: { extra_hearts: 1, game_speed: 70 },
  rules_version: 2,
  result: 'defeat',
  ticks: 700,
  score: 40,
  checkpoints: [{ tick: 600, score: 10, positions: [[-3, 4]] }],
};

test('what is written reads back the same', () => {
  const stretches = fc.array(fc.tuple(fc.nat(500), fc.nat(4095)));
  fc.assert(
    fc.property(stretches, fc.nat(2147483647), fc.constantFrom('', '3-3'), (inputs, seed, start) => {
      const { replay } = read_with({ seed, start, ...RECORDED, inputs: [[]] });
      for (const [ticks, frame] of inputs) replay.tracks[0].add(ticks, frame);
      expect(read(JSON.parse(ReplayWriter.to_text(replay)))).toMatchObject({ problem: '', warnings: [], replay });
    }),
    { seed: 3 },
  );
});

test('any JSON in any field is either refused with a reason or playable', () => {
  const junk = fc.jsonValue({ maxDepth: 3 });
  const field = fc.constantFrom(
    'format',
    'mode',
    'variant',
    'seed',
    'start',
    'assists',
    'result',
    'inputs',
    'levels',
    'checkpoints',
  );
  const document = fc.oneof(
    junk,
    fc.tuple(field, junk).map(([name, value]) => ({ ...LEAST, [name]: value })),
    fc.tuple(fc.oneof(junk, fc.nat()), junk).map((pair) => ({ ...LEAST, inputs: [[pair]] })),
  );
  fc.assert(
    fc.property(document, (data) => {
      const { problem, replay } = read(data);
      if (problem !== '') {
        expect(problem).toMatch(/^(a replay must|[a-z_]+(\[\d+\])*(\.[a-z_]+)?: )/);
        return;
      }
      expect(routes.refusal(replay.setup)).toBe('');
      expect(replay.total_ticks()).toBeLessThanOrEqual(2000000);
    }),
    { seed: 4, numRuns: 1500 },
  );
});
