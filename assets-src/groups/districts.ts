// The pictures that scenes/beatem_up/districts/*.tscn lay out.
import { type Job, picture } from '../../tools/assets/index.ts';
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
  layer_texture,
  layer_width,
} from '../code_city/districts/scenery/stage.ts';
import { room } from '../code_city/districts/scenery/street.ts';
import { SECURITY } from '../code_city/districts/security/index.ts';
import { type Svg, at } from '../kit/svg.ts';

const FOLDER = 'code-city-brawl/districts';
/** Sharp at 1920x1080 and when a cinematic pushes in. */
const SCALE = 1.5;
/** Keeps the widest layer under 4096 pixels, the most that every phone can load. */
const MIDDLE_SCALE = 1.125;

function layer(name: string, width: number, bottom: number, scale: number, draw: (width: number) => Svg): Job {
  const path = `${FOLDER}/${name}.webp`;
  return picture({
    path,
    size: [width + BLEED * 2, bottom + BLEED],
    scale,
    quality: 90,
    texture: layer_texture(path),
    draw: () => at(BLEED, BLEED, draw(width)),
  });
}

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
  layer(`${name}_sky`, layer_width(0.05), SKYLINE_BASE_Y, SCALE, district.sky),
  layer(`${name}_far`, layer_width(0.2), SKYLINE_BASE_Y, SCALE, district.far),
  layer(`${name}_middle`, layer_width(0.5), SKYLINE_BASE_Y, MIDDLE_SCALE, district.middle),
  ...[0, 1, 2].map((index) =>
    layer(`${name}_room_${index + 1}`, ROOM_WIDTH, SCREEN_HEIGHT + BLEED, SCALE, () => room(district, index)),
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
