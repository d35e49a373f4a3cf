// What a maker can do in a district's scene, and what they are told when it is wrong.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { load_routes } from '../../tools/routes.ts';
import { SceneFiles } from '../../tools/scenes/scene_files.ts';
import { Tape } from '../../ts-src/core/tape.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { script_of } from '../../ts-src/modes/beatem_up/content/districts/format.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';
import { Run, setup_for } from './arena.ts';

const ROOT_NODE = 'music = "victory_loop"\nboss = "stack_overflow"';
const ROOM = ['room', 'Room', 'title = "Docks"'];
const WAVE = ['wave', 'Room/Wave'];
const GREMLIN = ['spawn', 'Room/Wave/Gremlin', 'enemy = "cli_gremlin"'];
const PLAIN = [ROOM, WAVE, GREMLIN];

/** Code City's manifest, with one district whose nodes are `[part, path, properties]`. */
function manifest_with(nodes, root = ROOT_NODE) {
  const parts = [...new Set(['district', ...nodes.map(([part]) => part)])].filter((part) => part !== '');
  const text = [
    '[gd_scene format=3]',
    ...parts.map((part) => `[ext_resource type="Script" path="${script_of(part)}" id="${part}"]`),
    `[node name="Docks" type="Node2D"]\nscript = ExtResource("district")\n${root}`,
    ...nodes.map(([part, node_path, properties = '']) => {
      const { dir, base } = path.posix.parse(node_path);
      const script = part && `script = ExtResource("${part}")`;
      return `[node name="${base}" type="Node2D" parent="${dir || '.'}"]\n${script}\n${properties}`;
    }),
  ].join('\n\n');
  const folder = scratch_folder();
  write_file(path.join(folder, 'docks.tscn'), text);
  const stage = { stages: ['Docks'], stage_scenes: ['res://docks.tscn'], starts: ['1'] };
  return Object.assign(load_routes().named('code_city_brawl'), stage, { scenes: new SceneFiles(folder) });
}

const read = (nodes, root?) => BrawlCampaigns.read(manifest_with(nodes, root));

function play(nodes, options = {}) {
  const campaign = read(nodes);
  expect(campaign.problems).toEqual([]);
  return new Run({ start: '1-1', ...options }, campaign);
}

describe('a mistake names its scene and its node', () => {
  const prop = (properties) => [...PLAIN, ['prop', 'Room/Box', properties]];
  const pickups = Array.from({ length: 13 }, (_, index) => [
    'pickup',
    `Room/P${index}`,
    'item = "token"\nposition = Vector2(9, 500)',
  ]);

  test.each([
    [[ROOM, WAVE], 'Room/Wave: A wave needs at least one enemy'],
    [[ROOM, WAVE, ['spawn', 'Room/Wave/A']], 'Room/Wave/A: Choose its enemy from the list.'],
    [[ROOM, WAVE, ['spawn', 'Room/Wave/A', 'enemy = "door_man"']], 'Room/Wave/A: The campaign has no "door_man".'],
    [[ROOM, ['wave', 'Room/Wave', 'at_once = 13'], GREMLIN], 'Room/Wave: Its at_once must be a number from 1 to 12.'],
    [[ROOM, ['wave', 'Room/Wave', 'ally = "kiosk"'], GREMLIN], 'Room/Wave: The campaign has no "kiosk".'],
    [[['room', 'Room'], WAVE, GREMLIN], 'Room: Give the room a title.'],
    [[['room', 'Room', 'title = "A"\nwidth = 1279'], WAVE, GREMLIN], 'Room: Its width must be a number from 1280'],
    [[['room', 'Room', 'title = "A"\nwidth = nan'], WAVE, GREMLIN], 'Room: Its width must be'],
    [[['room', 'Room', 'title = "A"\nwidth = "wide"'], WAVE, GREMLIN], 'Room: Its width must be'],
    [
      prop('prop = "crate"\nposition = Vector2(1921, 500)'),
      'Room/Box: It is outside its room: x must be from 0 to 1920.',
    ],
    [prop('prop = "crate"\nposition = Vector2(inf, 500)'), 'Room/Box: It is outside its room'],
    [prop('prop = "crate"\nposition = Vector2(5, 489)'), 'Room/Box: It is off the street: y must be from 490 to 700.'],
    [prop('prop = "crate"\ndrop = "cake"\nposition = Vector2(5, 500)'), 'Room/Box: The campaign has no "cake".'],
    [[...PLAIN, ['hazard', 'Room/H', 'hazard = "server_breaches"']], 'Room/H: This hazard comes from a server_rack'],
    [[...PLAIN, ['spawn', 'Room/Stray', 'enemy = "cli_gremlin"']], 'Room/Stray: A spawn must be a child of a wave.'],
    [[...PLAIN, ['', 'Room/Group'], ['prop', 'Room/Group/Box']], 'Room/Group/Box: A prop must be a child of a room.'],
    [[...PLAIN, ...pickups], 'Room/P12: A district has room for 12 pickups.'],
  ])('%#: $1', (nodes, problem) => {
    expect(read(nodes).problems).toEqual([expect.stringContaining(`docks.tscn, ${problem}`)]);
  });

  test.each([
    [[], ROOT_NODE, 'docks.tscn: A district needs at least one room.'],
    [PLAIN, 'music = "victory_loop"', 'docks.tscn: Choose its boss from the list.'],
    [PLAIN, 'boss = "zero_day"', 'docks.tscn: Choose its music.'],
    [PLAIN, 'script = null', 'docks.tscn: This is not a district: its root must be a BrawlDistrictNode.'],
    [[ROOM], ROOT_NODE, 'Code City Brawl needs at least one district with a wave.'],
  ])('in the root, %#', (nodes, root, problem) => expect(read(nodes, root).problems).toEqual([problem]));

  test.each([
    ['res://gone.tscn', 'needs the scene res://gone.tscn'],
    ['', 'npm run convert:district'],
  ])('in the manifest: "%s"', (scene, problem) => {
    const manifest = Object.assign(manifest_with(PLAIN), { stage_scenes: [scene] });
    expect(BrawlCampaigns.read(manifest).problems).toEqual([expect.stringContaining(problem)]);
  });
});

describe('a spawn', () => {
  const placed = ['spawn', 'Room/Wave/Placed', 'enemy = "cve_crawler"\nis_placed = true\nposition = Vector2(800, 665)'];

  test('that is placed appears there, and the others still come from each side in turn', () => {
    const run = play([ROOM, WAVE, GREMLIN, placed, ['spawn', 'Room/Wave/Last', 'enemy = "cli_gremlin"']]);
    const places = [0, 1, 2].map(() => {
      const { x, y } = run.world.crowd.enemy_with_id(run.next('spawn').id);
      return x < run.world.camera.x ? 'left' : x > run.world.camera.right() ? 'right' : [x, y];
    });
    expect(places).toEqual(['right', [500, 200], 'left']);
    expect(run.all('appear').map(({ name }) => name)).toEqual(['cve_crawler']);
  });

  test('is placed in its own room', () => {
    const run = play([['room', 'First', 'title = "A"\nwidth = 1600'], ROOM, WAVE, placed], { start: '1-2' });
    expect(run.world.crowd.enemy_with_id(run.next('spawn').id).x).toBe(1000 + 500);
  });

  test('that is not placed ignores its position', () => {
    const moved = ['spawn', 'Room/Wave/Gremlin', 'enemy = "cli_gremlin"\nposition = Vector2(-5, 5000)'];
    const [one, other] = [PLAIN, [ROOM, WAVE, moved]].map((nodes) => play(nodes).hold(200).world.state_hash());
    expect(one).toBe(other);
  });
});

describe('rooms of any width', () => {
  const street = (widths) =>
    widths.flatMap((width, index) => [
      ['room', `R${index}`, `title = "Room"\nwidth = ${width}`],
      ['wave', `R${index}/Wave`],
      ['spawn', `R${index}/Wave/A`, 'enemy = "cli_gremlin"'],
      ['spawn', `R${index}/Wave/B`, 'enemy = "syntax_error_sprite"'],
      ['prop', `R${index}/Box`, `prop = "crate"\nposition = Vector2(${width - 160}, 500)`],
    ]);

  test.each([[[1280, 6400, 1281]], [[3200, 1280, 9600]]])('%j are played through, within their walls', (widths) => {
    const run = play(street(widths), { difficulty: 'easy' });
    const { encounter, camera, crowd, terrain } = run.world;
    const gates = widths.map((_, index) => widths.slice(0, index + 1).reduce((sum, width) => sum + width) / 1.6);
    expect(terrain.props.map(({ x }) => x)).toEqual(gates.map((gate) => expect.closeTo(gate - 100, 1)));
    const escapes = [];
    run.until(
      () => {
        const wall = gates[encounter.room_index + (encounter.is_gate_open ? 1 : 0)] + 0.01;
        if (run.hero.x > wall - 40 || camera.right() > wall || crowd.boss?.x > wall) escapes.push(run.world.tick);
        return crowd.boss?.hp <= 0;
      },
      run.bot(),
      20000,
    );
    expect([encounter.room_index, escapes]).toEqual([2, []]);
  });

  test('a snapshot brings its room with it', () => {
    const run = play(street([1280, 3200]), { start: '1-2' }).hold(50);
    const [tape, other] = [new Tape(), new BrawlMatch(setup_for({ start: '1-1' }), run.world.campaign)];
    run.world.sync(tape);
    tape.rewind();
    other.sync(tape);
    expect([other.encounter.left(), other.encounter.right()]).toEqual([800, 2800]);
  });

  test('each is a start, with no change to the manifest', () => {
    const manifest = manifest_with([...street([1280, 1280, 1280, 1280]), ['', 'Decoration']]);
    expect(manifest.all_starts()).toEqual(['1', '1-1', '1-2', '1-3', '1-4']);
    expect(['1-4', '1-5', '1-0', '1-', '2-1'].filter((start) => manifest.has_start(start))).toEqual(['1-4']);
  });
});

test('a harmful pickup waits for the player', () => {
  const run = play([...PLAIN, ['pickup', 'Room/Trap', 'item = "slow"\nposition = Vector2(1900, 700)']]);
  run.hero.hp = 99;
  expect(run.hold(900).world.loot.pickups).toHaveLength(1);
});

test('Survival offers no weapon in a campaign that has none', () => {
  const campaign = Object.assign(read(PLAIN), { weapons: [] });
  const offers = Array.from({ length: 20 }, (_, seed) => {
    const { world } = new Run({ variant: 'survival', seed: seed + 1 }, campaign);
    world.variant.upgrades.deal(world);
    return world.variant.options(world).map(({ title }) => title);
  });
  expect(new Set(offers.flat())).not.toContain('Care Package');
});

test("the campaign's last boss need not be a final one", () => {
  const run = play(PLAIN, { difficulty: 'easy' });
  run.until(() => run.world.result() !== 'unfinished', run.bot(), 20000);
  expect(run.world.result()).toBe('victory');
});

test('a final boss in an earlier district does not end the campaign', () => {
  const manifest = manifest_with(
    [['room', 'Room', 'title = "A"'], WAVE, GREMLIN],
    'music = "a"\nboss = "grand_merge_conflict"',
  );
  Object.assign(manifest, { stages: ['A', 'B'], stage_scenes: Array(2).fill('res://docks.tscn') });
  const run = new Run({ start: '1-1', difficulty: 'easy' }, BrawlCampaigns.read(manifest));
  run.until(() => run.world.encounter.district_index === 1, run.bot(), 30000);
  expect(run.world.result()).toBe('unfinished');
});

test("reading a district loads none of its scenery: each of ours refers only to the parts' scripts", () => {
  const folder = path.join(PROJECT_DIR, 'scenes/beatem_up/districts');
  for (const file of fs.readdirSync(folder).filter((name) => name.endsWith('.tscn'))) {
    expect(fs.readFileSync(path.join(folder, file), 'utf8')).not.toMatch(
      /^\[ext_resource type="PackedScene".*\/scenery\//m,
    );
  }
});
