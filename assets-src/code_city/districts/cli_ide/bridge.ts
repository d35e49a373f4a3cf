// The bridge over the CI pipeline, with bags of garbage on it.
import { blob, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, glow, line, rect } from '../../../kit/svg.ts';
import { LINE, footing, layers, outlined, veil, words } from '../scenery/brush.ts';
import { cable, lamp_post, railing, street_light, string_of_bulbs } from '../scenery/fittings.ts';
import { slab } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { AMBER, CYAN, IRON, PARAPET, PINK, RIM } from './colours.ts';

export function rubbish_bag(x: number, scale: number): Svg {
  const bag = outlined(blob('-20,0! -22,-16 -8,-31 -3,-33! -9,-42! 7,-41! 3,-33! 18,-23 22,0!'), '#241e5a');
  return at(x, 446, bag + line('M4 -28q11 5 13 17M-4 -28q-4 6 -4 12', '#5f58ad', 1.6), scale);
}

function dumpster(): Svg {
  const front = poly('12,388 112,388 107,442 18,442', 3);
  return layers(
    footing(10, 446, 150),
    outlined(poly('108,390 124,378 122,432 106,442'), '#163a58'),
    outlined(front, '#1d5068'),
    veil(front, LINE, [0.5, 0, 0.1, 0.25, 0.4]),
    ['8,388 60,388 75,373 24,373', '62,384 114,382 128,364 77,365'].map((lid) => outlined(poly(lid, 2), '#2b6a85')),
    slab(7, 386, 109, 7, '#2b6a85', 3),
    [20, 100].map((x) => rect(x, 396, 4, 42, LINE, 0.3)),
    words('GARBAGE', 62, 414, 13, '#5aa0b0'),
    words('COLLECTOR', 62, 427, 10.4, '#5aa0b0'),
    [26, 98].map((x) => outlined(oval(x, 443, 5), '#241e5a')),
  );
}

export const bridge = (): Landmark => ({
  paint: layers(
    railing(4, 424, PARAPET, RIM),
    lamp_post(408, IRON),
    dumpster(),
    rubbish_bag(140, 0.95),
    rubbish_bag(166, 0.7),
    cable(50, 20, 712, 10, 20, 1.5),
  ),
  lamps: glow(360, 380, 130, 110, AMBER, 0.5),
  signs: string_of_bulbs(50, 306, 358, 28, [PINK, CYAN, AMBER]) + street_light(408, '#ffc880'),
  spills: [
    [210, 80, '#f06ac8', 0.7],
    [360, 34, '#ffb060'],
  ],
});
