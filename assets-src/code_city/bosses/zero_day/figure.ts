// Zero-Day: a knight in a torn, white-edged cloak, with a key for a lance.
import { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  angle,
  blob,
  box,
  lerp,
  limb,
  oval,
  path_data,
  polar,
  poly,
  rotate,
  star,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, STEEL, farther, unshaded } from '../../../kit/palette.ts';
import { type Svg, fill, glow, line } from '../../../kit/svg.ts';
import { FLUSH, dizzy_stars, glitches, ground_burst, streaks } from '../flourishes.ts';
import type { KnightPose } from './poses.ts';

const CLOAK: Material = ['#453596', '#261a63'];
const LINING: Material = ['#e0234f', '#8c1048'];
const PLATE: Material = ['#f1f4ff', '#8f92d6', '#ffffff'];
const NIGHT_PLATE: Material = ['#7d7fd0', '#43408f', '#d5dcff'];
const TRIM = '#f6f3ff';
const ZERO = '#ff2d4d';
const LANCE_LENGTH = 126;
const KEY_TEETH = '106,5 106,19 98,19 98,11 92,11 92,23 84,23 84,13 78,13 78,18 70,18 70,5.4';
const TATTERS = [1.04, 0.8, 0.99, 0.8, 1.03, 0.74, 0.97, 0.78, 1.02, 0.76, 0.98, 0.8, 1.02, 0.76, 0.98, 0.8, 1.04];

const on_torso = (pose: KnightPose, offset: Point): Point => add(pose.hip, rotate([offset], pose.lean)[0]);

/** One fold of the cloak, from the shoulders to the hem. `share` 0 is its back edge and 1 its front. */
function fold(pose: KnightPose, share: number): Shape {
  const tatter = TATTERS[Math.round(share * (TATTERS.length - 1))];
  const headings = pose.cloak_back.map((back, index) => back + (pose.cloak_front[index] - back) * share);
  const spine = whip(on_torso(pose, [-28 + 52 * share, -46]), pose.cloak_length * tatter, headings);
  return spine.map(([x, y]) => [x, Math.min(y, 0)]);
}

/** The cloth between two of the tatters. */
function panel(pose: KnightPose, first: number, last: number): Shape {
  const folds = times(last - first + 1, (index) => fold(pose, (first + index) / (TATTERS.length - 1)));
  return [...folds[0], ...folds.slice(1, -1).map((spine) => spine.at(-1)!), ...folds.at(-1)!.toReversed()];
}

function edged(figure: Figure, shape: Shape, markings?: () => unknown): void {
  figure.part(shape, CLOAK, {
    shade: 7,
    inside() {
      markings?.();
      figure.raw(line(path_data(shape), TRIM, 4.4));
    },
  });
}

function cloak_lining(figure: Figure, pose: KnightPose): void {
  figure.part(panel(pose, 0, 16), LINING, {
    shade: 0,
    inside() {
      for (const first of [5, 9, 13]) figure.flat(panel(pose, first, first + 2), LINING[1]);
      figure.raw(glow(...on_torso(pose, [0, -16]), 52, 66, '#2a0838'));
      for (const share of [0.375, 0.5, 0.625, 0.75])
        for (const step of [15, 18, 21])
          figure.raw(line(path_data(oval(...fold(pose, share)[step], 1.5, 2.4)), '#ff9aa8', 1));
      figure.raw(line(path_data(panel(pose, 0, 16)), TRIM, 2.6));
    },
  });
  edged(figure, panel(pose, 12, 16));
}

function leg(figure: Figure, pose: KnightPose, index: number): void {
  const [x, y, tilt] = index ? pose.front_foot : pose.back_foot;
  const ankle = add([x, y], polar(tilt - 90, 9));
  const spine = limb(on_torso(pose, [index ? 5 : -5, 0]), ankle, 35, -1);
  const plate = index ? farther(NIGHT_PLATE) : NIGHT_PLATE;
  figure.limb(spine, [10, 9, 5.6, 4.6, 4], CLOAK);
  figure.at([x, y], tilt, 1, () => figure.part(blob('-7,0! -5,-11! 4,-11! 10,-5 25,0!'), plate));
  figure.part(tube(spine.slice(11), [7, 8, 4.6, 5.4], false), plate, { shade: 3.4 });
  figure.at(spine[10], angle(spine[7], spine[13]) - 90, 1, () =>
    figure.part(poly('-5,-3 7,-14 9,1 2,9 -5,5', 1.4), PLATE),
  );
}

function torso(figure: Figure): void {
  figure.part(poly('-11,-30 11,-30 8,-4 -8,-4', 2), GUNMETAL, {
    inside: () => [-18, -13].map((y) => figure.stroke(`-10,${y} 2,${y + 2} 11,${y}`, 1.1)),
  });
  for (const side of [1, -1])
    figure.at([1, 0], 0, [side, 1], () => figure.part(poly('0,-6 10,-9 19,13 6,6', 1.2), NIGHT_PLATE));
  figure.part(poly('1,-11 7,-4 1,5 -5,-4', 1), GOLD, { shade: 1.5 });
  figure.part(blob('-17,-50! 18,-50! 19,-34 5,-16! -14,-30'), NIGHT_PLATE, {
    shade: 5,
    inside() {
      figure.flat(oval(5, -35, 3.8), INK);
      figure.flat(poly('5,-37 8.4,-25 1.6,-25'), INK);
    },
  });
}

function pauldron(figure: Figure, pose: KnightPose, side: number): void {
  figure.at(on_torso(pose, [side * 19, -46]), pose.lean * 0.6, [side * (side > 0 ? 1 : 1.2), 1.15], () => {
    figure.part(blob('-4,2! 22,2! 21,15! 6,12'), NIGHT_PLATE);
    figure.part(blob('-9,5! -5,-7 10,-10 30,-21! 24,-2 12,7'), PLATE, {
      shade: 4,
      inside: () => figure.stroke('-6,3 11,2 21,-5 27,-17', 2, ZERO),
    });
  });
}

function visor(figure: Figure, { visor: state }: KnightPose): void {
  const colour = state === 'dark' ? '#5a2a60' : ZERO;
  const ring = (x: number): string => path_data(box(x, -7, 13, 19, 6.5));
  if (state !== 'dark') figure.raw(glow(7, 0, 22, 24, ZERO, state === 'blazing' ? 0.8 : 0.35));
  if (state === 'broken') figure.raw(line(ring(-4), '#35e6ff', 2.6));
  figure.raw(line(ring(0.5), colour, 5));
  if (state !== 'dark') figure.raw(line(ring(0.5), '#ffe3dc', state === 'blazing' ? 2.2 : 1.2));
  if (state === 'broken') figure.stroke('-8,-4 4,1! 9,-3! 22,4', 2.6);
}

function hood(figure: Figure, pose: KnightPose): void {
  const turn = pose.lean + pose.nod;
  figure.at(add(on_torso(pose, [3, -52]), polar(turn - 90, 15)), turn, 1.08, () => {
    const [tip_x, tip_y] = add([-4, -18], polar(pose.peak, 33));
    const [bend_x, bend_y] = lerp([4, -28], [tip_x, tip_y], 0.3);
    edged(
      figure,
      blob(`-21,14! -20,-4 -17,-17 ${tip_x},${tip_y}! ${bend_x},${bend_y} 17,-20 29,-7! 22,-4! 23,14! 4,23!`),
    );
    figure.part(blob('-9,6 -9,-12! 8,-15 23,-8! 21,10 7,23!'), unshaded('#12061f'), {
      ...FLUSH,
      inside: () => visor(figure, pose),
    });
    figure.part(
      poly('-15,4 -19,-12 -25,-38 -10,-19 3,-17 9,-31 14,-17 19,-18 27,-36 25,-10 23,2 20,-11 8,-7.6 -8,-12', 1),
      PLATE,
      { shade: 2, cast: 0 },
    );
    figure.part(poly('-14,4 -3,15 8,18 23,10 20,19 8,29 -9,19', 1), NIGHT_PLATE, { shade: 2.4, cast: 1 });
    if (pose.visor === 'blazing')
      figure.front += figure.local(fill(star(14, -3, 11 + pose.beat * 5, 1.8, 4, 0), '#ffffff'));
  });
}

function lance(figure: Figure, pose: KnightPose): void {
  // A planted lance is cut off where it enters the ground.
  const descent = polar(pose.lance)[1];
  const room = pose.lance > 60 && pose.marks !== 'dive' ? -pose.lance_hand[1] / descent : Infinity;
  const above_ground = (shape: Shape): Shape => shape.map(([x, y]) => [Math.min(x, room), y]);
  figure.at(pose.lance_hand, pose.lance, 1, () => {
    figure.part(box(-24, -2.8, 40, 5.6), GUNMETAL);
    figure.part(tube(oval(-33, 0, 11, 8.5).concat(oval(-33, 0, 11, 8.5).slice(0, 2)), [3, 3], false), GOLD, {
      shade: 1.6,
    });
    const blade = `14,-6.5 104,-5 ${LANCE_LENGTH},0 ${KEY_TEETH} 14,6.5`;
    figure.part(above_ground(poly(blade, 0.8)), GOLD, {
      shade: 3,
      inside: () => figure.stroke('30,0 112,0', 2.8, ZERO),
    });
    figure.part(blob('9,-16! 18,-9 36,-6! 36,6! 18,9 9,16! 7,0'), PLATE, { shade: 4 });
  });
}

function arm(figure: Figure, pose: KnightPose, side: number): void {
  const is_free = side > 0;
  const wrist = is_free ? pose.free_hand : pose.lance_hand;
  const spine = limb(on_torso(pose, [side * 19, -42]), wrist, 24, is_free ? 1 : pose.lance_elbow);
  figure.limb(spine, [7, 6.4, 4.6, 4.6], CLOAK);
  if (!is_free) lance(figure, pose);
  figure.at(wrist, angle(spine[15], wrist), 1, () => {
    figure.part(poly('-22,-9 -4,-4.6 -4,4.6 -25,10 -19,0', 1), NIGHT_PLATE, { shade: 3 });
    if (is_free)
      for (const spread of [-62, -14, 16, 46])
        figure.part(
          tube(
            whip(polar(spread, 3), 17, [spread, spread, spread * 0.4 - 50 * Math.sign(spread + 30)]),
            [2.6, 2.2, 0.2],
          ),
          PLATE,
          { shade: 1, cast: 0 },
        );
    figure.part(box(-6, -6.5, is_free ? 10 : 13, 13, 4), STEEL, {
      inside: () => [-2.2, 2.2].map((y) => figure.stroke(`1,${y} 8,${y}`, 1, INK)),
    });
  });
}

function marks(figure: Figure, pose: KnightPose): void {
  const tip = add(pose.lance_hand, polar(pose.lance, LANCE_LENGTH - 4));
  const colours = [ZERO, TRIM, '#35e6ff'];
  if (pose.marks === 'charge')
    figure.front +=
      glow(...tip, 24, 24, ZERO) + fill(star(...tip, 16 + pose.beat * 8, 3.4, 4, -90 + pose.beat * 20), '#ffffff');
  if (pose.marks === 'speed')
    figure.behind += streaks(poly('120,-72 110,-28 -20,-132 -70,-12 -110,-46'), 180, 74, ZERO);
  if (pose.marks === 'dive') figure.behind += streaks(poly('66,-10 22,-8 72,-66'), -100, 56, ZERO);
  if (pose.marks === 'impact') figure.behind += ground_burst(70, 62, ZERO);
  if (pose.marks === 'stars') figure.front += dizzy_stars(on_torso(pose, [0, -100]), 30);
  if (pose.marks === 'glitch') figure.front += glitches(on_torso(pose, [0, -36]), [62, 58], 16, colours, 5);
  // The hem breaks up into pixels.
  figure.behind += glitches(add(fold(pose, 0)[21], [-6, -8]), [16, 14], 4, colours, 3 + pose.beat);
}

export function zero_day(pose: KnightPose, line_weight = 1.25): Svg {
  const figure = new Figure(line_weight);
  if (pose.is_empty) {
    lance(figure, pose);
    edged(
      figure,
      blob('-78,0! -54,-9! -60,-15! -30,-20 -8,-34 22,-28 42,-14 66,-12! 58,-6! 82,0! 44,2! 36,6! 10,2! -14,7! -30,2!'),
    );
    figure.at([0, 6], 0, 1, () => [1, -1].map((side) => pauldron(figure, pose, side)));
    figure.at([4, 10], 0, 1, () => hood(figure, pose));
    return figure.svg(undefined, 1.4);
  }
  cloak_lining(figure, pose);
  arm(figure, pose, 1);
  pauldron(figure, pose, 1);
  leg(figure, pose, 1);
  leg(figure, pose, 0);
  figure.at(pose.hip, pose.lean, 1, () => torso(figure));
  edged(figure, panel(pose, 0, 6), () =>
    [0.125, 0.25].map((share) => figure.stroke(fold(pose, share).slice(6, 21), 1.6)),
  );
  arm(figure, pose, -1);
  pauldron(figure, pose, -1);
  hood(figure, pose);
  marks(figure, pose);
  return figure.svg(undefined, 1.4);
}
