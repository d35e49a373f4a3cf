// The Linter Enforcer: a riot officer with a warning sign and an 80-column ruler. Under the armour he wears a vest.
import type { Figure } from '../../../kit/figure.ts';
import { type Point, add, blob, box, limb, move, oval, polar, poly, times } from '../../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, STEEL, farther, unshaded } from '../../../kit/palette.ts';
import type { Svg } from '../../../kit/svg.ts';
import { type BipedPose, type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../biped.ts';
import { EVEN, FLUSH } from '../faces.ts';
import { draw_glint, draw_puffs, draw_smear } from '../flourishes.ts';
import { PINK_RIM, stage } from '../rig.ts';
import { ARMOUR, HIDE, draw_enforcer_head } from './head.ts';

export interface EnforcerPose extends BipedPose {
  /** The ruler's heading from the fist. */
  ruler: number;
  /** The warning sign's turn. */
  sign: number;
  /** How far the chest curls forward (or, below 0, arches back) beyond the lean of the spine. */
  hunch: number;
  has_glint?: boolean;
}

interface Dressed extends EnforcerPose {
  is_armoured: boolean;
}

const RULER: Material = ['#ff5468', '#b81a55', '#ffb0a8'];
const UNDERSUIT: Material = ['#8583dc', '#4a42a0', '#bcbaff'];
const COTTON: Material = ['#f4f6ff', '#a9a8e0'];
const SIGN = poly('0,-36 26,34 -24,34', 7);

const on_side = (side: Side, material: Material): Material => (side === 'far' ? farther(material) : material);
const chest_turn = (pose: EnforcerPose): number => lean_of(pose) + pose.hunch;

function shoulder_of(pose: Dressed, side: Side): Point {
  // The near shoulder follows its hand, so that a swing twists the whole chest.
  const twist = Math.max(0, Math.min(26, (pose.hands.near[0] - pose.neck[0] + 10) * 0.7));
  const across = side === 'far' ? 29 - twist * 0.5 : twist - 24;
  return add(pose.neck, add(polar(chest_turn(pose), across), polar(chest_turn(pose) + 90, 11)));
}

function draw_leg(figure: Figure, pose: Dressed, side: Side): void {
  const leg = limb(on_torso(pose, pose.hip, [side === 'far' ? 7 : -7, 0]), pose.feet[side], 16, -1);
  if (pose.is_armoured) figure.limb(leg, [11, 9.6, 7], on_side(side, UNDERSUIT), { shade: 4 });
  else {
    figure.limb(leg, [6, 4.6, 4, 3.6], on_side(side, HIDE));
    figure.limb(leg.slice(0, 4), [8.6, 8.6], on_side(side, COTTON), {
      inside: () => poly('-4,1 3,5 4,-3').forEach((spot) => figure.flat(oval(...add(leg[3], spot), 1.9), RULER[0])),
    });
  }
  figure.at(pose.feet[side], foot_turn(leg, 10), 1, () =>
    figure.part(poly('-8,-8 8,-8 8,-2 18,1 20,10 -10,10', 3), on_side(side, ARMOUR), {
      shade: 3.4,
      inside() {
        figure.part(oval(18, 7, 9, 8), STEEL, { shade: 0, ink: 0.5 });
        figure.part(box(-12, 6.6, 36, 5), unshaded(GUNMETAL[1]), FLUSH);
      },
    }),
  );
  if (pose.is_armoured) figure.part(move(poly('-4,-6 8,-7 10,3 3,8 -4,4', 2.4), ...leg[10]), on_side(side, STEEL));
}

function draw_waist(figure: Figure, pose: Dressed): void {
  if (!pose.is_armoured) {
    figure.part(blob('-20,-34! 20,-34! 17,-16 13,-4! -13,-4! -15,-18'), HIDE, {
      shade: 4,
      inside: () => figure.stroke('4,-12 6,-10.6 8,-12', 1.2),
    });
    return figure.part(poly('-15,-8 15,-8 16,3 2,7 -16,3', 3), COTTON, {
      inside() {
        figure.flat(box(-18, -9, 36, 4), RULER[0]);
        for (const spot of poly('-9,0 0,2 9,-1')) figure.flat(oval(...spot, 1.9), RULER[0]);
      },
    });
  }
  figure.part(poly('-20,-34 20,-34 14,2 2,8 -14,2', 4), GUNMETAL, {
    shade: 4,
    inside: () => [-16, -11].forEach((y) => figure.stroke(`-14,${y} 3,${y + 2} 16,${y}`, 1)),
  });
  figure.part(poly('-17,-8 17,-8 16,0 -16,0', 2), ['#8a5a4a', '#5a3048'], { shade: 2 });
  figure.part(box(-1, -10, 13, 12, 2.5), GOLD, { shade: 2, inside: () => figure.text('80', 5.5, -1, 8.5, INK) });
}

function draw_chest(figure: Figure, pose: Dressed): void {
  if (!pose.is_armoured) {
    return figure.part(blob('-26,6 -4,-3 21,2 28,16 20,33! 4,36 -17,34! -25,20'), HIDE, {
      shade: 5,
      inside() {
        figure.part(
          blob('-13,-6! -6,-6! -2,9 8,13 16,7 17,-4! 23,-4! 25,14 32,20! 24,42! -26,42! -24,24! -14,16'),
          ARMOUR,
          { shade: 5 },
        );
        figure.stroke('-12,27 -2,30 8,28', 1.1);
        figure.stroke('5,4 7,8 10,4', 1);
      },
    });
  }
  figure.part(blob('-30,6 -4,-5 24,1 33,17 24,35! 7,40! -20,34! -30,21'), ARMOUR, {
    shade: 7,
    cast: 3,
    inside() {
      figure.part(poly('-22,29 7,34 28,29 28,42 -22,42'), STEEL, { shade: 0, ink: 0.6 });
      figure.text('LINT', 7, 28, 12, '#ffffff');
    },
  });
  figure.part(oval(6, 2, 18, 8), GUNMETAL, { shade: -2 });
}

function draw_pauldron(figure: Figure): void {
  figure.part(blob('-19,9! -18,-5 -6,-15 10,-14 16,-3 14,8! -2,7'), GOLD, {
    shade: 4,
    cast: 2.6,
    inside() {
      for (const x of [-22, -12, -2, 8]) figure.flat(move(poly('4,0 9,0 4,11 -1,11'), x, 0), INK);
      figure.stroke('-20,1.5 -2,-0.6 17,0.6', 1.1, INK, EVEN);
      figure.flat(oval(4, -9, 4.5, 1.8), '#ffffff');
    },
  });
}

function draw_sign(figure: Figure): void {
  figure.part(move(SIGN, -3.5, 0), unshaded(GOLD[1]), { shade: 0, cast: 3 });
  figure.part(SIGN, GOLD, {
    ...FLUSH,
    inside() {
      figure.part(poly('0.2,-22 18.4,28 -16.6,28', 3), GOLD, { shade: 0, ink: 1.3 });
      figure.flat(poly('-30,22 30,-8 30,1 -30,31'), '#ffffff', 0.35);
      figure.flat(poly('-3.2,-4 4.2,-4 2.6,15 -1.4,15', 1.6), INK);
      figure.flat(oval(0.6, 21, 3.2), INK);
    },
  });
}

function draw_ruler(figure: Figure, pose: Dressed): void {
  figure.part(poly('-14,-4.6 62,-6 62,6 -14,4.6', 1.6), RULER, {
    shade: 2,
    inside: () => times(11, (mark) => figure.flat(box(13 + mark * 4.4, -7, 1.2, mark % 2 ? 4.6 : 7.4), '#ffffff')),
  });
  if (pose.has_glint) draw_glint(figure, [60, 0], 14);
}

function draw_arm(figure: Figure, pose: Dressed, side: Side): void {
  const shoulder = shoulder_of(pose, side);
  const arm = arm_spine(pose, side, shoulder, 19);
  const [hand, heading] = [pose.hands[side], end_heading(arm)];
  const radii = pose.is_armoured ? [9.5, 9, 7, 7] : [9, 9.4, 5.6, 8, 6];
  figure.limb(arm, radii, on_side(side, pose.is_armoured ? UNDERSUIT : HIDE), { shade: 4 });
  if (pose.is_armoured) {
    const shrug = Math.max(0, shoulder[1] - hand[1]) * 0.5;
    const [turn, scale]: [number, Point] = side === 'far' ? [14, [-0.95, 0.95]] : [shrug - 16, [1.05, 1.05]];
    figure.at(add(shoulder, polar(chest_turn(pose) - 90, 4)), chest_turn(pose) + turn, scale, () =>
      draw_pauldron(figure),
    );
    if (side === 'far') return;
  }
  if (side === 'near' && !pose.dropped_weapon)
    figure.at(add(hand, polar(heading, 6)), pose.ruler, 1, () => draw_ruler(figure, pose));
  figure.at(hand, heading, pose.is_contact && side === 'near' ? 1.2 : 1, () => {
    if (pose.is_armoured) {
      figure.part(poly('-14,-8 -1,-11 -1,11 -14,8', 3), ARMOUR, {
        shade: 4,
        inside: () => figure.part(box(-5, -13, 5, 26), GOLD, { shade: 0, ink: 0.5 }),
      });
    }
    figure.part(blob('-1,-7! 8,-9.6 14,-7.4 15,0 14,7.4 8,9.6 -1,7!'), on_side(side, pose.is_armoured ? STEEL : HIDE), {
      shade: 3.4,
      inside: () => [-4.4, 0.2, 4.8].forEach((y) => figure.stroke(`8,${y} 16,${y}`, 1.2)),
    });
  });
}

export function draw_enforcer(stance: EnforcerPose, faces_left = false, is_armoured = true): Svg {
  const pose = { ...stance, is_armoured };
  return stage({ middle: 56, rim: PINK_RIM, line_weight: 1.1 }, pose, faces_left, (figure) => {
    const draw_held_sign = (): void => figure.at(pose.hands.far, pose.sign, 0.94, () => draw_sign(figure));
    const is_sign_behind = pose.hands.far[0] < pose.neck[0] + 20 || pose.dropped_weapon !== undefined;
    if (pose.is_contact) {
      draw_smear(figure, [22, -52], [96, 88], [-118, 24], RULER[0]);
      draw_puffs(figure, '104,-6 118,-14', 1.1);
    }
    if (pose.dropped_weapon) figure.at(pose.dropped_weapon, pose.ruler, 1, () => draw_ruler(figure, pose));
    if (is_armoured && is_sign_behind) draw_held_sign();
    draw_arm(figure, pose, 'far');
    draw_leg(figure, pose, 'far');
    draw_leg(figure, pose, 'near');
    figure.at(pose.hip, lean_of(pose), 1, () => draw_waist(figure, pose));
    figure.at(pose.neck, chest_turn(pose), 1, () => draw_chest(figure, pose));
    if (is_armoured && !is_sign_behind) draw_held_sign();
    const draw_head = (): void =>
      figure.at(add(pose.neck, polar(chest_turn(pose) - 30, 10)), pose.tilt, 1.12, () =>
        draw_enforcer_head(figure, pose.mood),
      );
    // A swing brings the near shoulder across the face, so the head is drawn over it.
    const is_swinging = pose.hands.near[0] > pose.neck[0];
    if (!is_swinging) draw_head();
    draw_arm(figure, pose, 'near');
    if (is_swinging) draw_head();
  });
}
