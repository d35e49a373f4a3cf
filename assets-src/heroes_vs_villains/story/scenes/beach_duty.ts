// Community service: Piggy Banks waits on tables, Boiler Belle mends sandcastles, and the Baron shades one person.
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { blob, box, curve, move, oval, poly, star, times, tube } from '../../../kit/geometry.ts';
import { BONE, CARDBOARD, GOLD, RED, TEAL, material_of } from '../../../kit/palette.ts';
import { between } from '../../../kit/random.ts';
import type { Figure } from '../../../kit/figure.ts';
import { type Svg, at, fill } from '../../../kit/svg.ts';
import { inked_prop } from '../../../code_city/story/cast.ts';
import { arch } from '../../districts/comic/buildings.ts';
import { BRASS, ORANGE, PAPER, PEN, TOMATO, WOOD, shaded } from '../../districts/comic/colours.ts';
import { cloud } from '../../districts/comic/outdoors.ts';
import { flat, rod, solid, spot } from '../../districts/comic/pen.ts';
import { fascia } from '../../districts/comic/signs.ts';
import { baron_brolly } from '../../bosses/baron_brolly/figure.ts';
import { STAND as BARON } from '../../bosses/baron_brolly/poses.ts';
import { boiler_belle } from '../../bosses/boiler_belle/figure.ts';
import { STAND as BELLE } from '../../bosses/boiler_belle/poses.ts';
import { piggy_banks } from '../../bosses/piggy_banks/figure.ts';
import { STAND as PIGGY } from '../../bosses/piggy_banks/poses.ts';
import { SUNLIT_RIM, reach } from '../../bosses/rig.ts';
import { bay, gulls } from '../bay.ts';
import { VILLAIN_LINE, comic_sky, ground_shadow, smiling_sun } from '../cast.ts';
import { nana } from '../nana.ts';

const SAND = '#ffe2a0';

function beach(): Svg {
  const random = random_at(590);
  const tide_line = blob('-40,560! 200,580 420,560 700,590 980,570 1260,596 1640,570! 1640,960! -40,960!');
  const grains = times(70, () => spot(random() * 1600, between(random, 620, 890), between(random, 1.6, 3.4), BRASS));
  return layers(
    fill(move(tide_line, 30, -18), PAPER),
    fill(tide_line, '#ecc484'),
    fill(move(tide_line, -20, 22), SAND),
    grains,
  );
}

function lemonade(figure: Figure): void {
  figure.part(tube(curve('1,-10 3,-21 8,-23'), [0.7, 0.7]), RED, { shade: 0 });
  figure.part(oval(-5, -15, 3.4), GOLD);
  figure.part(poly('-5,-15 5,-15 3.6,0 -3.6,0', 1), material_of('#fff06a'), {
    shade: 1.6,
    inside: () => figure.flat(box(-6, -16, 12, 3.6), '#e4fbff'),
  });
}

const nana_in_her_deckchair = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) => {
    for (const strut of ['-44,-74 26,0', '-40,0 30,-24', '-34,-60 -44,0'])
      figure.part(tube(curve(strut), [2, 2]), CARDBOARD, { shade: 1.2 });
    const canvas = curve('-40,-72 -24,-30 0,-15 30,-24');
    figure.part(tube(canvas, [7, 8, 6], false), TEAL, { inside: () => figure.stroke(canvas, 4.4, BONE[0], [1, 1]) });
    figure.at([8, -11], -24, 1, () =>
      nana(figure, {
        feeling: 'delighted',
        near_hand: [2, -27],
        far_hand: [31, -40],
        feet: [
          [31, -4],
          [25, 1],
        ],
        toes: -44,
        hold: () => figure.at([2, 2], 24, 1, () => lemonade(figure)),
      }),
    );
  });

function sandcastle(): Svg {
  const tower = (x: number, top: number): Svg =>
    solid(
      poly(
        `${x - 30},0 ${x - 24},${top} ${x - 13},${top} ${x - 13},${top + 10} ${x - 5},${top + 10} ${x - 5},${top} ${x + 5},${top} ${x + 5},${top + 10} ${x + 13},${top + 10} ${x + 13},${top} ${x + 24},${top} ${x + 30},0`,
        2,
      ),
      BRASS,
      8,
    );
  return layers(
    rod('M0 -110V-152', PAPER, 2) + flat(poly('2,-152 34,-141 2,-130'), TOMATO),
    tower(0, -112),
    tower(-48, -66),
    tower(48, -74),
    flat(arch(-12, -36, 24, 36), shaded(BRASS, 0.6)),
    spot(0, -74, 5, PEN),
  );
}

const waiter = (): Svg =>
  piggy_banks(
    {
      ...PIGGY,
      mood: 'glum',
      nod: 6,
      sack: undefined,
      near: reach(-64, -62),
      far: reach(86, -82),
      door: [104, -96, 90],
      door_width: -0.24,
    },
    VILLAIN_LINE,
  ) + layers([82, 106, 130].map((x) => at(x, -96, inked_prop(SUNLIT_RIM, lemonade), 1.5)));

const sunshade_bearer = (): Svg =>
  baron_brolly(
    1,
    {
      ...BARON,
      mood: 'glum',
      nod: 14,
      lean: -3,
      crane: [36, -22],
      near: reach(-86, -146, -1),
      far: reach(44, -76, -1),
      tilt: -28,
      umbrella_size: 1.16,
      is_cage_empty: true,
    },
    VILLAIN_LINE,
  );

export const beach_duty = (): Svg =>
  layers(
    comic_sky(['#2b9df0', '#8fdcfa', '#e6faf0', '#e6faf0'], '#1670d8', [1400, 220], 0.24),
    cloud(160, 220, 300) + cloud(1130, 300, 220),
    at(1400, 220, smiling_sun(), 3.1, 10),
    bay(440),
    gulls('420,150 360,185 1180,160'),
    beach(),
    rod('M180 600V300M400 600V300', WOOD, 12) +
      at(280, 250, fascia(0, 0, 270, TOMATO, 'COMMUNITY SERVICE', 'Day 1 of 92'), 1.3, -3),
    ground_shadow(230, 770, 150) +
      ground_shadow(665, 782, 210) +
      ground_shadow(985, 764, 120) +
      ground_shadow(1390, 750, 130),
    at(225, 770, waiter(), 1.75),
    at(985, 764, sunshade_bearer(), 2.4),
    at(672, 782, nana_in_her_deckchair(), 3.3, 0, true),
    at(
      1410,
      750,
      boiler_belle(
        { ...BELLE, mood: 'glum', lean: 14, nod: 14, far: reach(62, -74), spanner: -42, steam: 9 },
        VILLAIN_LINE,
      ),
      1.7,
      0,
      true,
    ),
    at(1205, 780, sandcastle(), 1.15),
    at(450, 800, solid(star(0, 0, 28, 12, 5), ORANGE, 4), 1, 14),
  );
