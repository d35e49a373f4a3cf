// The Parasol has put out the sun, and the town queues for one minute of it.
import { layers, wash, words } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, oval, poly, star, stretch, times } from '../../../kit/geometry.ts';
import { GOLD, INK, RED, STEEL, TEAL, unshaded } from '../../../kit/palette.ts';
import { type Svg, at, clip, fade, fill, filter, glow, ramp } from '../../../kit/svg.ts';
import { FRAME, vignette } from '../../../code_city/story/atmosphere.ts';
import { inked_prop } from '../../../code_city/story/cast.ts';
import {
  BLUE,
  CREAM,
  LILAC,
  MINT,
  ORANGE,
  PAPER,
  PEN,
  PINK,
  PLUM,
  TOMATO,
  WOOD,
  YELLOW,
} from '../../districts/comic/colours.ts';
import { cloud } from '../../districts/comic/outdoors.ts';
import { halftone, rod, solid } from '../../districts/comic/pen.ts';
import { headline } from '../../districts/comic/signs.ts';
import { onlooker, top_hat } from '../../districts/comic/townsfolk.ts';
import { baron_brolly } from '../../bosses/baron_brolly/figure.ts';
import { STAND as BARON } from '../../bosses/baron_brolly/poses.ts';
import { boiler_belle } from '../../bosses/boiler_belle/figure.ts';
import { BELLE_POSES } from '../../bosses/boiler_belle/poses.ts';
import { coin } from '../../bosses/marks.ts';
import { piggy_banks } from '../../bosses/piggy_banks/figure.ts';
import { PIGGY_POSES } from '../../bosses/piggy_banks/poses.ts';
import { SUNLIT_RIM, reach } from '../../bosses/rig.ts';
import { sea, shore } from '../bay.ts';
import { VILLAIN_LINE } from '../cast.ts';
import { parasol } from '../parasol.ts';

const meter = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) => {
    figure.part(box(-3, -40, 6, 60), STEEL);
    figure.part(blob('-17,-56 -11,-72 0,-76 11,-72 17,-56 10,-32! -10,-32!'), TEAL, {
      shade: 4,
      inside() {
        figure.part(blob('-12,-56! -8,-68 0,-71 8,-68 12,-56!'), unshaded(PAPER), { shade: 0 });
        figure.flat(star(-4, -63, 5, 3, 8), GOLD[1]);
        figure.stroke('0,-56 7,-66', 2, RED[0], [1, 0.3]);
        figure.part(oval(0, -44, 6), GOLD, { inside: () => figure.flat(box(-1, -48, 2, 8), INK) });
      },
    });
  });

const tariff = (): Svg =>
  layers(
    rod('M-70 60V260M70 60V260', WOOD, 9),
    solid(box(-112, -46, 224, 110, 10), PLUM, 6),
    headline('DAYLIGHT', 0, 0, 44, YELLOW),
    words('1 COIN A MINUTE', 0, 28, 23, PAPER, 'title'),
    words('Shade is free', 0, 51, 15, LILAC, 'title'),
  );

const queue = (): Svg =>
  layers(
    at(40, 800, onlooker('bear', WOOD, BLUE, 'agog'), 3.1, -4),
    at(185, 790, onlooker('bird', MINT, TOMATO, 'agog'), 2.6, 3),
    at(320, 804, onlooker('cat', ORANGE, PLUM, 'agog'), 2.8, -3),
    at(450, 800, onlooker('mouse', LILAC, MINT, 'agog'), 2.2, 5),
  );

/** Turns daylight colours to those of the Parasol's shadow. `depth` runs from 0 to 1. */
function in_shade(depth: number, drawing: Svg): Svg {
  const [red, green, blue] = [0.62, 0.7, 0.42].map((loss) => 1 - loss * depth);
  return filter(
    `<feColorMatrix values="${red} 0 0 0 .03  0 ${green} 0 0 .01  0 0 ${blue} 0 .09  0 0 0 1 0"/>`,
    drawing,
  );
}

/** The last of the light, escaping round the canopy's edge. */
const corona = (): Svg =>
  glow(0, 0, 820, 420, '#ff6a5a', 0.85) +
  clip(
    [box(-600, -300, 1200, 325)],
    layers(
      ['#ff8a3d', '#ffd75a', '#fffbe0'].map((colour, ring) =>
        fill(stretch(star(0, 0, 1, 0.76 + ring * 0.07, 26), 500 - ring * 46, 205 - ring * 30), colour),
      ),
    ),
  );

const sea_wall = (): Svg =>
  layers(
    times(3, (row) =>
      layers(
        times(12, (index) =>
          solid(box(index * 150 - 20 - (row % 2) * 75, 756 + row * 54, 150, 54, 8), row ? '#3d2a80' : '#5a48a8', 6),
        ),
      ),
    ),
  );

const cashier = (): Svg =>
  piggy_banks({ ...PIGGY_POSES.idle[0], door: undefined, far: reach(70, -84, 1, 'open') }, VILLAIN_LINE);

const proprietor = (): Svg =>
  baron_brolly(
    1,
    { ...BARON, nod: -4, lean: -2, far: reach(68, -130, 1, 'open'), canopy: 'none', near: reach(-46, -84) },
    0.72,
  );

export const daylight_robbery = (): Svg =>
  layers(
    wash(FRAME, '#1c1248', '#4a2a8f', '#e8609c', '#e8609c'),
    fade(0.4, halftone(-20, 1640, 260, -10, '#140a38', 30)),
    cloud(130, 330, 420, '#6a4ab0', '#3d2a80', PEN) + cloud(1480, 330, 460, '#6a4ab0', '#3d2a80', PEN),
    at(722, 258, corona(), 1, -5),
    in_shade(1, sea(620) + shore(620)),
    at(710, 135, parasol(1, '#ffd75a', 0.6), 2.15, -5),
    at(215, 395, boiler_belle(BELLE_POSES.hover[0], 1.1), 1, 6),
    at(265, 480, tariff(), 1.45, -4),
    ramp(poly('684,430 704,430 700,770 490,770'), [
      [0, '#fffbe0', 0.95],
      [1, '#ffd75a', 0.8],
    ]),
    in_shade(0.45, at(0, -30, queue())),
    at(598, 768, onlooker('dog', CREAM, PINK, 'calm', top_hat()), 2.4),
    at(950, 845, cashier(), 1.7, 0, true),
    at(735, 770, meter(), 2.7, -3),
    layers(poly('800,640 806,596 770,545').map((place, index) => coin(place, 13, index % 2 ? 0.4 : 1))),
    sea_wall(),
    at(1400, 1010, proprietor(), 3.65, 0, true),
    vignette('#140a38', 0.5),
  );
