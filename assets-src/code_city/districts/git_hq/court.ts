// The Court of Blame.
import { blob, box, oval, poly } from '../../../kit/geometry.ts';
import { type Svg, at, glow, line } from '../../../kit/svg.ts';
import { LINE, darker, form, layers, listing, outlined, words } from '../scenery/brush.ts';
import { pipe } from '../scenery/fittings.ts';
import { neon_text, screen } from '../scenery/lighting.ts';
import { ASHLAR, arch, cornice, recess, slab, steps, stonework, wall } from '../scenery/masonry.ts';
import { facet } from '../scenery/perspective.ts';
import type { Landmark } from '../scenery/stage.ts';
import { column, tablet, veins } from './classical.ts';
import { BRASS, EMBER, GOLD, MARBLE, MINT, RIM, WALL } from './colours.ts';

/** A hand that points right. */
const accusing_hand = (): Svg =>
  layers(
    form(
      blob('-26,-12! -8,-18 40,-17 46,-12 40,-7 10,-6! 14,0 10,4! 11,10 5,12! 2,18 -14,17 -26,11!'),
      BRASS,
      5,
      line('M10 -6H-2M10 4H-2M5 12H-3', LINE, 1.2),
    ),
    slab(-38, -16, 14, 31, darker(BRASS, 0.3), 0),
  );

function side_colonnade(): Svg {
  const side = facet(470, 556, 0.66);
  return layers(
    outlined(side(box(0, 150, 1, 274)), '#2a1234'),
    [0.86, 0.54, 0.2].map((depth) => form(side(box(depth, 186, 0.14, 226)), darker(MARBLE, 0.25), 6)),
    outlined(side(box(0, 140, 1, 48)), darker(MARBLE, 0.35)),
    outlined(poly(`250,52 300,70 ${side([[1, 140]])[0]} 484,138`), '#6a2a44'),
    line(`M300 70L${side([[1, 140]])[0]}`, RIM, 2),
  );
}

export function court(): Landmark {
  const verdict = layers(
    words('WHO WROTE THIS?!', 250, 268, 14, GOLD, 'mono'),
    listing(['e4d1 (you) hack()', '9b0c (you) // later', '77af (you) sleep(5)'], 177, 294, 12.5, '#7af0c0'),
    words('oh.', 250, 366, 22, '#ff9aa8', 'mono'),
  );
  return {
    paint: layers(
      side_colonnade(),
      wall(30, 170, 440, '#34183c', ASHLAR),
      [88, 412].map((x) => recess(arch(x, 252, 40, 390), WALL, '#f09050')),
      slab(158, 240, 184, 150, BRASS, 6, 6),
      steps(26, 440, 448, 4, darker(MARBLE, 0.15)),
      [46, 130, 370, 454].map((x) => column(x, 196, 400, 18)),
      slab(16, 146, 468, 52, darker(MARBLE, 0.12), 12),
      veins(16, 146, 450, 10),
      stonework(poly('10,138 250,54 490,138'), WALL),
      pipe('M4 138L250 52L496 138', MARBLE, 11),
      cornice(0, 134, 500, MARBLE),
      [at(186, 113, accusing_hand(), 0.8), at(314, 113, accusing_hand(), 0.8, 0, true)],
      form(oval(250, 102, 22), BRASS, 5),
      words('YOU', 250, 107, 13, '#3a1430'),
      form(blob('236,48! 240,28 250,16! 260,28 264,48!'), BRASS, 4),
    ),
    lamps: glow(250, 150, 300, 130, EMBER, 0.7) + glow(250, 330, 200, 120, MINT, 0.55),
    signs: layers(
      tablet(78, 156, 344, 52),
      neon_text('COURT OF BLAME', 250, 193, 30, EMBER),
      screen(165, 247, 170, 136, '#14a878', verdict),
    ),
    spills: [
      [250, 96, '#2fc890', 0.9],
      [88, 30, EMBER, 0.6],
      [412, 30, EMBER, 0.6],
    ],
  };
}
