// Sums, from the files, what each game holds on the GPU at its fullest. `npm run bench` measures the same in a window.
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { BrawlDrawnMatch } from '../../tools/beatem_up/rules.ts';
import { read_look } from '../../tools/content/look.ts';
import { list_files } from '../../tools/files.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { load_routes } from '../../tools/routes.ts';
import { read_text } from '../../tools/text_file.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { BrawlStageFlow } from '../../ts-src/modes/beatem_up/rules/flow/stage_flow.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';
import { BrawlArtPlan } from '../../ts-src/modes/beatem_up/view/art_plan.ts';

const BUDGET_MB = 110;
/** The window's own buffers and the fonts' letters, as measured at 1280x720. */
const ENGINE_MB = 17;
const ADVICE = 'A phone has little texture memory. See "Texture memory" in docs/make/art.md';

const file_of = (resource: string) => path.join(PROJECT_DIR, resource.replace('res://', ''));
const read = (resource: string) => read_text(file_of(resource));
const MANIFESTS = list_files(file_of('manifests'), /\.json$/)
  .map((name) => JSON.parse(read(`manifests/${name}`)))
  .filter(({ status }) => status !== 'concept');
const is_brawler = ({ build }) => build.rules.includes('/beatem_up/');

const pictures = new Map<string, string[]>();

/** The pictures that loading a scene or a resource brings in. */
function pictures_of(resource: string): string[] {
  if (/\.(png|webp|jpe?g|svg)$/.test(resource)) return [resource];
  if (!/\.(tscn|tres)$/.test(resource)) return [];
  if (!pictures.has(resource)) {
    const used = [...read(resource).matchAll(/^\[ext_resource .*?path="(.+?)"/gm)];
    pictures.set(resource, [...new Set(used.flatMap(([, file]) => pictures_of(file)))]);
  }
  return pictures.get(resource)!;
}

const sizes = new Map<string, Promise<number>>();

/** Godot's monitor counts every texture with its mipmaps, whether or not it has any. */
async function measure(picture: string): Promise<number> {
  const { width, height, hasAlpha } = await sharp(file_of(picture)).metadata();
  const is_compressed = /^compress\/mode=[24]/m.test(read(`${picture}.import`));
  return (width * height * (is_compressed ? 1 : hasAlpha ? 4 : 3) * 4) / 3 / 1e6;
}

async function megabytes_of(resources: string[]): Promise<number> {
  let sum = ENGINE_MB;
  for (const picture of new Set(resources.flatMap(pictures_of))) {
    if (!sizes.has(picture)) sizes.set(picture, measure(picture));
    sum += await sizes.get(picture)!;
  }
  return sum;
}

function start_run(route: string, variant: string, start: string): BrawlMatch {
  return new BrawlDrawnMatch(Object.assign(new RunSetup(), { mode: route, variant, start }));
}

/** On another seed, a player may carry any of these into the room. */
function possible_drops(world: BrawlMatch): string[] {
  const { rooms } = world.encounter.district(world);
  const drops = rooms.flatMap(({ props }) => props).flatMap(({ prop, drop }) => drop ?? prop.drops);
  return [...drops, ...rooms.flatMap(({ pickups }) => pickups.map(({ item }) => item))].map(({ name }) => name);
}

/** What the brawler's view holds for the world as it stands, with the pictures of the rooms that `shows_room`. */
function held_by(world: BrawlMatch, scene: string, shows_room: (room: number) => boolean): string[] {
  const look = `res://scenes/beatem_up/looks/${world.campaign.name}.tres`;
  const { manifest, actor_folder } = read_look(world.campaign.name)!;
  const { sheets, props = {}, cards } = JSON.parse(read(manifest));
  for (const file of fs.readdirSync(file_of(actor_folder)).filter((name) => name.endsWith('.tres'))) {
    sheets[path.basename(file, '.tres')] ??= { path: `${actor_folder}/${file}` };
  }
  const plan = new BrawlArtPlan(Object.keys(sheets));
  plan.read(world);
  plan.add_likely_choice(world);
  const armed = `res://Assets/hoppy-armed/${world.campaign.name}`;
  const weapons = [
    ...world.campaign.weapons.map(({ name }) => `${armed}/${name}_carry.png`),
    ...[...BrawlArtPlan.weapons_of(world), ...possible_drops(world)].map((name) => `${armed}/${name}.tres`),
  ];
  const scenery = pictures_of(`res://scenes/beatem_up/scenery/${world.encounter.district(world).name}.tscn`);
  const room_of = (picture: string) => Number(/_room_(\d)\./.exec(picture)?.[1]) - 1;
  return [
    scene,
    look,
    ...Object.values<{ path: string }>(props).map((sheet) => sheet.path),
    ...weapons.filter((resource) => fs.existsSync(file_of(resource))),
    ...scenery.filter((picture) => Number.isNaN(room_of(picture)) || shows_room(room_of(picture))),
    ...world.encounter.district(world).rooms.map(({ backdrop }) => backdrop),
    ...plan.sheets.map((name) => sheets[name].path),
    ...(world.variant.is_practice() ? [cards] : []),
  ];
}

/** Each wave and each open gate of a room, with the fallen of the wave before still on the street. */
function* moments_of_room(route: string, scene: string, start: string): Generator<[string, string[]]> {
  const world = start_run(route, 'campaign', start);
  const { encounter, crowd } = world;
  const { waves } = encounter.room(world);
  const from_here = (room: number) => room >= encounter.room_index;
  for (let wave = 0; wave <= waves.length; wave++) {
    encounter.wave_index = wave;
    crowd.clear();
    for (const enemy of new Set(waves[wave - 1]?.enemies)) crowd.spawn(world, enemy, 0, 0);
    yield [`wave ${wave + 1} of ${start}`, held_by(world, scene, from_here)];
  }
  if (encounter.room_index + 1 === encounter.district(world).rooms.length) return;
  crowd.clear();
  encounter.is_gate_open = true;
  if (waves.at(-1)?.ally) world.ally.call_in(world, waves.at(-1)!.ally!);
  yield [`the gate of ${start}`, held_by(world, scene, from_here)];
}

/** Each foe of Training: as it is fought, and then standing behind the cards while the cursor is on each. */
function* moments_of_training(route: string, scene: string, start: string): Generator<[string, string[]]> {
  const world = start_run(route, 'training', start);
  const cards = world.variant.options(world);
  for (const [chosen, { title }] of cards.entries()) {
    world.flow.phase = BrawlStageFlow.Phase.COMBAT;
    world.variant.choose(world, chosen);
    yield [`${title} in district ${start}`, held_by(world, scene, (room) => room === 0)];
    world.flow.offer_choice(world);
    for (let cursor = cards.length - world.campaign.bosses.length; cursor < cards.length; cursor++) {
      world.choice.cursor = cursor;
      yield [`card ${cursor + 1} after ${title}, in district ${start}`, held_by(world, scene, (room) => room === 0)];
    }
  }
}

async function expect_within_budget(moments: Iterable<[string, string[]]>): Promise<void> {
  let worst = { place: '', megabytes: 0 };
  for (const [place, resources] of moments) {
    const megabytes = await megabytes_of(resources);
    if (megabytes > worst.megabytes) worst = { place, megabytes };
  }
  expect(worst.megabytes).toBeGreaterThan(ENGINE_MB);
  expect(worst.megabytes, `${worst.place}. ${ADVICE}`).toBeLessThanOrEqual(BUDGET_MB);
}

describe.each(MANIFESTS.filter(is_brawler))('$id holds at most 110 MB of textures', ({ id, build }) => {
  const starts = load_routes().named(id)!.all_starts();
  const rooms = starts.filter((start) => start.includes('-'));
  const districts = starts.filter((start) => !start.includes('-'));

  test('in every room, and so in Boss Rush', () =>
    expect_within_budget(rooms.flatMap((start) => [...moments_of_room(id, build.scene, start)])));

  test('in Survival', () =>
    expect_within_budget(
      districts.map((start) => [start, held_by(start_run(id, 'survival', start), build.scene, (room) => room === 0)]),
    ));

  test('in Training', () =>
    expect_within_budget(districts.flatMap((start) => [...moments_of_training(id, build.scene, start)])));
});

test.each(MANIFESTS.filter((manifest) => !is_brawler(manifest)))(
  '$id holds at most 110 MB of textures',
  ({ id, build }) => {
    const levels = build.level_folder ? list_files(file_of(build.level_folder), /\.tscn$/) : [];
    return expect_within_budget([[id, [build.scene, ...levels.map((name) => `${build.level_folder}/${name}`)]]]);
  },
);
