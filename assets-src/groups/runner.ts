// The Runner's pictures. Its music and sounds are with the others.
import { BACKDROP_TEXTURE, type Clip, type Job, picture, sheet } from '../../tools/assets/index.ts';
import { drawn_clips } from '../hoppy/frames.ts';
import { looping } from '../hoppy/pose.ts';
import { times } from '../kit/geometry.ts';
import { at } from '../kit/svg.ts';
import { CANYON } from '../runner/canyon.ts';
import { HOLLOW } from '../runner/hollow.ts';
import { LAYERS, type Landscape, type LayerName } from '../runner/landscape.ts';
import { MEADOW } from '../runner/meadow.ts';
import { type Drawing, OBSTACLES, inked_piece } from '../runner/obstacles.ts';
import { RIDE, SLIDE } from '../runner/poses.ts';
import { logo, poster } from '../runner/poster.ts';
import { POWERS, coin, flag, gate, rocket } from '../runner/prizes.ts';

const LANDSCAPES: Record<string, Landscape> = { meadow: MEADOW, canyon: CANYON, hollow: HOLLOW };
const QUALITY = 84;
const FRAME_COUNTS: Record<string, number> = { flier: 4 };

const clip_of = (draw: Drawing, count = 1): Clip => ({
  fps: 12,
  loop: true,
  frames: times(count, (frame) => () => inked_piece(draw, frame / count)),
});

const landscape_jobs = ([biome, landscape]: [string, Landscape]): Job[] => [
  picture({
    path: `runner/${biome}_sky.webp`,
    size: [1280, 720],
    quality: 90,
    opaque: true,
    draw: () => landscape.sky(1280),
  }),
  ...Object.entries(LAYERS).map(([layer, { width, top, bottom }]) =>
    picture({
      path: `runner/${biome}_${layer}.webp`,
      size: [width, bottom - top],
      ...(layer === 'ground' ? { scale: 1.5, quality: QUALITY } : { texture: BACKDROP_TEXTURE }),
      draw: () => at(0, -top, landscape[layer as LayerName](width)),
    }),
  ),
];

const obstacle_clips = Object.entries(OBSTACLES).flatMap(([biome, set]) =>
  Object.entries(set).map(([name, draw]) => [`${biome}_${name}`, clip_of(draw, FRAME_COUNTS[name])]),
);

export const JOBS: Job[] = [
  ...Object.entries(LANDSCAPES).flatMap(landscape_jobs),
  sheet({
    path: 'runner/pieces',
    cell: [400, 800],
    pivot: [200, 620],
    scale: 1.5,
    clips: { ...Object.fromEntries(obstacle_clips), gate: clip_of(gate), flag: clip_of(flag, 4) },
  }),
  sheet({
    path: 'runner/prizes',
    cell: [360, 140],
    pivot: [180, 70],
    scale: 1.5,
    full_colour: true,
    clips: {
      coin: clip_of(coin, 6),
      ride: clip_of(rocket, 3),
      ...Object.fromEntries(Object.entries(POWERS).map(([name, draw]) => [name, clip_of(draw)])),
    },
  }),
  // The cell and pivot are those of his other sheets, so one sprite shows them all.
  sheet({
    path: 'runner/hoppy',
    cell: [224, 160],
    pivot: [112, 140],
    clips: drawn_clips({ slide: looping(14, SLIDE), ride: looping(14, RIDE) }),
  }),
  picture({ path: 'runner/poster.webp', size: [1280, 720], quality: QUALITY, opaque: true, draw: poster }),
  picture({ path: 'runner/logo.png', size: [480, 176], scale: 1.5, draw: logo }),
];
