// Dead Code Alley.
import { poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, fade, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, graffiti, layers, outlined, wash, words } from '../scenery/brush.ts';
import { cable, hazard_stripes, notice, pipe } from '../scenery/fittings.ts';
import { beam, bulb } from '../scenery/lighting.ts';
import { pane, slab, wall } from '../scenery/masonry.ts';
import { facet, flank } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { rubbish_bag } from './bridge.ts';
import { AMBER, IRON, PINK, RIM } from './colours.ts';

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
    wash(poly('110,426 220,366 300,366 410,426'), '#8a48a8', '#241c58'),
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
