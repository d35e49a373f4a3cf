// Stack Overflow: a tottering tower of call frames that runs hotter toward the top.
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
  oval,
  polar,
  poly,
  rotate,
  times,
  tube,
} from '../../../kit/geometry.ts';
import { BONE, GUNMETAL, INK, STEEL, material_of, unshaded } from '../../../kit/palette.ts';
import { type Svg, at, glow, inked } from '../../../kit/svg.ts';
import { FLUSH, dizzy_stars, flame, ground_burst, streaks } from '../flourishes.ts';
import type { Placement, StackPose } from './poses.ts';

export interface CallFrame {
  width: number;
  height: number;
  colour: string;
  label: string;
}

const TOWER: (CallFrame & { jog: number; tilt: number })[] = [
  { width: 66, height: 17, colour: '#7a5cf0', label: 'main()', jog: 0, tilt: -2 },
  { width: 80, height: 17, colour: '#b04ce8', label: 'again()', jog: -7, tilt: 3 },
  { width: 100, height: 16, colour: '#e83f9c', label: 'again()', jog: 4, tilt: -2 },
  { width: 104, height: 32, colour: '#ff4668', label: '', jog: 0, tilt: -5 },
  { width: 58, height: 16, colour: '#ff7a33', label: 'again()', jog: -5, tilt: 3 },
  { width: 48, height: 14, colour: '#ffa62b', label: 'agai', jog: 6, tilt: -12 },
  { width: 34, height: 12, colour: '#ffd93b', label: 'ag', jog: -8, tilt: 10 },
];
const JAW = 2;
const HEAD = 3;
const BRASS = material_of('#ffb52e');
const GLOVE = material_of('#ff4668');
const SCREEN = unshaded('#25103f');
const EYE = '#fff06a';

function stack_up(pose: StackPose): Placement[] {
  let top = pose.hip;
  return TOWER.map(({ height, jog, tilt }, index) => {
    const heading = pose.lean + pose.bend * Math.min(index, HEAD + 1);
    if (index === HEAD) top = add(top, polar(heading - 90, 17 + pose.gape - pose.gap));
    if (index > HEAD) top = add(top, add(polar(heading, pose.spill[0]), polar(heading - 90, pose.spill[1] + 3)));
    const base = add(top, polar(heading, jog));
    top = add(top, polar(heading - 90, height + 1.5 + pose.gap));
    return [...base, heading + tilt + (index > HEAD ? pose.spill[0] * (index - HEAD) * 0.8 : 0)];
  });
}

const on = ([x, y, turn]: Placement, offset: Point): Point => add([x, y], rotate([offset], turn)[0]);

function call_frame(figure: Figure, { width, height, colour, label }: CallFrame): void {
  const material = material_of(colour);
  const [left, right, top] = [-width / 2, width / 2, -height];
  const corner = left + width * 0.17;
  const outline =
    `${left},${top - 4} ${right - 10},${top - 5} ${right + 1},${top} ` + `${right - 1},0 ${corner},1 ${left + 1},-4`;
  figure.part(poly(outline, 2.4), material, {
    shade: 0,
    cast: 3.4,
    inside() {
      figure.flat(box(left - 2, top - 5, corner - left + 2, height + 8), material[1]);
      figure.flat(
        poly(`${left},${top - 4} ${left},${top - 9} ${right + 4},${top - 9} ${right + 4},${top} ${corner},${top}`),
        material[2]!,
      );
      figure.stroke(`${left},${top - 4} ${corner},${top}! ${right + 2},${top}`, 0.9, INK, [1, 1]);
      figure.stroke(`${corner},${top} ${corner},1`, 0.9, INK, [1, 1]);
      figure.flat(box(corner, -3, width, 5), material[1], 0.6);
      for (let y = top + 3; y < -6; y += 4) figure.stroke(`${left + 3},${y - 2} ${corner - 3},${y}`, 1.2, INK, [1, 1]);
      if (!label) return;
      figure.flat(box(corner + 4, top + 3.2, right - corner - 15, height - 7, 1.6), SCREEN[0]);
      figure.text(label, (corner + right - 7) / 2, top * 0.37, Math.min(height * 0.48, width * 0.14), material[2]!, {
        font: 'mono',
      });
      figure.flat(oval(right - 6, top / 2, 2.2), '#fff6c9');
    },
  });
}

function eye(figure: Figure, look: StackPose['eyes'], side: number): void {
  if (look === 'wince') figure.stroke('30,-24 9,-16! 30,-9', 5, EYE);
  else if (look === 'dead')
    for (const path of ['11,-23 27,-9', '27,-23 11,-9']) figure.stroke(path, 3.6, '#9a8ad0', [1, 1]);
  else if (look === 'dizzy')
    figure.stroke(
      move(
        times(50, (_, share) => polar(share * 760, 1 + share * 9)),
        19,
        -16,
      ),
      2.6,
      EYE,
    );
  else {
    figure.flat(blob('34,-26! 5,-14! 16,-8 30,-12'), EYE);
    figure.flat(oval(18 + side * 2, -14.6, 2.6, 3.8), INK);
  }
}

function face(figure: Figure, { eyes }: StackPose): void {
  figure.part(poly('-29,-28 48,-28 47,-5 -28,-5', 3), SCREEN, {
    ...FLUSH,
    inside() {
      for (const side of [-1, 1])
        figure.at([10, 0], 0, [side, 1], () => {
          if (eyes !== 'dead') figure.raw(glow(18, -14, 26, 16, '#ff8a1f', 0.8));
          eye(figure, eyes, side);
        });
    },
  });
  const brow = eyes === 'glare' ? '44,-39 3,-23 5,-16 45,-30' : '43,-30 6,-42 4,-35 41,-23';
  for (const side of [-1, 1]) figure.at([10, 0], 0, [side, 1], () => figure.part(poly(brow, 1.6), BRASS, { shade: 2 }));
}

function teeth(figure: Figure, count: number): void {
  times(count, (index) => {
    const tooth = poly(index % (count - 1) ? '-5,3 5,3 4,-6 -4,-6' : '-5.5,3 5.5,3 0,-14', 1.8);
    figure.part(move(tooth, (index - (count - 1) / 2) * 11.4, 0), BONE, { shade: 2, cast: 0 });
  });
}

function arm(figure: Figure, shoulder: Point, wrist: Point, elbow: number, side: number): void {
  const spine = limb(shoulder, wrist, 29, elbow);
  figure.part(tube(spine, [8, 6.4, 7.4]), GUNMETAL, {
    shade: 4,
    inside: () => times(9, (rib) => figure.stroke(along(move(curve('2,-9 2.5,0 2,9'), rib * 2, 0), spine, 20), 1.1)),
  });
  if (side < 0)
    figure.part(oval(...shoulder, 11.5), BRASS, {
      shade: 4,
      inside: () => figure.part(oval(...shoulder, 4), STEEL, { shade: 1.5 }),
    });
  figure.at(wrist, angle(spine[15], wrist), [1.05, side * 1.05], () => {
    figure.part(poly('-12,-11 0,-16 0,16 -12,11', 2.6), BRASS, { shade: 4 });
    figure.part(poly('-1,-17 20,-20 20,20 -1,17', 5), GLOVE, { shade: 5 });
    times(4, (finger) =>
      figure.part(box(15, -20.5 + finger * 10.2, finger % 3 ? 18 : 15.5, 10.2, 3.4), GLOVE, { shade: 3, cast: 1 }),
    );
    figure.part(poly('3,12 20,13 22,24 7,25', 4), GLOVE, { shade: 3 });
  });
}

function leg(figure: Figure, pose: StackPose, index: number): void {
  const foot = index ? pose.front_foot : pose.back_foot;
  const side = index ? 1 : -1;
  const toes = pose.lean > 5 || foot[2] ? 1 : side;
  figure.part(tube(limb(add(pose.hip, [side * 15, -6]), on(foot, [0, -12]), 13, -toes), [9, 7, 7]), GUNMETAL);
  figure.at([foot[0], foot[1]], foot[2], [toes, 1], () =>
    figure.part(poly('-13,-16 8,-16 20,-8 21,0 -15,0', 3.4), material_of('#7a5cf0'), {
      shade: 4,
      inside: () => figure.part(box(-18, -4, 44, 6), STEEL, { shade: 0, ink: 0.5 }),
    }),
  );
}

const steam_jet = (): Svg =>
  inked(
    blob('0,0! -20,-6! -27,-13 -36,-11! -46,-18 -56,-10! -63,-2 -56,7! -47,14 -37,9! -28,11 -21,5!'),
    '#f3ecff',
    1.4,
  );

function marks(figure: Figure, pose: StackPose, head: Placement): void {
  if (pose.marks === 'impact')
    figure.behind += [pose.back_fist, pose.front_fist].map(([x]) => ground_burst(x * 1.1, 54, '#ff8a1f')).join('');
  if (pose.marks === 'rise') figure.behind += streaks(poly('-58,-70 -48,-40 58,-52 70,-84'), 96, 50, '#ffb52e');
  if (pose.marks === 'speed')
    figure.behind += streaks(poly('-40,-146 -58,-126 -62,-56 -72,-44 -92,-8'), 180, 62, '#ffb52e');
  if (pose.marks === 'stars') figure.front += dizzy_stars(on(head, [0, -52]), 56);
  if (pose.marks === 'steam') figure.behind += at(...on(head, [-48, -18]), steam_jet(), 1 + pose.beat * 0.25, 14);
}

export function stack_overflow(pose: StackPose, faces_left = false, line_weight = 1.25): Svg {
  const figure = new Figure(line_weight, faces_left);
  const places = pose.rubble ?? stack_up(pose);
  const [jaw, head] = [places[JAW], places[HEAD]];
  const upon = ([x, y, turn]: Placement, draw: () => unknown): void => figure.at([x, y], turn, 1, draw);

  for (const side of pose.fire ? [1, -1] : [])
    figure.at(
      on(head, [side * 38, -33]),
      side * 20 + (pose.marks === 'speed' ? -50 : 0),
      [side * 0.42, 0.58 * pose.fire],
      () => flame(figure, pose.beat, '#ff4a2a', EYE),
    );
  arm(figure, on(jaw, [42, -9]), pose.front_fist, pose.elbows[1], 1);
  leg(figure, pose, 1);
  leg(figure, pose, 0);
  if (!pose.rubble)
    figure.part(
      tube(curve([on(places[0], [0, -6]), on(places[1], [6, -8]), on(jaw, [0, -8])]), [12, 12], false),
      GUNMETAL,
    );
  figure.part([on(jaw, [-40, -8]), on(head, [-38, -8]), on(head, [38, -8]), on(jaw, [36, -8])], unshaded('#4a0a2e'), {
    ...FLUSH,
    inside: () =>
      pose.rubble || upon(jaw, () => figure.raw(glow(6, -22, 48, 32, '#ff5a2a') + glow(6, -20, 28, 16, '#ffe14d'))),
  });
  figure.at(on(jaw, [7, -18]), jaw[2], 1, () => teeth(figure, 7));
  TOWER.forEach((frame, index) =>
    upon(places[index], () => {
      if (index === HEAD) figure.at([8, 0], 0, [1, -1], () => teeth(figure, 5));
      call_frame(figure, frame);
      if (index === HEAD) face(figure, pose);
    }),
  );
  arm(figure, on(jaw, [-50, -11]), pose.back_fist, pose.elbows[0], -1);
  marks(figure, pose, head);
  return figure.svg(undefined, 1.6);
}
