// What stands and hangs in the hall besides the games.
import { SHADOW, form, layers, listing, outlined, words } from '../code_city/districts/scenery/brush.ts';
import { board, bulb, bulb_frame, neon_line, neon_text, screen } from '../code_city/districts/scenery/lighting.ts';
import { sheen, slab } from '../code_city/districts/scenery/masonry.ts';
import { type Point, blob, box, curve, oval, poly, times } from '../kit/geometry.ts';
import { type Svg, at, clip, fill, glow, line } from '../kit/svg.ts';
import { AMBER, CYAN, LIME, PINK } from './colours.ts';

export const SIGN_SIZE: Point = [220, 200];

/** A picture of its own, so that the scene can make it flicker. */
export function carrot_sign(): Svg {
  const tube = (points: string): string => `M${curve(points).join('L')}`;
  const carrot = layers(
    neon_line(
      tube('-46,14! -10,-10 14,-17 24,-4 20,11 -8,15 -46,14!') + 'M-14 -6l4 8M2 14l-2 -9M4 -14l4 9',
      '#ff9420',
      2.6,
    ),
    neon_line(tube('25,-8 34,-22 46,-26') + tube('27,-5 42,-11 56,-9') + tube('27,-1 40,3 48,11'), LIME, 2.6),
  );
  const face = layers(
    board(-82, -66, 164, 138),
    at(-4, -26, carrot, 1.05, -6),
    neon_text('Free Play', 0, 30, 32, PINK, 'script'),
    words('NO TOKENS NEEDED', 0, 58, 11.5, AMBER),
  );
  return at(110, 100, face, 1, -4);
}

export const high_scores = (): Svg =>
  layers(
    board(-84, -22, 168, 132),
    neon_text('HIGH SCORES', 0, 6, 19, AMBER),
    screen(
      -72,
      18,
      144,
      80,
      '#2fae9a',
      listing(['1 HOP  65535', '2 DEV  32767', '3 BOT    404', '4 BUG    NaN'], -50, 35, 13.5, '#9dffd9'),
    ),
  );

/** An old machine against the back wall, standing on the origin. */
export const sleeping_machine = (colour: string): Svg =>
  layers(
    form(
      poly(
        '-42,0 -42,-84 -47,-88 -47,-100 -40,-110 -40,-176 -45,-182 -45,-208 45,-208 45,-182 40,-176 40,-110 47,-100 47,-88 42,-84 42,0',
        3,
      ),
      '#2a1f66',
    ),
    screen(-38, -203, 76, 18, colour, ''),
    screen(
      -32,
      -172,
      64,
      52,
      colour,
      layers(
        times(8, (index) => fill(box(-24 + (index % 4) * 13, -164 + Math.floor(index / 4) * 10, 9, 6, 2), colour, 0.8)),
      ),
    ),
    slab(-47, -102, 94, 14, '#41338f'),
    slab(-14, -66, 28, 38, '#1c1445', 0),
    [bulb(-6, -55, AMBER, 1.6), bulb(6, -55, AMBER, 1.6)],
  );

const rubber_duck = (colour: string): Svg =>
  layers(
    form(blob('-16,-8! -8,-4 4,-6 13,-2 12,8 0,11 -13,7'), colour, 4),
    outlined(blob('12,-15! 22,-13 20,-9 12,-9!'), '#ff7a3d'),
    form(oval(6, -13, 8.5), colour, 3),
    fill(oval(9, -15, 1.5, 2), '#170c2b'),
  );

/** A claw machine, standing on the origin. */
export function claw_machine(): Svg {
  const glass = box(-56, -252, 112, 138, 5);
  const ducks: [x: number, y: number, turn: number, colour: string][] = [
    [-30, -142, -14, '#ffd52e'],
    [26, -144, 16, '#ff8ad0'],
    [-42, -122, 8, '#7df3ff'],
    [-4, -125, -8, '#ffd52e'],
    [36, -122, 12, '#ffd52e'],
    [2, -186, 18, '#ffd52e'],
  ];
  const prizes = layers(
    fill(glass, '#2b1670'),
    glow(0, -210, 90, 100, PINK, 0.7),
    ducks.map(([x, y, turn, colour], index) => at(x, y, rubber_duck(colour), 1.1, turn, index % 3 === 1)),
    line('M4 -252v34m0 0q-24 6 -19 28m19 -28q24 6 19 28', '#140d33', 6),
    line('M4 -252v34m0 0q-24 6 -19 28m19 -28q24 6 19 28', '#c3d2f7', 3),
    outlined(oval(4, -219, 6), '#ff3d55'),
    sheen(-56, -252, 112, 138),
  );
  return layers(
    fill(oval(-4, 0, 84, 11), SHADOW, 0.7),
    form(box(-65, -266, 130, 266, 7), '#7a2a96', 9),
    outlined(glass, '#2b1670'),
    clip([glass], prizes),
    slab(-72, -304, 144, 44, '#1c1445', 5, 9),
    neon_text('DEBUG DUCKS', 0, -276, 16, AMBER),
    bulb_frame(-62, -301, 124, 38, PINK),
    slab(-70, -112, 140, 20, '#b13fb0', 6, 4),
    [outlined(oval(-30, -114, 6), '#ff3d55'), outlined(oval(28, -112, 9, 4), CYAN)],
    slab(-46, -70, 50, 46, '#170f38', 0, 5),
    words('PUSH', -21, -42, 11, '#8f86e6'),
    words('TELL IT\nYOUR\nBUG', 34, -58, 9, '#ffc2ec'),
  );
}
