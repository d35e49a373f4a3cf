// The Beat'em Up menu's backdrop and logo for Heroes vs. Villains, laid out as Code City's are.
import { layers, veil, wash } from '../code_city/districts/scenery/brush.ts';
import { PICKPOCKET_POSES, draw_pickpocket } from '../heroes_vs_villains/enemies/pickpocket.ts';
import { STOOL_PIGEON_POSES, draw_stool_pigeon } from '../heroes_vs_villains/enemies/stool_pigeon.ts';
import { bay } from '../heroes_vs_villains/story/bay.ts';
import { caped_hoppy, comic_sky, ground_shadow } from '../heroes_vs_villains/story/cast.ts';
import { parasol } from '../heroes_vs_villains/story/parasol.ts';
import { type Point, box, poly, star, times } from '../kit/geometry.ts';
import { INK } from '../kit/palette.ts';
import { type Svg, at, fill, inked, line } from '../kit/svg.ts';
import { impact } from './cabinets/beatem_up.ts';
import { HAYMAKER } from './cast.ts';
import { type Paint, block_letters } from './logo.ts';

const BLOW: Point = [915, 318];
/** The story's scenery is drawn 1600 wide. */
const STORY_SCALE = 0.8;
const DUSK = '#1c1a86';
const SUNSHINE: Paint = ['#fffbd0', '#ffd52e', '#ff8a1e', '#c42333'];
const GLOOM: Paint = ['#f3e2ff', '#c08bff', '#7a45e0', '#35207c'];

const promenade = (): Svg =>
  layers(
    wash(box(0, 596, 1280, 124), '#ffe2a8', '#e9a866'),
    times(13, (index) => line(`M${index * 130 - 140} 600L${index * 190 - 500} 720`, '#c07f4c', 2, 0.6)),
    times(9, (index) => inked(box(index * 150 - 30, 574, 150, 26, 3), '#fff3dc', 1.6)),
  );

export const heroes_poster = (): Svg =>
  layers(
    at(0, 0, layers(comic_sky(['#2596e0', '#8fdcf7', '#fff3c4'], '#1668c0', [1144, 398], 0.3), bay(620)), STORY_SCALE),
    at(640, 78, parasol(1, '#ffd75a', 0.6), 0.72, -8),
    promenade(),
    veil(poly('0,0 660,0 660,720 0,720'), DUSK, [0.9, 0.76, 0], true),
    ground_shadow(676, 660, 150),
    at(880, 172, draw_stool_pigeon(STOOL_PIGEON_POSES.hurt[0]), 1.5, -6, true),
    at(1000, 420, draw_pickpocket(PICKPOCKET_POSES.hurt[0]), 3.2, 14, true),
    at(...BLOW, impact(), 4.4),
    at(680, 612, caped_hoppy(HAYMAKER), 3.9, -14),
  );

export function heroes_logo(): Svg {
  const burst = star(0, 0, 112, 84, 14).map(([x, y]): Point => [x * 2.05, y * 0.94]);
  const title = layers(
    inked(burst, '#e8323f', 6),
    fill(
      burst.map(([x, y]): Point => [x * 0.84, y * 0.8]),
      '#1f7fe0',
    ),
    at(-34, -8, block_letters('HEROES', 84, SUNSHINE, 0)),
    at(4, 72, block_letters('VILLAINS', 76, GLOOM, 0)),
    at(
      176,
      -30,
      inked(star(0, 0, 44, 32, 10), '#ffffff', 4, INK) + at(0, 12, block_letters('VS', 36, SUNSHINE, 0)),
      1,
      12,
    ),
  );
  return at(250, 120, title, 1, -5);
}
