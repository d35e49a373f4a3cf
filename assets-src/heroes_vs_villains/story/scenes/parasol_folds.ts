// One last punch: the cage flies open, the Parasol folds, and the sun is out.
import { layers } from '../../../code_city/districts/scenery/brush.ts';
import { EARS } from '../../../hoppy/ears.ts';
import { type Pose, SCARF, fist, shoe } from '../../../hoppy/pose.ts';
import { curve, poly, star, stretch, tube } from '../../../kit/geometry.ts';
import { type Svg, at, fill, glow, inked } from '../../../kit/svg.ts';
import { sparks } from '../../../code_city/story/atmosphere.ts';
import { PAPER, PEN, TOMATO, YELLOW } from '../../districts/comic/colours.ts';
import { cloud } from '../../districts/comic/outdoors.ts';
import { headline } from '../../districts/comic/signs.ts';
import { baron_brolly } from '../../bosses/baron_brolly/figure.ts';
import { TOPPLING } from '../../bosses/baron_brolly/poses.ts';
import { SOOT, coin, puff } from '../../bosses/marks.ts';
import { bay } from '../bay.ts';
import { VILLAIN_LINE, caped_hoppy, comic_sky, smiling_sun } from '../cast.ts';
import { parasol } from '../parasol.ts';

const FLYING_PUNCH: Pose = {
  hip: [-8, -36],
  neck: [5, -53],
  arch: 3,
  face: 'shout',
  head_tilt: -4,
  near_hand: fist(-17, -47, 120),
  far_hand: fist(43, -60, -14, 1.7),
  near_foot: shoe(-35, -20, 80),
  far_foot: shoe(-1, -19, 45),
  ears: EARS.swept,
  scarf: SCARF.snapping,
  scarf_length: 1.25,
};

const falling_parasol = (): Svg =>
  layers(
    poly('-58,150 62,146 84,128').map((place, index) => puff(place, 20 - index * 4, SOOT)),
    parasol(0.16, PAPER, 0.7),
    [-1, 1].flatMap((side) =>
      [0, 16].map((gap) =>
        fill(
          tube(
            curve(`${side * (100 + gap * 2)},30 ${side * (96 + gap * 1.6)},76 ${side * (66 + gap)},${112 + gap * 0.6}`),
            [0, 2.6, 0],
          ),
          PAPER,
        ),
      ),
    ),
  );

const wallop = (): Svg =>
  inked(stretch(star(0, 0, 1, 0.5, 11), 150, 135), TOMATO, 3, PEN) +
  fill(stretch(star(0, 0, 1, 0.5, 11), 122, 108), YELLOW) +
  fill(star(0, 0, 76, 38, 11), '#ffffff');

export const parasol_folds = (): Svg =>
  layers(
    comic_sky(['#2b9df0', '#7fd6fa', '#fff3b8', '#fff3b8'], '#1670d8', [760, 240], 0.4),
    glow(760, 240, 480, 420, '#fff3a6'),
    cloud(1500, 690, 420) + cloud(90, 330, 380, '#b9a8e6', '#8c78cc', PEN),
    at(0, 40, bay(700)),
    at(1385, 270, falling_parasol(), 1.75, 10),
    at(1320, 225, headline('FWUMP!', 0, 0, 44, YELLOW), 2.1, -8),
    sparks([760, 240], [170, 520], 44, [PAPER, YELLOW]),
    at(760, 240, smiling_sun(), 4.3, -8),
    layers(
      ['-20,800 100,730 220,680', '20,890 150,810 300,760', '-40,700 50,646 130,616'].map((path) =>
        fill(tube(curve(path), [0, 9, 1]), PAPER),
      ),
    ),
    at(880, 800, baron_brolly(3, { ...TOPPLING, is_cage_empty: true }, VILLAIN_LINE), 2.05, 4, true),
    at(722, 505, wallop(), 0.95),
    at(440, 820, caped_hoppy(FLYING_PUNCH), 5, -4),
    layers(
      poly('670,700 1120,690 1060,270 610,640 1180,740').map((place, index) => coin(place, 17, index % 2 ? 0.4 : 1)),
    ),
  );
