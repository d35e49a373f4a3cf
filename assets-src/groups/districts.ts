// The pictures that scenes/beatem_up/scenery/*.tscn lay out.
import { BACKDROP_TEXTURE, type Job, type PictureSpec, SCENERY_TEXTURE, picture } from '../../tools/assets/index.ts';
import { CLI_IDE } from '../code_city/districts/cli_ide/index.ts';
import { GIT_HQ } from '../code_city/districts/git_hq/index.ts';
import { raindrop, searchlight, soft_dot } from '../code_city/districts/scenery/lighting.ts';
import { SKYLINE_BASE_Y } from '../code_city/districts/scenery/skyline.ts';
import {
  BLEED,
  type District,
  type Piece,
  ROOM_WIDTH,
  SCREEN_HEIGHT,
  layer_width,
} from '../code_city/districts/scenery/stage.ts';
import { room } from '../code_city/districts/scenery/street.ts';
import { SECURITY } from '../code_city/districts/security/index.ts';
import { type Svg, at } from '../kit/svg.ts';

const FOLDER = 'code-city-brawl/districts';
/** Sharp at 1920x1080 and when a cinematic pushes in. */
const SCALE = 1.5;

type Storage = Pick<PictureSpec, 'scale' | 'quality' | 'texture'>;

/** S3TC would show in a sky's gradient and round its sun, and Git HQ has no room for an uncompressed one. */
const SKY: Storage = {
  scale: SCALE,
  quality: 90,
  texture: { gpu_compression: 'basis', basis_level: 1, fix_alpha_border: false },
};
const FAR: Storage = { scale: SCALE, texture: BACKDROP_TEXTURE };
/** Its scale keeps the widest layer under 4096 pixels, the most that every phone can load. */
const MIDDLE: Storage = { scale: 1.125, texture: BACKDROP_TEXTURE };
/** Lossless, a room's glows would take over a megabyte of the repository. */
const ROOM: Storage = { scale: SCALE, quality: 90, texture: SCENERY_TEXTURE };

const layer = (name: string, width: number, bottom: number, storage: Storage, draw: (width: number) => Svg): Job =>
  picture({
    path: `${FOLDER}/${name}.webp`,
    size: [width + BLEED * 2, bottom + BLEED],
    ...storage,
    draw: () => at(BLEED, BLEED, draw(width)),
  });

const pieces = (prefix: string, named: Record<string, Piece>): Job[] =>
  Object.entries(named).map(([name, [width, height, draw]]) =>
    picture({
      path: `${FOLDER}/${prefix}_${name}.webp`,
      size: [width, height],
      scale: SCALE,
      draw: () => at(width / 2, height / 2, draw()),
    }),
  );

const district_jobs = (name: string, district: District): Job[] => [
  layer(`${name}_sky`, layer_width(0.05), SKYLINE_BASE_Y, SKY, district.sky),
  layer(`${name}_far`, layer_width(0.2), SKYLINE_BASE_Y, FAR, district.far),
  layer(`${name}_middle`, layer_width(0.5), SKYLINE_BASE_Y, MIDDLE, district.middle),
  ...[0, 1, 2].map((index) =>
    layer(`${name}_room_${index + 1}`, ROOM_WIDTH, SCREEN_HEIGHT + BLEED, ROOM, () => room(district, index)),
  ),
  ...pieces(name, district.pieces),
];

export const JOBS: Job[] = [
  ...district_jobs('cli_ide', CLI_IDE),
  ...district_jobs('security', SECURITY),
  ...district_jobs('git_hq', GIT_HQ),
  ...pieces('shared', {
    dot: [64, 64, soft_dot],
    raindrop: [4, 32, raindrop],
    searchlight: [148, 512, () => searchlight('#ffffff')],
  }),
];
