// The Dependency Bot: a wheeled parcel that hauls a chain of smaller ones.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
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
  whip,
} from '../../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, TEAL, farther, unshaded } from '../../../kit/palette.ts';
import { type Svg, glow } from '../../../kit/svg.ts';
import { type Side, end_heading } from '../biped.ts';
import { EVEN, FLUSH, MAW, MOUTHS, draw_lit_eye } from '../faces.ts';
import { draw_glint, draw_smear, draw_sweat } from '../flourishes.ts';
import { ICE_RIM, type Pose, stage } from '../rig.ts';

export interface DependencyBotPose extends Pose {
  wheel: Point;
  /** The wheel's turn. Its spokes repeat every 120 degrees. */
  roll: number;
  /** The middle of the body. */
  body: Point;
  lean: number;
  hands: Record<Side, Point>;
  /** The headings of the chain of parcels, from the body to the smallest. */
  chain: number[];
  /** How far apart the parcels have been shaken; 1 is at rest. */
  slack: number;
  is_holding_parcel?: boolean;
  has_glint?: boolean;
}

const CARTON: Material = ['#f0a95c', '#b0623f', '#ffdca0'];
const TAPE = '#fff0c4';
/** Each parcel's width, how far along the chain it hangs (0 to 24), its turn and its colour. */
const DEPENDENCIES: [width: number, link: number, turn: number, material: Material][] = [
  [31, 3, -8, ['#e08f4c', '#9c5240', '#ffd098']],
  [24, 10, 9, ['#ffc878', '#c47a48', '#fff0c4']],
  [18, 16, -10, ['#e08f4c', '#9c5240', '#ffd098']],
  [12.5, 20, 12, ['#ffc878', '#c47a48', '#fff0c4']],
  [8, 24, -14, RED],
];

/** A taped carton 20 wide, seen from the front and a little from behind. */
function draw_parcel(figure: Figure, material: Material, ribbon = TAPE): void {
  figure.part(poly('-10,-6.4 -5,-7.6 10,-7.2 9.6,7 -5,7.4 -9.6,6', 0.9), material, {
    shade: 0,
    inside() {
      figure.flat(box(-12, -9, 7, 18), material[1]);
      figure.stroke('-5,-8 -5,8', 0.6, INK, EVEN);
      figure.flat(poly('0.4,-9 4.6,-9 4.6,0 3.5,-1 2.5,0 1.5,-1 0.4,0'), ribbon);
      times(4, (bar) => figure.flat(box(3 + bar * 1.3, 2.4, bar % 2 ? 0.4 : 0.8, 3), INK));
    },
  });
}

function draw_chain(figure: Figure, pose: DependencyBotPose, root: Point): void {
  const chain = whip(root, 76 * pose.slack, pose.chain);
  chain.forEach(
    (link, index) => index && figure.part(oval(...link, index % 2 ? 2 : 1.3), STEEL, { shade: 0.8, cast: 0, ink: 0.5 }),
  );
  for (const [width, link, turn, material] of DEPENDENCIES) {
    const heading = angle(chain[link - 1], chain[link]) + 90;
    figure.at(chain[link], heading + turn, width / 20, () => draw_parcel(figure, material));
  }
}

function draw_wheel(figure: Figure, pose: DependencyBotPose, seat: Point): void {
  const tread = times(48, (index) => polar(index * 7.5, index % 4 < 3 ? 13 : 11.6));
  figure.at(pose.wheel, pose.roll, 1, () => {
    figure.part(tread, GUNMETAL, { shade: 3 });
    figure.part(oval(0, 0, 7.6), TEAL, {
      shade: -1.6,
      cast: 0,
      inside: () => times(3, (spoke) => figure.stroke([[0, 0], polar(spoke * 120, 8)], 2, INK, EVEN)),
    });
  });
  figure.part(tube(limb(seat, pose.wheel, 12, 1), [4, 2.6, 3.2]), STEEL, { shade: 1.8 });
  figure.part(oval(...pose.wheel, 2.2), GOLD, { shade: 1, cast: 0 });
}

function draw_body(figure: Figure, pose: DependencyBotPose): void {
  const flap = { sly: -12, fierce: -34, roar: -34, hurt: -48, dizzy: 40, panic: -40, out: 50 }[pose.mood];
  figure.at([21, -17], flap, 1, () => figure.part(poly('-4,-1 13,-3 17,5 -3,8', 1), CARTON, { shade: 1.6 }));
  figure.part(poly('-24,-14 -12,-18 23,-18 21,17 -11,18 -22,14', 2.4), CARTON, {
    shade: 0,
    cast: 3,
    inside() {
      figure.flat(box(-26, -20, 14.5, 40), CARTON[1]);
      figure.stroke('-12,-18 -11,18', 1);
      figure.flat(poly('-18,-9 -14.4,-4 -16.6,-4 -16.6,2 -19.4,2 -19.4,-4 -21.6,-4'), RED[0]);
      figure.flat(poly('2,-20 10,-20 10,-12 2,-12'), TAPE);
      figure.part(poly('-8,-12 6,-10 20,-12.6 19,2 -7.4,2.6', 3), unshaded('#10284a'), {
        ...FLUSH,
        inside() {
          const light = pose.mood === 'fierce' || pose.mood === 'roar' ? '#ff6a5a' : '#35e6ff';
          figure.raw(glow(6, -4, 17, 10, light, 0.6));
          figure.at([-0.6, -4.2], 0, 0.95, () => draw_lit_eye(figure, pose.mood, '#eaffff'));
          figure.at([13, -4.2], 0, [-0.82, 0.95], () => draw_lit_eye(figure, pose.mood, '#eaffff'));
        },
      });
      figure.at([6, 9], 0, [0.9, 0.8], () => draw_mouth(figure, pose));
    },
  });
  if (pose.mood === 'panic') draw_sweat(figure, [18, -14]);
}

function draw_mouth(figure: Figure, { mood }: DependencyBotPose): void {
  const is_gritted = mood === 'sly' || mood === 'fierce';
  figure.part(
    is_gritted ? blob('-11,4! -8,-2 2,-3 11,-2 12,4! 0,3') : MOUTHS[mood],
    unshaded(is_gritted ? '#ffffff' : MAW),
    {
      ...FLUSH,
      inside() {
        if (is_gritted) for (const x of [-5, 0.5, 6]) figure.stroke(`${x},-4 ${x},5`, 1, INK, EVEN);
        else figure.flat(box(-12, -6, 24, 5.4), '#ffffff');
      },
    },
  );
}

function draw_arm(figure: Figure, pose: DependencyBotPose, side: Side, shoulder: Point): void {
  const hand = pose.hands[side];
  const is_throwing_arm = side === 'near' && pose.is_holding_parcel;
  const arm = limb(shoulder, hand, 13, is_throwing_arm ? -1 : 1);
  const [hose, clamp] = side === 'far' ? [farther(STEEL), farther(TEAL)] : [STEEL, TEAL];
  figure.part(tube(arm, [3.2, 2.2, 2.8]), hose, {
    shade: 1.6,
    inside: () =>
      [4, 8, 12, 16].forEach((ring) =>
        figure.stroke(move(rotate(curve('0,-4 0,4'), angle(arm[ring], arm[ring + 1])), ...arm[ring]), 0.9),
      ),
  });
  if (is_throwing_arm) {
    figure.at(add(hand, polar(end_heading(arm), 17)), end_heading(arm) + 90, 1.7, () => {
      draw_parcel(figure, CARTON, RED[0]);
      if (pose.has_glint) draw_glint(figure, [9, -7], 9);
    });
  }
  figure.at(hand, end_heading(arm), 1, () =>
    figure.part(blob('-2,0 1,-6 8,-7 12,-3! 6,-3 4,0 6,3 12,3! 8,7 1,6'), clamp, { shade: 1.8 }),
  );
}

export function draw_dependency_bot(pose: DependencyBotPose, faces_left = false): Svg {
  return stage({ middle: 44, rim: ICE_RIM }, pose, faces_left, (figure) => {
    const on_body = (offset: Point): Point => add(pose.body, rotate([offset], pose.lean)[0]);
    if (pose.is_contact) draw_smear(figure, [8, -50], [66, 60], [-160, -12], TEAL[0]);
    draw_chain(figure, pose, on_body([-9, -18]));
    draw_arm(figure, pose, 'far', on_body([18, 6]));
    draw_wheel(figure, pose, on_body([-1, 15]));
    figure.at(pose.body, pose.lean, 1, () => draw_body(figure, pose));
    draw_arm(figure, pose, 'near', on_body([-17, 7]));
  });
}
