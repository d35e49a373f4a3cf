import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { LEVELS_DIR, load_levels, read_drawing } from '../../tools/platformer/levels.ts';
import { SceneFiles } from '../../tools/scenes/scene_files.ts';
import { solve } from '../../tools/platformer/solver.ts';
import { play_bot_run } from '../../tools/playtest/bot_run.ts';
import { load_routes } from '../../tools/routes.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { PlatformerLevel } from '../../ts-src/modes/platformer/rules/level.ts';
import { PlatformerThing } from '../../ts-src/modes/platformer/rules/thing.ts';
import { PlatformerTiles } from '../../ts-src/modes/platformer/rules/tiles.ts';
import { save } from '../replay/support.ts';
import { scratch_folder, shared_folder } from '../support/scratch.ts';
import { FLAT, Run, SHIPPED_FILES, draw, marker, shipped_levels } from './text_levels.ts';

const LEVELS = load_levels();
const [FIRST] = shipped_levels();
const FIRST_FILE = path.join(LEVELS_DIR, FIRST.file);
const bot_run = (bot, run_seed) =>
  play_bot_run(Object.assign(new RunSetup(), { mode: 'platformer', levels: SHIPPED_FILES, run_seed }), bot);

test("the manifest finds the folder's levels", () => {
  expect(load_routes().named('platformer').levels.files).toEqual(
    LEVELS.map((level) => level.file.replace('.tscn', '')),
  );
});

describe('the solver', () => {
  test.each(LEVELS)('finds inputs that take every gem and the flag of $title, unhurt and under par', (level) => {
    const { frames, problem } = solve(level);
    expect(problem).toBe('');
    const run = new Run([level]);
    for (const frame of frames) run.step(frame);
    expect([run.count('gem'), run.count('hurt')]).toEqual([level.gems.length, 0]);
    expect(run.events.find((event) => event.type === 'clear')).toMatchObject({ rank: 'S' });
  });

  const gap_of = (tiles) => [` S  ${' '.repeat(tiles)} F`, `####${' '.repeat(tiles)}###`];
  const wall_of = (tiles) => [...Array(tiles - 1).fill('    #'), ' S  #  F', '#########'];

  test.each([
    ['gap', gap_of(7), gap_of(10)],
    ['wall', wall_of(4), wall_of(5)],
  ])('passes a %s that can be jumped, and refuses one that cannot', (_name, possible, impossible) => {
    expect(solve(new PlatformerLevel(draw(possible))).problem).toBe('');
    expect(solve(new PlatformerLevel(draw(impossible))).problem).toMatch(/^text.tscn: found no way to the goal at/);
  });

  test('refuses a gem that is out of reach, and says where it is', () => {
    const level = new PlatformerLevel(draw([' S     F', '#########'], marker('gem', 200, -400)));
    expect(solve(level)).toMatchObject({ frames: [], problem: 'text.tscn: found no way to the gem at (200, -400).' });
  });

  test('refuses The Moat with its ferries taken away', () => {
    const drawing = read_drawing(path.join(LEVELS_DIR, '3_the_moat.tscn'));
    drawing.markers = drawing.markers.filter((node) => node.kind !== 'ferry');
    expect(solve(new PlatformerLevel(drawing)).problem).toMatch(/^3_the_moat.tscn: found no way/);
  });
});

describe('the bots', () => {
  test('the expert wins, and each level takes it 45 s or more', () => {
    const run = bot_run('expert', 1);
    const times = run.events.filter((event) => event.type === 'clear').map((event) => event.ticks / 60);
    expect([run.result, times.length]).toEqual(['victory', SHIPPED_FILES.length]);
    expect(Math.min(...times)).toBeGreaterThanOrEqual(45);
  });

  test.each(['novice', 'masher'])('the %s loses, and does not get stuck', (bot) => {
    expect([1, 2, 3].map((seed) => bot_run(bot, seed).result)).toEqual(['defeat', 'defeat', 'defeat']);
  });
});

describe('a level is refused by name', () => {
  test.each([
    [draw(['     F', '######']), 'has no start. Add a node to the group "start".'],
    [draw([' S    ', '######']), 'has no goal. Add a node to the group "goal".'],
    [draw(['S F']), 'has no tiles to stand on.'],
    [draw([' S S F', '######']), 'cannot use the node start: it is a second start.'],
    [draw([' S g F', '### ##']), 'cannot use the node goblin: it has no tile under it.'],
    [draw([' #', ' S   F', '######']), 'cannot use the node start: it is inside a wall, or has too little headroom.'],
    [draw(FLAT, marker('coin', -500, 0)), 'cannot use the node coin: it is beyond the tiles.'],
    [draw(FLAT, marker('lift', 99, 0, { ticks: 2 })), 'cannot use the node lift: its "seconds" must be 0.5 or more.'],
    [
      draw(FLAT, marker('bat', 99, 0, { kind: 'dragon' })),
      'cannot use the node bat: its kind is "dragon", and must be goblin, guard, toad or bat.',
    ],
    [
      draw(FLAT, marker('bat', 99, 0, { groups: ['enemy', 'pit'] })),
      'cannot use the node bat: it must be in one group only: enemy or pit.',
    ],
  ])('%#', (drawing, cause) => {
    expect(new PlatformerLevel(drawing).problem).toBe(`text.tscn ${cause}`);
  });

  test('for a stray tile far away', () => {
    const drawing = draw(FLAT);
    drawing.add_tile(30000, 30000, 0);
    expect(new PlatformerLevel(drawing).problem).toMatch(/^text.tscn spans 30001 by 30001 tiles/);
  });
});

describe('a scene file', () => {
  const folder = shared_folder();
  const edited = (edit) => save(folder, 'edited.tscn', edit(fs.readFileSync(FIRST_FILE, 'utf8')));

  test('needs no more of a node than its group, whatever its line endings', () => {
    const node =
      '\n[node name="Lurker" type="Marker2D" parent="Enemies" groups=["enemy"]]\nposition = Vector2(500.4, 300)\n';
    const level = new PlatformerLevel(read_drawing(edited((text) => (text + node).replaceAll('\n', '\r\n'))));
    const added = level.things.filter((thing) => thing.kind.name === 'goblin' && Math.abs(thing.x_at(0) - 500) < 2);
    expect([level.things.length - FIRST.things.length, added[0].y]).toEqual([1, 576]);
  });

  test.each([
    ['spaces at the ends of lines', (text) => text.replaceAll('\n', ' \t\n')],
    ['indented lines', (text) => text.replaceAll('\n', '\n  ')],
    ['no spaces round an equals sign', (text) => text.replaceAll(' = ', '=')],
    ['spaces in headers and brackets', (text) => text.replaceAll('parent=', 'parent = ').replaceAll('("', ' ( "')],
    ['comments', (text) => text.replaceAll(']\n', '] ; title = "Old\n')],
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['whole vectors', (text) => text.replaceAll(/position = Vector2(?=\(\d+, \d+\))/g, 'position = Vector2i')],
    ['a fraction in its par time', (text) => text.replace('par_seconds = 60', 'par_seconds = 60.5')],
  ])('with %s is the same level, as it is in Godot', (_name, edit) => {
    expect(read_drawing(edited(edit))).toEqual({ ...read_drawing(FIRST_FILE), file: 'edited.tscn' });
  });

  test('that stops in mid-line is refused, and not played with what is left', () => {
    const file = edited((text) => text.slice(0, text.lastIndexOf('Vector2(') + 9));
    expect(() => read_drawing(file)).toThrow(/edited.tscn: line \d+: .*, in "position = Vector2\(\d"/);
  });

  test('is found beside the hidden twin that macOS leaves, which is no level', () => {
    const own_folder = scratch_folder();
    fs.copyFileSync(FIRST_FILE, path.join(own_folder, 'a.tscn'));
    save(own_folder, '._a.tscn', '\0\u0005');
    expect(load_levels(own_folder)).toHaveLength(1);
  });

  test('is refused if it holds an instance of itself', () => {
    const text = '[ext_resource path="res://loop.tscn" id="1"]\n[node name="Loop" instance=ExtResource("1")]\n';
    const own_folder = path.join(folder, 'loop');
    fs.mkdirSync(own_folder);
    expect(() => new SceneFiles(own_folder).read_file(save(own_folder, 'loop.tscn', text))).toThrow(
      'an instance of itself',
    );
  });

  test.each([
    [(text) => text.replace(/\[node name="Goal".*\n.*\n/, ''), 'has no goal.'],
    [(text) => text.replace(/(name="Tiles".*\n)/, '$1position = Vector2(8, 0)\n'), 'has moved its tile layer Tiles.'],
    [
      (text) => text.replace(/(name="Enemies".*\n)/, '$1scale = Vector2(2, 2)\n'),
      'cannot use the node Enemies/Goblin1: it is turned, or',
    ],
    [
      (text) => text.replace(/(name="Goblin1".*\n)/, '$1metadata/travel = "far"\n'),
      'cannot use the node Enemies/Goblin1: its metadata "travel"',
    ],
    [
      (text) => text.replace(/(name="Goblin1".*\n)/, '$1scale = Vector2(1, inf)\n'),
      'cannot use the node Enemies/Goblin1: its scale is too large, or is no number.',
    ],
    [
      (text) => text.replace(/(name="Goblin1".*\n).*/, '$1position = Vector2(500, -1e+30)'),
      'cannot use the node Enemies/Goblin1: its position is too large',
    ],
    [
      (text) => text.replace('things/goblin.tscn', 'things/troll.tscn'),
      'cannot use the node Enemies/Goblin1. The scene',
    ],
    [
      (text) => text.replace('name="Enemies"', 'name="Foes"'),
      'cannot use the node Enemies/Goblin1: its parent is missing.',
    ],
  ])('is refused with its cause: %#', (edit, cause) => {
    edited(edit);
    expect(() => load_levels(folder)).toThrow(`edited.tscn ${cause}`);
  });
});

describe('a level ten times as long', () => {
  const usual = read_drawing(FIRST_FILE);
  const long = read_drawing(FIRST_FILE);
  const { columns } = FIRST.tiles;
  for (let copy = 1; copy < 10; copy++) {
    long.cells.push(...usual.cells.map((value, index) => (index % 3 === 0 ? value + copy * columns : value)));
    const repeated = usual.markers.filter((node) => node.kind !== 'start');
    long.markers.push(...repeated.map((node) => ({ ...node, x: node.x + copy * columns * 64 })));
  }

  /** How often a piece of work looks at a tile or asks where a thing is. */
  function looks_in(work) {
    const originals = [PlatformerTiles.prototype.at, PlatformerThing.prototype.x_at];
    let looks = 0;
    const counted = (method) =>
      function (...given) {
        looks++;
        return method.apply(this, given);
      };
    [PlatformerTiles.prototype.at, PlatformerThing.prototype.x_at] = originals.map(counted);
    try {
      work();
    } finally {
      [PlatformerTiles.prototype.at, PlatformerThing.prototype.x_at] = originals;
    }
    return looks;
  }

  test('takes at most 11 times the work and the room to load', () => {
    const [short_looks, long_looks] = [usual, long].map((drawing) => looks_in(() => new PlatformerLevel(drawing)));
    const [short_values, long_values] = [usual, long].map(
      (drawing) => JSON.stringify(new PlatformerLevel(drawing)).split(',').length,
    );
    for (const growth of [long_looks / short_looks, long_values / short_values]) {
      expect(growth).toBeGreaterThan(9);
      expect(growth).toBeLessThanOrEqual(11);
    }
  });

  test('takes the same work on each tick', () => {
    const frames = solve(FIRST).frames;
    const [short_looks, long_looks] = [usual, long].map((drawing) => {
      const run = new Run([new PlatformerLevel(drawing)]);
      return looks_in(() => frames.forEach((frame) => run.step(frame)));
    });
    expect(short_looks).toBeGreaterThan(frames.length);
    expect(long_looks).toBe(short_looks);
  });
});
