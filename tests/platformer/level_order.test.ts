import { expect, test } from 'vitest';
import { to_json_value } from '../../tools/json/json_file.ts';
import { end_of, play_on_node, record_bot } from '../../tools/replay/index.ts';
import { load_routes } from '../../tools/routes.ts';
import { LevelList } from '../../ts-src/core/launch/level_list.ts';
import { ReplayReader } from '../../ts-src/core/replay/replay_reader.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { PlatformerWorld } from '../../ts-src/modes/platformer/rules/world.ts';
import { BOT_RUNS, outcome, SAVED_RUNS } from '../released/support.ts';
import { read_save } from '../support/player.ts';
import { draw, FLAT, SHIPPED_FILES, shipped_levels } from './text_levels.ts';

const SIX = shipped_levels();
const named = (level, file) => Object.assign(Object.create(level), { file });
const short = (file) => named(new PlatformerLevel(draw(FLAT)), file);

const FOLDERS = {
  'a level added in front': [short('0_try.tscn'), ...SIX],
  'a level added at the end': [...SIX, short('7_bonus.tscn')],
  'a copy of a level': [short('0_clover_meadow.tscn'), ...SIX],
  'the levels renumbered': SIX.toReversed().map((level, place) => named(level, level.file.replace(/\d/, place + 1))),
};

function routes_with(levels) {
  const routes = load_routes();
  const manifest = routes.named('platformer');
  manifest.levels.files = [];
  manifest.list_levels(levels.map((level) => level.file));
  return routes;
}

function play(data, levels) {
  const { replay, problem } = new ReplayReader(to_json_value(data), routes_with(levels));
  return problem || play_on_node(replay, new PlatformerWorld(replay.setup, levels), false);
}

const recording = record_bot(
  Object.assign(new RunSetup(), { mode: 'platformer', levels: SHIPPED_FILES, start: '5' }),
  'expert',
);
const recorded = JSON.parse(ReplayWriter.to_text(recording));

test.each(Object.keys(FOLDERS))('with %s, replays and records follow their levels', (change) => {
  const levels = FOLDERS[change];
  expect(outcome(end_of(play(recorded, levels)))).toEqual({
    result: 'victory',
    ticks: recorded.ticks,
    score: recorded.score,
  });
  for (const { file, end } of [...SAVED_RUNS, ...BOT_RUNS].filter(({ name }) =>
    /^platformer-(best|last-level)/.test(name),
  )) {
    expect(outcome(end_of(play(read_save(file), levels)))).toEqual(end);
  }
  const manifest = routes_with(levels).named('platformer');
  const clover = levels.findIndex((level) => level.title === 'Clover Meadow');
  expect(manifest.stage_ids().filter((id, place) => (id === 'clover_meadow') !== (place === clover))).toEqual([]);
  expect(manifest.levels.by_number()[0]).toBe(manifest.levels.files[clover]);
});

test('a deleted level costs a replay nothing unless it was played', () => {
  const without = (place) => play(recorded, SIX.toSpliced(place, 1));
  expect(end_of(without(0))).toMatchObject({ result: 'victory', score: recorded.score });
  expect(without(4)).toBe('levels: it starts in "5_the_ramparts", which Platformer does not have');
  expect(without(5).trace).toContain('"type":"diverged"');
});

test('a seventh level needs no manifest entry, in an old replay or one that is written by hand', () => {
  for (const fields of [{}, { rules_version: 1 }]) {
    const data = { format: 1, mode: 'platformer', start: '7', inputs: [[[900, 'right']]], ...fields };
    expect(end_of(play(data, FOLDERS['a level added at the end'])).result).toBe('victory');
  }
});

test('a released record or replay of a deleted level never passes to another', () => {
  const { levels } = routes_with(SIX.slice(1)).named('platformer');
  expect(
    levels
      .by_number()
      .map((file) => levels.id_of(file))
      .slice(0, 2),
  ).toEqual(['clover_meadow', 'goblin_wood']);
  const { file } = SAVED_RUNS.find(({ name }) => name === 'platformer-last.json');
  expect(play(read_save(file), SIX.slice(1))).toMatch(/^levels: it starts in "1_clover_meadow"/);
});

test('a copy of a level leaves its name to the original', () => {
  const list = new LevelList();
  list.add_files(['7_bonus.tscn', '8_bonus.tscn', '9.tscn', '10 - Big Hill.tscn', 'notes.txt']);
  expect(list.files.map((file) => list.id_of(file))).toEqual(['bonus', '8_bonus', '9', 'big hill']);
});

test('a replay loads no level twice', () => {
  expect(play({ ...recorded, levels: ['1_clover_meadow', '1_clover_meadow'] }, SIX)).toMatch(/^levels: .* each once/);
  expect(LevelList.arrange(['1_cave', '2_cave', '3_cave'], ['7_cave'])).toEqual([0]);
});
