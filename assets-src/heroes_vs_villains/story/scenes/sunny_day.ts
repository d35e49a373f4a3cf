// A picnic on the headland, with the Parasol far away beyond the lighthouse.
import { ALLY_POSES } from '../../../code_city/allies/poses.ts';
import { layers, random_at } from '../../../code_city/districts/scenery/brush.ts';
import { EARS } from '../../../hoppy/ears.ts';
import { type Pose, fist, open_hand, shoe } from '../../../hoppy/pose.ts';
import { blob, box, curve, oval, poly, star, times, tube } from '../../../kit/geometry.ts';
import { BONE, CARDBOARD, GOLD, RED, TEAL, material_of } from '../../../kit/palette.ts';
import { between } from '../../../kit/random.ts';
import { type Svg, at, fill, line } from '../../../kit/svg.ts';
import { STORY_LINE, hoppy, inked_prop } from '../../../code_city/story/cast.ts';
import { draw_nana_hop } from '../../enemies/nana_hop.ts';
import { draw_scoop } from '../../enemies/scoop.ts';
import { CAPE_RED } from '../../hero/suit.ts';
import { BLUE, GREEN, PAPER, WOOD, YELLOW } from '../../districts/comic/colours.ts';
import { cloud } from '../../districts/comic/outdoors.ts';
import { pen_line, rod, solid, spot } from '../../districts/comic/pen.ts';
import { fascia } from '../../districts/comic/signs.ts';
import { SUNLIT_RIM } from '../../bosses/rig.ts';
import { bay, gulls } from '../bay.ts';
import { comic_sky, ground_shadow, smiling_sun } from '../cast.ts';
import { parasol } from '../parasol.ts';

const FLYING_A_KITE: Pose = {
  hip: [-2, -34],
  neck: [1, -55],
  arch: 3,
  face: 'joy',
  head_tilt: -10,
  near_hand: fist(-27, -55, -150),
  far_hand: open_hand(31, -60, -40, 1.15),
  near_foot: shoe(-23, -22, 55),
  far_foot: shoe(19, -17, -20),
  ears: EARS.leaning,
  scarf: [170, 150, 185, 150],
};

function meadow(): Svg {
  const random = random_at(640);
  const tufts = times(26, () =>
    at(random() * 1600, between(random, 720, 890), fill(poly('-8,0 -15,-16 -4,-6 0,-24 4,-6 15,-17 8,0'), '#3f9f52')),
  );
  const daisies = times(20, () =>
    at(random() * 1600, between(random, 730, 890), fill(star(0, 0, 11, 6, 7), PAPER) + spot(0, 0, 4, YELLOW)),
  );
  return layers(
    solid(blob('-40,640! 300,630 700,668 1150,650 1640,690! 1640,960! -40,960!'), '#8ad84e', 0),
    fill(blob('-40,790! 400,830 1000,850 1640,800! 1640,960! -40,960!'), GREEN),
    tufts,
    daisies,
  );
}

const blanket = (): Svg =>
  solid(
    blob('830,690! 1100,684 1390,690! 1450,750 1530,812! 1150,822 740,812! 790,748'),
    CAPE_RED[0],
    8,
    line('M846 702H1380L1490 800H776Z', YELLOW, 6) +
      line('M960 690L910 820M1110 690L1130 820M1260 690L1340 820M780 730H1460M760 770H1500', CAPE_RED[1], 12, 0.35),
  );

const hamper = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) => {
    figure.part(tube(curve('-8,-14 -20,-42'), [4, 4.6, 3]), material_of('#f0b24a'));
    for (const x of [4, 11]) {
      figure.part(star(x + 4, -33, 7, 3, 5), material_of('#62bd62'));
      figure.part(tube(curve(`${x},-14 ${x + 3},-28`), [2, 3.4]), material_of('#ff9420'));
    }
    figure.part(poly('-21,-19 21,-19 18,0 -18,0', 3), CARDBOARD, {
      inside: () =>
        times(18, (index) =>
          figure.stroke(
            curve(
              [0, 5].map((run) => [
                (index % 6) * 7 - 21 + (Math.floor(index / 6) % 2) * 3 + run,
                Math.floor(index / 6) * 5 - 13,
              ]),
            ),
            1.2,
            CARDBOARD[1],
          ),
        ),
    });
    figure.part(box(-23, -21, 46, 4.4, 2), CARDBOARD);
  });

const cake = (): Svg =>
  inked_prop(SUNLIT_RIM, (figure) => {
    figure.part(oval(0, -1, 18, 4), TEAL);
    figure.part(box(-12, -14, 24, 13, 2), GOLD, {
      inside: () => figure.part(blob('-14,-16! 14,-16! 13,-8 8,-10 3,-7 -3,-10 -8,-7 -13,-10'), BONE),
    });
    figure.part(oval(0, -16, 2.8), RED);
  });

const kite = (): Svg =>
  pen_line('M0 46q-30 30 -60 14t-60 14') +
  solid(poly('0,-36 28,-6 0,46 -28,-6'), YELLOW, 4, fill(poly('0,-36 0,46 -28,-6 28,-6'), '#ff4f7a')) +
  layers(poly('-32,65 -72,56 -108,65').map(([x, y]) => at(x, y, solid(poly('-6,-8 6,8 -6,8 6,-8'), '#ff4f7a', 0))));

export const sunny_day = (): Svg =>
  layers(
    comic_sky(['#2b9df0', '#7fd6fa', '#e6faf0', '#e6faf0'], '#1670d8', [1190, 235], 0.24),
    cloud(860, 250, 260) + cloud(1500, 290, 260) + cloud(90, 260, 280),
    at(1190, 235, smiling_sun(), 4, 8),
    at(1400, 400, parasol(1, PAPER, 1.6), 0.2, -10),
    bay(520),
    gulls('560,170 620,205 1420,170'),
    meadow(),
    rod('M160 750V610M366 750V610', WOOD, 16) +
      at(262, 580, fascia(0, 0, 250, BLUE, 'BRIGHTWATER BAY', 'Sunshine included'), 1.3, -3),
    at(350, 200, kite(), 1.5, -28) + pen_line('M356 212Q410 430 528 526', 2.4),
    blanket(),
    ground_shadow(650, 790, 110) + ground_shadow(1125, 770, 100) + ground_shadow(1435, 690, 60),
    at(1440, 690, draw_scoop(ALLY_POSES.windup[0], STORY_LINE), 2.4, 0, true),
    at(1130, 770, draw_nana_hop(ALLY_POSES.windup[0], STORY_LINE), 3.6, 0, true),
    at(1315, 780, hamper(), 3.2) + at(930, 776, cake(), 3),
    at(670, 780, hoppy(FLYING_A_KITE, SUNLIT_RIM), 4.3),
  );
