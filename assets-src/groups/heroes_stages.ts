// The pictures that the three stages of Heroes vs. Villains lay out, in scenes/beatem_up/scenery/.
import { BACKDROP_TEXTURE, type Job, type PictureSpec, picture } from '../../tools/assets/index.ts';
import { BLEED, type Piece, ROOM_WIDTH, SCREEN_HEIGHT, layer_width } from '../code_city/districts/scenery/stage.ts';
import { type Backdrop, type Stage, room } from '../heroes_vs_villains/districts/comic/stage.ts';
import { NOON_EXPRESS } from '../heroes_vs_villains/districts/noon_express/index.ts';
import { PARASOL } from '../heroes_vs_villains/districts/parasol/index.ts';
import { SUNNYSIDE } from '../heroes_vs_villains/districts/sunnyside/index.ts';
import { type Svg, at } from '../kit/svg.ts';

const FOLDER = 'heroes-vs-villains/stages';
/** Sharp at 1920x1080 and when a cinematic pushes in. */
const SCALE = 1.5;
/** The most that every phone can load. */
const WIDEST_PICTURE = 4096;
const BACKDROP_BOTTOM = 448;

/** S3TC would show in a sky's gradient and round its sun, so a sky stays a lossy WebP. */
const storage_of = (path: string): Partial<PictureSpec> =>
  path.endsWith('_sky.webp') ? { quality: 82 } : { texture: BACKDROP_TEXTURE };

function layer(path: string, width: number, bottom: number, draw: (width: number) => Svg): Job {
  const full_width = width + BLEED * 2;
  const scale = Math.min(SCALE, Math.floor((WIDEST_PICTURE / full_width) * 16) / 16);
  const size: [number, number] = [full_width, bottom + BLEED];
  return picture({
    path,
    size,
    scale,
    ...storage_of(path),
    draw: () => at(BLEED, BLEED, draw(width)),
  });
}

function backdrop(path: string, spec: Backdrop): Job {
  if ('scroll_rate' in spec) return layer(path, layer_width(spec.scroll_rate), BACKDROP_BOTTOM, spec.draw);
  const { tile_width, top, bottom, draw } = spec;
  const size: [number, number] = [tile_width, bottom - top];
  return picture({
    path,
    size,
    scale: SCALE,
    ...storage_of(path),
    draw: () => at(0, -top, draw(tile_width)),
  });
}

const piece = (path: string, [width, height, draw]: Piece): Job =>
  picture({ path, size: [width, height], scale: SCALE, draw: () => at(width / 2, height / 2, draw()) });

function stage_jobs(name: string, stage: Stage): Job[] {
  const path_of = (part: string): string => `${FOLDER}/${name}_${part}.webp`;
  return [
    ...Object.entries(stage.backdrops).map(([part, spec]) => backdrop(path_of(part), spec)),
    ...[0, 1, 2].map((index) =>
      layer(path_of(`room_${index + 1}`), ROOM_WIDTH, SCREEN_HEIGHT + BLEED, () => room(stage, index)),
    ),
    ...Object.entries(stage.pieces).map(([part, spec]) => piece(path_of(part), spec)),
  ];
}

export const JOBS: Job[] = [
  ...stage_jobs('sunnyside', SUNNYSIDE),
  ...stage_jobs('noon_express', NOON_EXPRESS),
  ...stage_jobs('parasol', PARASOL),
];
