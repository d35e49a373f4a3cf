// The Platformer's pictures, and the tile set that its levels are painted with.
import {
  type Clip,
  type Job,
  type PictureSpec,
  BACKDROP_TEXTURE,
  grid_sheet,
  picture,
  sheet,
  text_file,
} from '../../tools/assets/index.ts';
import { dust, landing, poof, spark } from '../code_city/effects/impacts.ts';
import { sparkle } from '../code_city/effects/lights.ts';
import { drawn_clips } from '../hoppy/frames.ts';
import { still } from '../hoppy/pose.ts';
import { HOPPY_HEIGHT } from '../hoppy/poses/standing.ts';
import { type Point, times } from '../kit/geometry.ts';
import { type Svg, at } from '../kit/svg.ts';
import { CASTLE_SIZE, HOURS, castle, ramparts, vaults } from '../platformer/castle.ts';
import { STRIP_WIDTH, clouds, hills, moon, mountains, stars, sun, wood } from '../platformer/country.ts';
import { bat, goblin, goblin_flat, guard, toad, toad_flat } from '../platformer/foes.ts';
import { SKID, TUCK } from '../platformer/hoppy.ts';
import { SCENERY, SCENERY_CELL } from '../platformer/scenery.ts';
import * as things from '../platformer/things.ts';
import { BAKED_SCALE, SCENERY_COLUMNS, tile_set } from '../platformer/tile_set.ts';
import * as tiles from '../platformer/tiles.ts';
import { LOGO_SIZE, logo, poster_hoppy } from '../platformer/title.ts';

const FOLDER = 'platformer';

const cycle = (count: number, fps: number, draw: (phase: number) => Svg): Clip => ({
  fps,
  loop: true,
  frames: times(count, (index) => () => draw(index / count)),
});
const burst = (count: number, draw: (age: number) => Svg): Clip => ({ ...cycle(count, 20, draw), loop: false });
const poses = (...frames: (() => Svg)[]): Clip => ({ frames });

/** One sheet, so that everything in a level is drawn in one batch. A kind's clip has its name. */
const THINGS: Record<string, Clip> = {
  goblin: cycle(6, 10, goblin),
  goblin_flat: poses(goblin_flat),
  guard: cycle(6, 8, guard),
  toad: poses(...[0, -1, 1, 0.3].map((stretch) => () => toad(stretch))),
  toad_flat: poses(toad_flat),
  bat: cycle(5, 14, (phase) => bat(phase)),
  bat_flat: poses(() => bat(0, true)),
  coin: cycle(6, 10, things.coin),
  gem: cycle(6, 8, things.gem),
  carrot: poses(things.carrot),
  spikes: poses(things.spikes),
  mace: poses(things.mace),
  ember: cycle(3, 12, things.ember),
  ferry: poses(things.ferry),
  lift: poses(things.lift),
  crumble: poses(things.crumble),
  spring: poses(...[0, 1, -0.7, 0.35].map((press) => () => things.spring(press))),
  checkpoint: poses(things.checkpoint_down),
  checkpoint_up: cycle(4, 8, things.checkpoint_up),
  goal: cycle(4, 8, things.goal),
  track: poses(things.track_dot),
  chip: poses(things.chip),
  droplet: poses(things.droplet),
  dust: burst(5, dust),
  landing: burst(5, landing),
  poof: burst(5, poof),
  spark: burst(4, spark),
  sparkle: burst(5, sparkle),
};

const backdrop = (name: string, size: Point, draw: () => Svg, options: Partial<PictureSpec> = {}): Job =>
  picture({ path: `${FOLDER}/backdrops/${name}.webp`, size, quality: 82, draw, ...options });

const strip = (name: string, height: number, draw: (height: number) => Svg): Job =>
  backdrop(name, [STRIP_WIDTH, height], () => draw(height), { quality: undefined, texture: BACKDROP_TEXTURE });

const piece = (name: string, size: Point, draw: () => Svg): Job =>
  picture({ path: `${FOLDER}/${name}.webp`, size, scale: 2, quality: 90, draw });

export const JOBS: Job[] = [
  sheet({
    path: `${FOLDER}/hoppy_tricks`,
    cell: [224, 160],
    pivot: [112, 140],
    height: HOPPY_HEIGHT,
    clips: drawn_clips({ skid: still(SKID), tuck: still(TUCK) }),
  }),
  sheet({ path: `${FOLDER}/things`, cell: [280, 400], pivot: [140, 310], clips: THINGS }),
  grid_sheet({
    path: `${FOLDER}/tiles.png`,
    cell: [tiles.TILE + 2 * tiles.BLEED, tiles.TILE + 2 * tiles.BLEED],
    pivot: [tiles.BLEED, tiles.BLEED],
    columns: tiles.ATLAS_COLUMNS,
    scale: BAKED_SCALE,
    frames: [
      ...tiles.GROUNDS.flatMap((ground) =>
        tiles.JOINS.map((joins, seed) => () => tiles.in_cell(tiles.ground_tile(ground, joins, seed))),
      ),
      ...tiles.LEDGE_JOINS.map((joins) => () => tiles.in_cell(tiles.ledge_tile(joins))),
    ],
  }),
  grid_sheet({
    path: `${FOLDER}/scenery.png`,
    cell: SCENERY_CELL,
    pivot: [SCENERY_CELL[0] / 2, SCENERY_CELL[1] - 8],
    columns: SCENERY_COLUMNS,
    scale: BAKED_SCALE,
    frames: Object.values(SCENERY),
  }),
  text_file(`${FOLDER}/tile_set.tres`, () => tile_set(FOLDER)),
  piece('water', [128, 96], () => things.liquid(['#e6fbff', '#3fb8f0', '#2452b8'])),
  piece('lava', [128, 96], () => things.liquid(['#fff08a', '#ff8a1f', '#d9243f'])),
  piece('halo', [120, 120], () => at(60, 60, things.halo())),
  piece('signboard', [256, 144], () => at(128, 140, things.signboard())),
  piece('hud_coin', [44, 44], () => at(22, 48, things.coin(0))),
  piece('hud_gem', [58, 58], () => at(29, 57, things.gem(0))),
  piece('hud_no_gem', [58, 58], () => at(29, 57, things.no_gem())),
  piece('logo', LOGO_SIZE, logo),
  piece('poster_hoppy', [320, 350], poster_hoppy),
  backdrop('sun', [400, 400], sun),
  backdrop('moon', [400, 400], moon),
  backdrop('vaults', [960, 720], () => vaults(960, 720), { opaque: true }),
  ...Object.entries(HOURS).map(([name, hour]) => backdrop(`castle_${name}`, CASTLE_SIZE, () => castle(hour))),
  strip('clouds', 300, clouds),
  strip('stars', 600, stars),
  strip('mountains', 480, mountains),
  strip('hills_far', 380, (height) => hills(height, 0)),
  strip('hills_near', 340, (height) => hills(height, 1)),
  strip('wood_far', 860, (height) => wood(height, 0)),
  strip('wood_near', 900, (height) => wood(height, 1)),
  strip('ramparts_sunset', 520, (height) => ramparts(STRIP_WIDTH, height, HOURS.sunset)),
  strip('ramparts_night', 520, (height) => ramparts(STRIP_WIDTH, height, HOURS.night)),
];
