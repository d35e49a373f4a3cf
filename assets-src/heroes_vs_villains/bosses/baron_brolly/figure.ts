// Baron Brolly: a vulture in evening dress, with the sun in a birdcage on his chest.
import { lightning } from '../../../code_city/bosses/flourishes.ts';
import { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
  along,
  angle,
  blob,
  box,
  curve,
  limb,
  move,
  mul,
  polar,
  poly,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { BONE, GOLD, HIT_YELLOW, INK, type Material, farther } from '../../../kit/palette.ts';
import { type Svg, fill, inked, squash } from '../../../kit/svg.ts';
import { SOOT, add_marks, puff } from '../marks.ts';
import { LINE_WEIGHT, type Placement, type Reach, SUNLIT_RIM, at_wrist, hand, on_torso, with_torso } from '../rig.ts';
import { head, top_hat } from './head.ts';
import { DOWN, LOOKS, type Look, PLUMAGE, type Phase } from './looks.ts';
import type { BaronPose } from './poses.ts';
import { sun, sun_cage } from './sun_cage.ts';
import { umbrella } from './umbrella.ts';

/** At full size his umbrella would reach the boss's health bar. */
const SIZE = 0.9;
const SHANK: Material = ['#ffc93b', '#e07a1e'];
const PINION: Material = ['#c92f7a', '#7d1c6b', '#ff7aa8'];
const CAGE_PLACE: Point = [12, -46];
const FEATHER = blob('0,-6! 50,-11 84,-8 100,0! 80,9 44,10 0,6!');

/** In its cage, unless it has got away. */
const sun_place = (pose: BaronPose): Point => pose.freed_sun ?? on_torso(pose, CAGE_PLACE);

export const core_of = (pose: BaronPose): Point => mul(sun_place(pose), SIZE);

function leg(figure: Figure, hip: Point, [x, y, turn]: Placement, cloth: Material): void {
  const spine = limb(hip, add([x, y], polar(turn - 90, 12)), 33, -1);
  figure.limb(spine.slice(8), [5.4, 4.4, 4.6], SHANK, { shade: 2.4 });
  figure.limb(spine.slice(0, 12), [15, 14, 8], cloth, { shade: 5 });
  figure.at([x, y], turn, 1, () => {
    for (const toe of ['0,-6 -10,-5 -19,-1', '2,-8 18,-11 31,-5', '0,-6 14,-6 27,-1'])
      figure.part(tube(curve(toe), [4.6, 4.4, 3.6, 0.6]), SHANK, { shade: 2, cast: 0 });
    figure.part(blob('-7,-24! 7,-24! 8,-14 13,-5! 0,-4 -9,-3!'), BONE, {
      cast: 1,
      inside: () => [-19, -13].forEach((down) => figure.flat(box(-3, down, 2.6, 2.6, 1), INK)),
    });
  });
}

function arm(figure: Figure, shoulder: Point, { hand: wrist, elbow, grip }: Reach, cloth: Material, look: Look): void {
  const spine = limb(shoulder, wrist, 33, elbow);
  figure.limb(spine, [13, 10, 9, 10], cloth, { shade: 4 });
  at_wrist(figure, spine, 1.1, () => {
    hand(figure, grip, BONE);
    figure.part(poly('-12,-13 1,-10 1,10 -12,13', 2), look.lining, { shade: 3, cast: 1 });
  });
}

/** The middle of the near fist. */
function grip_of(pose: BaronPose, shoulder: Point): Point {
  const spine = limb(shoulder, pose.near.hand, 33, pose.near.elbow);
  return add(pose.near.hand, polar(angle(spine[15], spine[20]), 15));
}

function feather(
  figure: Figure,
  root: Point,
  length: number,
  headings: number[],
  material: Material,
  tip: string,
): void {
  const spine = whip(root, length, headings);
  figure.part(along(FEATHER, spine, 100), material, {
    shade: 4,
    cast: 0,
    inside: () => figure.flat(along(blob('84,-14! 76,0! 84,14! 104,14! 104,-14!'), spine, 100), tip),
  });
}

/** A wing that opens along +x from the shoulder. */
function wing(figure: Figure): void {
  times(6, (index, share) =>
    feather(
      figure,
      [26 + share * 34, -4 - share * 34],
      62 + share * 22,
      [78 - index * 19, 86 - index * 22],
      PINION,
      GOLD[0],
    ),
  );
  figure.part(blob('-6,-8! 22,-36 54,-52 76,-46! 68,-36! 72,-22! 58,-20! 56,-4! 44,-7! 36,10! 26,4! 4,18!'), PLUMAGE, {
    shade: 5,
  });
}

function back(figure: Figure, look: Look, { hip, lean, flare, beat }: BaronPose): void {
  const flap = beat % 2 ? 7 : 0;
  if (look.back === 'wings')
    for (const side of [1, -1])
      figure.at([side * 20 - 4, -70], side * (-4 - flare * 0.6), [side * 0.92, 0.95], () => wing(figure));
  if (look.back === 'cape')
    figure.at([-20, -84], flare * 0.5, 1, () =>
      figure.part(
        blob(
          `10,-6! -30,-6 -66,${6 - flap} -104,${-2 + flap}! -88,22! -108,${38 + flap}! -80,48! -88,${72 - flap}! -56,66! -46,86! -10,60!`,
        ),
        look.lining,
        {
          shade: 8,
          inside: () =>
            ['-20,8 -56,22 -86,22', '-20,20 -50,42 -78,48', '-16,34 -36,56 -54,66'].forEach((fold) =>
              figure.stroke(fold, 2, look.lining[1]),
            ),
        },
      ),
    );
  // The lower he sinks, the more his tails lie along the ground.
  const lift = Math.max(0, hip[1] + 64) * 1.3 - Math.min(0, lean);
  for (const [x, length] of [
    [-8, 58],
    [-18, 68],
  ])
    feather(
      figure,
      [x, -12],
      length,
      [104 - x + lift, 118 - x + lift + Math.max(0, flare) + flap],
      look.coat,
      look.lining[0],
    );
}

function torso(figure: Figure, look: Look): void {
  figure.part(blob('-22,6 -32,-22 -48,-58 -44,-86 -14,-98 22,-93 46,-74 47,-42 30,-10 16,8'), look.coat, {
    shade: 10,
    inside() {
      figure.part(blob('-12,-96! 40,-92! 46,-44 26,-2! 14,6! 4,-4! -12,-44'), PLUMAGE, { shade: 0 });
      figure.part(blob('-12,-96! -30,-76! -22,-70! -28,-60! -2,-6! -12,-48'), look.lining, { shade: 2 });
      figure.part(tube(curve('-32,-8 0,-1 34,-8'), [4, 4]), look.lining, { shade: 2 });
    },
  });
}

const RUFF = blob(
  '-40,6! -50,-4! -40,-8! -46,-22! -30,-19! -28,-34! -14,-24! -4,-33! 4,-21! 20,-25! 22,-14! 38,-12! 32,-3! 42,6! 28,7! 26,16! 14,11! 4,19! -4,11! -18,18! -22,9! -36,15!',
);

const RUFF_FRONT = blob('-24,-8! -10,-3 6,-1 24,-6! 20,3! 26,12! 13,9! 4,18! -4,9! -17,14! -16,3!');

/** What he conjures in `cast`: a shower, a squall or a thunderbolt. */
function weather(phase: Phase, [x, y]: Point, beat: number): Svg {
  const drop = blob('0,-7! 3.4,1 0,5 -3.4,1');
  const below = [
    () =>
      times(3, (index) =>
        inked(move(drop, x - 15 + index * 15, y + 26 + ((index + beat) % 2) * 9), '#5fd0ff', 1.2),
      ).join(''),
    () =>
      times(2, (index) =>
        inked(
          tube(
            whip([x - 20, y + 24 + index * 12], 74 - index * 18, [8, 0, -6, -110 - beat * 30, -300]),
            [0.4, 2.4, 2, 0.6],
          ),
          '#ffffff',
          1.1,
        ),
      ).join(''),
    () =>
      [-1, 1]
        .map((side) => lightning([x + side * 8, y + 8], [x + side * 28, y + 52], 4.4, HIT_YELLOW, beat + side + 2))
        .join(''),
  ];
  return below[phase - 1]() + puff([x, y], 24 + beat * 2, SOOT);
}

const sunbeams = ([x, y]: Point, reach_px: number, beat: number): Svg =>
  times(7, (index) => {
    const heading = index * 30 - 184 + (beat % 2) * 8;
    const length = reach_px * ((index + beat) % 2 ? 0.86 : 1);
    const beam = [
      polar(heading, length * 0.3),
      polar(heading - 5, length * 0.84),
      polar(heading, length),
      polar(heading + 5, length * 0.84),
    ];
    return fill(move(beam, x, y), '#fff06a');
  }).join('');

export function baron_brolly(phase: Phase, pose: BaronPose, line_weight = LINE_WEIGHT): Svg {
  const figure = new Figure(line_weight / SIZE);
  const look = LOOKS[phase];
  const collar = on_torso(pose, [0, -94]);
  const face = add(collar, pose.crane);
  const shoulder = on_torso(pose, [-34, -70]);
  const draw_umbrella = (layer: BaronPose['umbrella_layer']): void => {
    if (pose.canopy === 'none' || layer !== pose.umbrella_layer) return;
    const canopy = pose.canopy === 'carried' ? look.canopy : pose.canopy;
    figure.at(grip_of(pose, shoulder), pose.tilt, pose.umbrella_size, () =>
      umbrella(figure, canopy, look.panels, pose.beat),
    );
  };

  with_torso(figure, pose, () => back(figure, look, pose));
  draw_umbrella('behind');
  arm(figure, on_torso(pose, [34, -70]), pose.far, farther(look.coat), look);
  leg(figure, on_torso(pose, [12, -2]), pose.far_foot, farther(PLUMAGE));
  leg(figure, on_torso(pose, [-10, -2]), pose.near_foot, PLUMAGE);
  with_torso(figure, pose, () => torso(figure, look));
  figure.at(collar, pose.lean, 1, () => figure.part(RUFF, DOWN, { shade: 6, cast: 3 }));
  const neck = limb(add(collar, [2, -4]), add(face, [-8, 6]), 20, -1);
  figure.limb(neck, [10, 7.4, 9], look.skin, { shade: 4 });
  figure.at(collar, pose.lean, 1, () => figure.part(RUFF_FRONT, DOWN, { shade: 3, cast: 0 }));
  figure.at(on_torso(pose, CAGE_PLACE), pose.lean * 0.5, 1, () =>
    sun_cage(figure, pose.opening, !pose.is_cage_empty, pose.beat),
  );
  figure.at(face, pose.nod, 1.15, () => head(figure, look, pose.mood, pose.dropped_hat ? undefined : pose.hat_lift));
  draw_umbrella('front');
  arm(figure, shoulder, pose.near, look.coat, look);
  if (pose.dropped_hat) figure.at(pose.dropped_hat, 8, 1, () => top_hat(figure, look));
  if (pose.freed_sun) figure.at(pose.freed_sun, 0, 1.3, () => sun(figure, 'glad', pose.beat));

  if (pose.freed_sun || (pose.opening && !pose.is_cage_empty))
    figure.behind += sunbeams(sun_place(pose), pose.freed_sun ? 84 : 150, pose.beat);
  if (pose.cloud) figure.front += weather(phase, pose.cloud, pose.beat);
  add_marks(figure, pose, face, 118);
  return squash(SIZE, SIZE, figure.svg(phase === 3 ? GOLD[0] : SUNLIT_RIM, 1.6));
}
