// Dead Code Alley, and the launderette on its corner.
import { box, oval, poly, times } from '../../kit/geometry.ts';
import { type Svg, at, fade, fill, glow, line, rect } from '../../kit/svg.ts';
import { LINE, darker, graffiti, layers, outlined, veil, wash, words } from '../scenery/brush.ts';
import { air_conditioner, cable, hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { beam, board, bulb, neon_line, neon_text } from '../scenery/lighting.ts';
import { cornice, pane, recess, sheen, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { rubbish_bag } from './bridge.ts';
import { AMBER, CYAN, IRON, PINK, RIM } from './colours.ts';

const MINT = '#5affd0';

function washing(x: number, y: number, scale: number): Svg {
  const shirt = poly('-9,0 9,0 20,9 15,16 10,12 11,36 -11,36 -10,12 -15,16 -20,9', 2);
  const shirts = ['#a8508a', '#4a78b8', '#8a80b8', '#b87a55'].map((colour, index) =>
    at(
      -72 + index * 48,
      index % 3 ? 13 : 7,
      outlined(shirt, colour) + words('{}<>'[index], 0, 26, 15, darker(colour, 0.6), 'mono'),
      1,
      6 - index * 4,
    ),
  );
  return at(x, y, layers(cable(-112, 0, 112, 0, 14, 1.4), shirts), scale);
}

function fire_escape(): Svg {
  const landings = [70, 170].map((y) =>
    layers(
      line(`M14 ${y - 26}h96${times(9, (index) => `M${14 + index * 12} ${y - 26}v26`).join('')}`, LINE, 2),
      slab(10, y, 104, 6, IRON),
    ),
  );
  return layers(
    pipe('M26 168L96 76M26 68L96 -30', IRON, 5),
    landings,
    line(`M84 176v70m18 0v-70${times(6, (index) => `M84 ${186 + index * 11}h18`).join('')}`, LINE, 2.2),
  );
}

export const dead_code_alley = (): Landmark => ({
  paint: layers(
    wash(poly('128,426 230,366 290,366 392,426'), '#8a48a8', '#241c58'),
    flank(facet(128, 230, 0.44), -60, '#1e1450', RIM, '#8a4070', 4),
    flank(facet(392, 290, 0.44), -20, '#2c1c60', RIM, '#b07850', 4),
    [washing(260, 196, 0.62), washing(260, 104, 1)],
    wall(0, -40, 128, '#43265e'),
    [pane(36, 10, 50, 56, '#553a80'), pane(36, 108, 50, 56, '#553a80', '#c45a9a')],
    fire_escape(),
    fade(0.75, at(62, 310, graffiti('TEMP\nFIX\n1998', 27, '#48c0b8'), 1, -7)),
    pipe('M200 424l12 -50l12 50M296 424l12 -50l12 50', IRON, 4),
    hazard_stripes(186, 378, 148, 14, '#8a7ab0'),
    notice('UNREACHABLE', 260, 404, 96, '#a88a5a', -3),
    [rubbish_bag(140, 0.9), rubbish_bag(164, 0.6)],
    line('M128 262h36', LINE, 3),
  ),
  lamps: glow(260, 350, 110, 110, PINK, 0.5) + glow(64, 270, 100, 100, AMBER, 0.45),
  signs: layers(
    slab(132, 264, 94, 34, '#1c4a58', 4, 5),
    words('DEAD CODE\nALLEY', 179, 279, 11, '#b8f0e8'),
    beam(50, 244, 430, 70, AMBER),
    bulb(50, 244, AMBER, 4),
  ),
  spills: [[260, 60, '#f06ac8', 0.8]],
});

const washer = (x: number): Svg =>
  layers(
    slab(x - 33, 322, 66, 78, '#7a9cc0', 0, 5),
    rect(x - 26, 329, 24, 5, LINE, 0.6),
    fill(oval(x + 22, 332, 3), LINE, 0.6),
    outlined(oval(x, 366, 25), '#a8c8e0'),
    outlined(oval(x, 366, 19), '#14305e'),
  );

export function laundry(): Landmark {
  const trim = '#2f6a85';
  const interior = layers(
    rect(20, 286, 250, 4, '#e0fff4', 0.8),
    [68, 142, 216].map(washer),
    words('LOADING...', 142, 312, 13, '#0e3a50'),
    sheen(20, 274, 250, 128),
  );
  return {
    paint: layers(
      flank(facet(372, 420, 0.8), 40, '#182c58', RIM, '#256a78', 1),
      wall(0, 40, 372, '#1f4468'),
      cornice(-8, 28, 388, trim),
      ['', '#e08a55', '', '#7a5ad0'].map((lamp, index) => pane(26 + index * 88, 72, 52, 60, trim, lamp)),
      air_conditioner(198, 116),
      pipe('M60 28V-4q0 -12 14 -12h16', '#43508f', 14),
      recess(box(24, 274, 244, 128, 8), trim, '#48c4b8', interior),
      recess(box(292, 274, 60, 150, 4), trim, '#2f8a98', notice('WASH\nLINT\nREPEAT', 319, 326, 46, '#b8e0d8', -4, 10)),
      times(10, (index) => slab(18 + index * 26, 409, 25, 14, index % 2 ? '#2f6a85' : '#1c2c60', 0)),
      slab(-4, 250, 380, 13, trim, 10),
      veil(box(0, 42, 372, 60), LINE, [0.4, 0]),
    ),
    lamps: glow(186, 206, 260, 120, MINT, 0.65),
    signs: layers(
      board(22, 168, 328, 72, '#0c1838'),
      neon_text('D.R.Y.', 148, 212, 36, MINT),
      neon_text('Cleaners', 278, 211, 27, PINK, 'script'),
      words('we never repeat ourselves. never.', 210, 231, 12, '#c4fff0', 'ui'),
      neon_line('M58 196q0 -6 4 -8q5 -6 -2 -9q-5 -1 -6 3M58 196l-24 20h48z', CYAN, 1.4),
    ),
    spills: [[146, 120, '#2fd9b0']],
  };
}

/** What turns in each washing machine. */
export const spinner = (): Svg =>
  layers(times(8, (index, share) => at(0, 0, line('M0 -7v-7', '#c4fff0', 3.4, 0.15 + share * 0.85), 1, index * 45)));
