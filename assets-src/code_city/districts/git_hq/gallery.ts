// The gallery of great commits.
import { blob, oval, poly, times } from '../../../kit/geometry.ts';
import { type Svg, at, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, outlined } from '../scenery/brush.ts';
import { beam, bulb, neon_text } from '../scenery/lighting.ts';
import { cornice } from '../scenery/masonry.ts';
import type { Landmark } from '../scenery/stage.ts';
import { balustrade, column, plinth, tablet } from './classical.ts';
import { EMBER, GOLD, MARBLE, WALL } from './colours.ts';

/** A stone bust, which looks more desperate as `despair` rises. */
function bust(despair: number): Svg {
  const stone = '#94709c';
  const tufts = times(5, (index) =>
    at(
      0,
      -46,
      form(blob(`-6,-12! 0,${-24 - despair * 5}! 6,-12!`), darker(stone, 0.25), 2),
      1,
      (index - 2) * (14 + despair * 6),
    ),
  );
  return layers(
    form(blob('-12,0! -14,-8! -30,-14! -24,-28 -7,-32! 7,-32! 24,-28 30,-14! 14,-8! 12,0!'), stone, 6),
    tufts,
    form(blob('-15,-52 0,-65 15,-52 12,-34 0,-27 -12,-34'), stone, 5),
    [-6, 6].map((x) => outlined(oval(x, -49, 1.4 + despair), '#e8d0e0')),
    line(`M-6 -37q6 ${5 - despair * 4} 12 0`, LINE, 1.6),
  );
}

export function gallery(): Landmark {
  const messages = ['fix', 'fix\nagain', 'really\nfix', 'please\nwork'];
  const stands = messages.map((_, index) => 62 + index * 108);
  return {
    paint: layers(
      balustrade(-10, 520),
      times(5, (index) => column(8 + index * 108, 200, 424, 13, WALL)),
      form(poly('-14,166 400,166 416,178 408,186 452,192 456,202 -14,202'), darker(MARBLE, 0.2), 7),
      cornice(-22, 154, 400, MARBLE),
      messages.map(
        (message, index) => plinth(stands[index], 362, 62, message) + at(stands[index], 358, bust(index), 1.12),
      ),
    ),
    lamps: layers(stands.map((x) => glow(x, 300, 80, 130, EMBER, 0.7))),
    signs: layers(
      stands.map((x) => beam(x, 206, 400, 52, GOLD, 0.3) + bulb(x, 205, GOLD)),
      tablet(150, 150, 148, 44),
      neon_text('git log', 224, 180, 24, GOLD, 'mono'),
    ),
    spills: stands.map((x) => [x, 30, EMBER, 0.55]),
  };
}
