// The Stale Branch Zombie: a question mark of dead wood with a commit graph for fungus.
// To strike, it straightens into an exclamation mark.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  along,
  blob,
  curve,
  limb,
  oval,
  poly,
  stretch,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { BONE, INK, type Material, farther, unshaded } from '../../../kit/palette.ts';
import { type Svg, glow } from '../../../kit/svg.ts';
import { type Side, end_heading, foot_turn } from '../biped.ts';
import { EVEN, FLUSH, draw_lit_eye } from '../faces.ts';
import { draw_glint, draw_smear, draw_sweat } from '../flourishes.ts';
import { EMBER_RIM, type Pose, stage } from '../rig.ts';

export interface ZombiePose extends Pose {
  hip: Point;
  /** The trunk's headings from the hip to the head. */
  trunk: number[];
  /** The head's turn; below 0 looks up. */
  tilt: number;
  hands: Record<Side, Point>;
  feet: Record<Side, Point>;
  /** Whether its lights are off, which is only after its final defeat. */
  is_pruned?: boolean;
  has_glint?: boolean;
}

const WOOD: Material = ['#b1cc8a', '#5c8570', '#f0fac0'];
const DRY_WOOD: Material = ['#d0ab7c', '#8c6070', '#fbe6b4'];
const HEARTWOOD: Material = ['#f0d9a0', '#c49a6a'];
const MOSS: Material = ['#5fd06a', '#2a8a62', '#c4f58a'];
const FUNGUS: Material = ['#c98aff', '#8a45e0', '#f4e0ff'];
const WITHERED: Material = ['#ff9a3d', '#c4502a'];
const HOLLOW = '#25103f';
const TRUNK_LENGTH = 104;
/** Markings are drawn along a straight trunk of this length, then bent round the real one. */
const PATTERN_LENGTH = 84;

function draw_leg(figure: Figure, pose: ZombiePose, side: Side): void {
  const leg = limb(add(pose.hip, [side === 'far' ? 4 : -4, 0]), pose.feet[side], 13, -1);
  const wood = side === 'far' ? farther(WOOD) : WOOD;
  figure.limb(leg, [6.4, 4, 4.8, 3.6, 4.4], wood);
  figure.at(pose.feet[side], foot_turn(leg, 5), 1, () =>
    figure.part(blob('-4,-3! 4,-3! 10,0 17,5! 8,3.6! 8,5.4! 1,3! -3,5! -11,5! -6,1'), wood, {
      shade: 1.8,
      cast: 0,
    }),
  );
}

function draw_arm(figure: Figure, pose: ZombiePose, side: Side, shoulder: Point): void {
  const hand = pose.hands[side];
  const arm = limb(shoulder, hand, 27, hand[0] < shoulder[0] && hand[1] < shoulder[1] ? -1 : 1);
  const wood = side === 'far' ? farther(DRY_WOOD) : DRY_WOOD;
  // Fingers that reach the ground splay along it.
  const is_dragging = hand[1] > -20 && hand[0] > shoulder[0] && end_heading(arm) > 40;
  const heading = is_dragging ? -hand[1] * 2 : end_heading(arm) * (pose.is_contact ? 0.2 : 1);
  figure.part(along(poly('8,0 9.6,10 11,8.6 11,0'), arm, 20), wood, { shade: 1, cast: 0 });
  figure.limb(arm, [4.6, 2.8, 4, 2.6, 4], wood, {
    inside: () => figure.stroke(along(curve('12,0.6 15,-0.6 19,0.6'), arm, 20), 0.9),
  });
  figure.at(hand, heading, pose.is_contact ? 1.3 : 1.05, () =>
    figure.part(
      blob('-3,-4! 4,-8! 12,-11! 20,-8! 12,-7! 7,-3.4! 16,-3! 25,2! 15,1! 8,2! 14,5! 19,11! 11,8! 3,6! -3,4!'),
      wood,
      { shade: 1.6, cast: 0, ink: 0.4 },
    ),
  );
}

function draw_commit(figure: Figure, pose: ZombiePose, [x, y]: Point, radius: number): void {
  figure.part(oval(x, y, radius, radius * 0.92), pose.is_pruned ? farther(WOOD) : FUNGUS, {
    shade: 1.4,
    cast: 1,
    inside: () => figure.flat(oval(x, y, radius * 0.42), pose.is_pruned ? HOLLOW : '#ffffff'),
  });
}

function draw_trunk(figure: Figure, pose: ZombiePose, trunk: Shape): void {
  const on_trunk = (shape: Shape): Shape => along(shape, trunk, PATTERN_LENGTH);
  // The last leaf hangs from a twig that forked off long ago.
  const upward = pose.tilt < -60 ? -1 : 1;
  const twig = on_trunk(stretch(curve('40,-6 42,-16 46,-22 46,-29'), 1, upward));
  figure.part(tube(twig, [4, 2.4, 1.4]), DRY_WOOD, { shade: 1.4 });
  figure.at(twig[twig.length - 1], 130, 1, () =>
    figure.part(blob('0,0! 6,-4.6 16,0! 7,4.6'), WITHERED, {
      shade: 1.6,
      inside: () => figure.stroke('1,0 13,0', 0.8),
    }),
  );
  figure.part(on_trunk(stretch(poly('20,-6 25,-17 29,-15 27,-6'), 1, upward)), DRY_WOOD, { shade: 1.4 });
  figure.part(tube(trunk, [10, 8, 11, 12, 9.6, 8]), WOOD, {
    shade: 4.4,
    inside() {
      for (const grain of ['0,4 9,5 20,3.6', '26,7 38,8.6 50,7', '56,5 66,5.6 78,3', '2,-5 8,-4 14,-5'])
        figure.stroke(on_trunk(curve(grain)), 1.1);
      figure.part(on_trunk(blob('42,2 45,-1.6 49,1 46,5')), unshaded(HOLLOW), FLUSH);
      figure.part(on_trunk(blob('50,-15! 66,-15 84,-13! 80,-4 75,-6 70,-1 65,-6 59,-3 55,-8')), MOSS, {
        shade: 1.6,
        ink: 0.5,
      });
      figure.stroke(on_trunk(curve('8,0 20,-2 34,-3')), 2, pose.is_pruned ? WOOD[1] : FUNGUS[1], EVEN);
      figure.stroke(on_trunk(curve('34,-3 39,-7 42,-14')), 2, pose.is_pruned ? WOOD[1] : FUNGUS[1], EVEN);
    },
  });
  const commits = [...on_trunk(poly('9,0 21,-2 34,-3')), twig[10]];
  commits.forEach((commit, age) => draw_commit(figure, pose, commit, [4, 5, 6, 4.2][age]));
}

function draw_socket(figure: Figure, pose: ZombiePose, centre: Point, size: number, side: number): void {
  const light = pose.is_pruned ? WOOD[1] : '#d6ff5a';
  figure.at(centre, 0, [size * side, size], () =>
    figure.part(blob('-7,-5 0,-6 7,-2.6 5,5.6 -2,7 -7,3'), unshaded(HOLLOW), {
      ...FLUSH,
      inside() {
        if (!pose.is_pruned) figure.raw(glow(0, 1, 9, 9, light, 0.55));
        // At rest it has the eyes that other enemies have in `panic`.
        const is_staring = pose.mood === 'sly';
        figure.at([0, 0.8], 0, is_staring ? 0.72 : 0.9, () =>
          draw_lit_eye(figure, is_staring ? 'panic' : pose.mood, light),
        );
      },
    }),
  );
}

function draw_head(figure: Figure, pose: ZombiePose): void {
  const drop = { sly: 4, fierce: 8, roar: 12, hurt: 7, dizzy: 6, panic: 9, out: 3 }[pose.mood];
  figure.part(poly(`-10,4 14,4 12,${12 + drop} -8,${11 + drop}`), unshaded(HOLLOW), FLUSH);
  figure.at([-9, 7 + drop * 0.6], drop * 1.6, 1, () => {
    for (const x of [9, 18])
      figure.part(poly(`${x - 2},4 ${x - 1.6},-2.6 ${x + 2},-2 ${x + 2},4`, 0.6), BONE, {
        shade: 1,
        cast: 0,
        ink: 0.5,
      });
    figure.part(poly('-3,-4 3,2 24,1.6 22,8 16,7 13,11 9,8 0,7', 1), WOOD, { shade: 2 });
  });
  figure.part(
    poly('-15,-12 -19,-30 -11,-22 -9,-26 -5,-19 8,-19 16,-14 17,8 12,6 9,10 5,6.6 0,9.6 -4,6 -14,8', 1),
    WOOD,
    {
      shade: 3.6,
      inside() {
        figure.part(oval(4, -17, 13, 4.6), HEARTWOOD, { shade: 0, ink: 0.6 });
        figure.stroke('-3,-18 4,-15.6 11,-17.4', 1.1, HEARTWOOD[1]);
        figure.stroke('-15,-23 -12,-17 -11,-13', 1);
        draw_socket(figure, pose, [-3, -4], 1.05, 1);
        draw_socket(figure, pose, [11, -3], 0.72, -1);
        figure.stroke('-12,-12 -11.4,-4 -12,4', 1, INK);
      },
    },
  );
  if (pose.mood === 'panic') draw_sweat(figure, [4, -18]);
}

export function draw_zombie(pose: ZombiePose, faces_left = false): Svg {
  return stage({ middle: 52, rim: EMBER_RIM }, pose, faces_left, (figure) => {
    const trunk = whip(pose.hip, TRUNK_LENGTH, pose.trunk);

    if (pose.is_contact) {
      draw_smear(figure, [14, -54], [90, 66], [-150, 8], MOSS[0]);
      draw_smear(figure, [10, -40], [84, 34], [150, 14], FUNGUS[0]);
    }
    if (pose.has_glint) draw_glint(figure, add(pose.hands.far, [20, -14]), 12);
    draw_arm(figure, pose, 'far', trunk[20]);
    draw_leg(figure, pose, 'far');
    draw_trunk(figure, pose, trunk);
    draw_leg(figure, pose, 'near');
    draw_arm(figure, pose, 'near', trunk[17]);
    figure.at(trunk[24], pose.tilt, 1, () => figure.at([4, 4], 0, 1, () => draw_head(figure, pose)));
  });
}
