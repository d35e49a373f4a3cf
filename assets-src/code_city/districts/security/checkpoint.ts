// The CAPTCHA checkpoint, staffed by a robot in disguise.
import { blob, box, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, footing, form, layers, outlined, words } from '../scenery/brush.ts';
import { dish, hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { beam, board, bulb, neon_line, neon_text, screen } from '../scenery/lighting.ts';
import { recess, sheen, slab } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { BOARD, CORAL, CYAN, FROST, GREEN, PLATE, RIM, TRIM, YELLOW } from './colours.ts';
import { camera_mount, plating } from './hardware.ts';

const rabbit = (): Svg =>
  layers(
    [oval(0, 8, 11, 9), blob('-8,2 -11,-14 -6,-18 -2,0'), blob('2,0 6,-18 11,-14 8,2')].map((part) =>
      fill(part, FROST),
    ),
    [-4, 4].map((x) => fill(oval(x, 7, 1.5), BOARD)),
  );

const traffic_light = (): Svg =>
  layers(
    fill(box(-8, -17, 16, 34, 4), BOARD),
    [CORAL, YELLOW, GREEN].map((colour, index) => fill(oval(0, index * 10 - 10, 3.6), colour)),
  );

const carrot = (): Svg =>
  fill(blob('-14,15! 2,-9 10,-2'), '#ff9a4d') + line('M7 -7l2 -9m-2 9l9 -3m-9 3l7 -8', GREEN, 2.2);

function puzzle(): Svg {
  const pictures = [traffic_light, rabbit, carrot, carrot, traffic_light, rabbit, rabbit, carrot, traffic_light];
  const tiles = pictures.map((draw, index) =>
    at(
      66 + (index % 3) * 54,
      280 + Math.floor(index / 3) * 45,
      fill(box(-25, -21, 50, 42, 3), index % 2 ? '#1f7aa8' : '#18608f') + draw(),
    ),
  );
  return layers(
    rect(36, 226, 168, 29, '#2a8ad8'),
    words('select all squares with', 120, 238, 10.5, FROST, 'ui'),
    words('INTRUDERS', 120, 251, 12, '#ffffff'),
    tiles,
  );
}

const guard = (): Svg =>
  layers(
    form(blob('-34,62! -30,36 0,28 30,36 34,62!'), '#27407a'),
    line('M14 -24l6 -18', LINE, 2),
    fill(oval(20, -43, 3.5), CORAL),
    form(box(-22, -14, 44, 42, 7), '#6a7a9a', 6),
    [-9, 9].map((x) => outlined(oval(x, 1, 4.5), '#fff7c0')),
    at(0, 15, fill(blob('0,-3! 9,-5 17,0 24,-5! 18,7 7,6 0,2! -7,6 -18,7 -24,-5! -17,0 -9,-5'), '#3a1a20'), 1, 9),
    form(blob('-25,-11! -27,-26 0,-31 27,-26 25,-11!'), '#27407a', 4),
    outlined(box(-28, -13, 56, 5, 2), LINE),
  );

export const checkpoint = (): Landmark => ({
  paint: layers(
    flank(facet(420, 478, 0.78), 96, '#122a4a', RIM, '#3a9ab0', 1),
    plating(poly('-40,-40 250,-40 250,40 306,96 420,96 420,424 -40,424'), PLATE),
    pipe('M-40 70H190q20 0 20 -20V-40M-40 92H210q22 0 22 -22V-40', TRIM, 11),
    dish(368, 96, '#4a7aa8'),
    hazard_stripes(-40, 122, 464, 12),
    slab(22, 214, 196, 192, TRIM, 9, 10),
    hazard_stripes(-40, 410, 270, 13),
    footing(236, 436, 176),
    outlined(poly('396,268 424,258 420,420 392,434'), '#16304f'),
    form(poly('238,268 398,268 392,434 244,434', 4), '#2a5a78', 8),
    recess(box(256, 286, 124, 84, 8), '#3f7498', '#f0c860', at(316, 326, guard(), 0.86) + sheen(256, 286, 124, 84)),
    slab(228, 256, 200, 14, '#3f7498', 8, 5),
    slab(246, 372, 144, 8, '#3f7498'),
    notice('HUMAN ON DUTY', 318, 402, 112, '#9ab8c8', -2),
    camera_mount(440, 170),
  ),
  lamps: glow(200, 180, 290, 130, CYAN, 0.75) + glow(318, 330, 150, 110, YELLOW, 0.4),
  signs: layers(
    screen(34, 224, 172, 172, '#1a8ac0', puzzle()),
    board(26, 146, 380, 58, BOARD),
    neon_line('M44 160h30v30h-30z', CYAN, 1.6),
    neon_text("I'M NOT A ROBOT", 244, 186, 30, CYAN),
    beam(318, 272, 380, 80, YELLOW, 0.2),
    bulb(400, 249, YELLOW, 5),
  ),
  spills: [
    [120, 96, '#12a0f0'],
    [318, 70, '#f0b030', 0.8],
  ],
});

export const captcha_tick = (): Svg => neon_line('M-11 0l9 10l18 -26', GREEN, 3.4);
