// The Beat'em Up menu's backdrop. The left third stays calm for the buttons, the lower right for the controls.
import { SHADOW, layers, veil, wash } from '../code_city/districts/scenery/brush.ts';
import { light } from '../code_city/districts/scenery/lighting.ts';
import { slab } from '../code_city/districts/scenery/masonry.ts';
import { skyline } from '../code_city/districts/scenery/skyline.ts';
import { draw_gremlin } from '../code_city/enemies/gremlin/drawing.ts';
import { GREMLIN_POSES } from '../code_city/enemies/gremlin/poses.ts';
import { draw_sprite } from '../code_city/enemies/sprite/drawing.ts';
import { SPRITE_POSES } from '../code_city/enemies/sprite/poses.ts';
import { Figure } from '../kit/figure.ts';
import { type Point, box, oval, polar, poly, times } from '../kit/geometry.ts';
import { BONE, INK } from '../kit/palette.ts';
import { type Svg, at, fill, glow, line, radial } from '../kit/svg.ts';
import { impact } from './cabinets/beatem_up.ts';
import { HAYMAKER, hoppy } from './cast.ts';
import { AMBER, CYAN, NIGHT, PINK } from './colours.ts';
import { city_view } from './hall.ts';

const BLOW: Point = [915, 318];
const NEAR_TOWERS = { colour: '#1f1558', edge: '#7a45c0', floor_height: 10, lights: ['#ffd9a0', '#9fd8ff', '#ff8ad0'] };

function key_cap(letter: string): Svg {
  const figure = new Figure(0.7);
  figure.part(box(-6, -6, 12, 12, 3), BONE, {
    shade: 2,
    inside: () => figure.text(letter, 0.5, 2.4, 8, INK, { font: 'mono' }),
  });
  return figure.svg();
}

const rays = (): Svg =>
  layers(
    times(18, (index) =>
      fill([[0, 0], polar(index * 20, 1100), polar(index * 20 + 5 + (index % 3) * 2, 1100)], '#ffd9f0', 0.07),
    ),
  );

export const brawl_poster = (): Svg =>
  layers(
    at(-260, 0, city_view(700, 128), 1.4),
    skyline(1280, [380, 480], [70, 120], NEAR_TOWERS, undefined, 620),
    at(...BLOW, rays()),
    wash(box(0, 590, 1280, 130), '#33277c', '#170f38'),
    times(9, (index) => slab(index * 150 - 30, 566, 148, 28, '#41338f')),
    times(13, (index) => line(`M${index * 130 - 140} 596L${index * 190 - 500} 720`, SHADOW, 1.5, 0.5)),
    light(glow(...BLOW, 420, 340, AMBER, 0.7) + glow(680, 640, 340, 70, PINK) + glow(560, 330, 220, 240, CYAN, 0.4)),
    radial(760, 330, 900, 560, [
      [0.55, NIGHT, 0],
      [1, NIGHT, 0.8],
    ]),
    veil(poly('0,0 620,0 620,720 0,720'), NIGHT, [0.8, 0.7, 0], true),
    fill(oval(676, 660, 150, 15), SHADOW, 0.6),
    at(1168, 222, draw_sprite(SPRITE_POSES.hurt[0], true), 1.7, 6),
    at(985, 385, draw_gremlin(GREMLIN_POSES.hurt[0], true), 3.3, 8),
    at(...BLOW, impact(), 4.4),
    at(680, 612, hoppy(HAYMAKER, 0.8), 3.9, -14),
    [at(880, 150, key_cap('$'), 2.6, -24), at(960, 84, key_cap('~'), 2, 30), at(1222, 268, key_cap(';'), 2.2, 14)],
  );
