// The Merge Conflict Soldier: two troopers zipped into one, "ours" behind and "theirs" in front.
// His shoulders and his pike are the conflict markers.
import type { Figure, PartOptions } from '../../../kit/figure.ts';
import { type Shape, add, blob, box, limb, move, oval, polar, poly, times } from '../../../kit/geometry.ts';
import { GOLD, INK, type Material, STEEL, unshaded } from '../../../kit/palette.ts';
import { type Svg, fill, glow } from '../../../kit/svg.ts';
import { type BipedPose, type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../biped.ts';
import { EVEN, FLUSH, MOUTHS, draw_lit_eye } from '../faces.ts';
import { draw_glint, draw_streaks, draw_sweat } from '../flourishes.ts';
import { EMBER_RIM, stage } from '../rig.ts';

export interface SoldierPose extends BipedPose {
  /** The pike's heading from the near fist. */
  pike: number;
  /** How far the two plumes are blown back. */
  plume: number;
  has_glint?: boolean;
}

export type Allegiance = 'both' | 'ours' | 'theirs';

interface Uniformed extends SoldierPose {
  colours: Record<Side, Material>;
  /** From the fist to the pike's head. The copies are smaller but reach as far. */
  pike_length: number;
}

const OURS: Material = ['#2fdcf5', '#1482c4', '#c4fbff'];
const THEIRS: Material = ['#ff4a55', '#b81a55', '#ffb09a'];
const COPY_SCALE = 0.8;
const UNDERSUIT: Material = ['#7468c8', '#43368f', '#aaa2f0'];
const ENAMEL: Material = ['#fff6e6', '#c9a8cc'];

/** A part that is one colour on each side of a zip, which runs down `seam` from `top` to `bottom`. */
function draw_zipped(figure: Figure, pose: Uniformed, shape: Shape, seam: number, options: PartOptions): void {
  const heights = shape.map(([, y]) => y);
  const [top, bottom] = [Math.min(...heights), Math.max(...heights)];
  figure.part(shape, pose.colours.near, {
    ...options,
    inside() {
      figure.part(
        shape.map(([x, y]) => [Math.max(x, seam), y]),
        pose.colours.far,
        { shade: 0, ink: 0 },
      );
      figure.flat(box(seam - 2.5, top, 5, bottom - top), INK);
      times(Math.ceil((bottom - top) / 2), (tooth) =>
        figure.flat(box(seam - (tooth % 2 ? 2 : 0.8), top + tooth * 2, 2.8, 1.5), GOLD[0]),
      );
      options.inside?.();
    },
  });
}

function draw_leg(figure: Figure, pose: Uniformed, side: Side): void {
  const leg = limb(on_torso(pose, pose.hip, [side === 'far' ? 5 : -5, 0]), pose.feet[side], 17, -1);
  figure.limb(leg, [7, 6.6, 4.4, 4], UNDERSUIT, { shade: 3 });
  figure.limb(leg.slice(11), [5.8, 5, 4.4], pose.colours[side], { ink_shape: undefined });
  figure.at(pose.feet[side], foot_turn(leg, 6), 1, () =>
    figure.part(blob('-6,-3! 4,-4 10,-1 18,6! -7,6!'), pose.colours[side], {
      cast: 0,
      inside: () => figure.flat(box(-9, 3.6, 30, 4), '#fff0d9'),
    }),
  );
}

function draw_pike(figure: Figure, pose: Uniformed): void {
  const length = pose.pike_length;
  if (pose.is_contact) {
    const wake = (colour: string, width: number, back: number): Svg =>
      fill(move(poly(`30,0 ${-back},${-width} ${18 - back},0 ${-back},${width}`), length, 0), colour);
    figure.behind += figure.local(wake(pose.colours.far[0], 20, 34) + wake('#ffffff', 12, 24));
  }
  figure.part(box(-22, -2.6, length + 22, 5.2, 1.5), STEEL, {
    shade: 0,
    inside: () => figure.stroke(`-22,0 ${length},0`, 1.1, INK, EVEN),
  });
  for (const [x, size] of [
    [-12, 0.7],
    [-5, 0.85],
    [4, 1.1],
  ]) {
    figure.at([length + x, 0], 0, size, () =>
      figure.part(poly('-5,-8.6 2,-7 13,0 2,7 -5,8.6 1,0', 0.6), GOLD, { shade: 1.6, cast: 1 }),
    );
  }
  if (pose.has_glint) draw_glint(figure, [length + 16, 0], 12);
}

function draw_arm(figure: Figure, pose: Uniformed, side: Side): void {
  const outward = side === 'far' ? 1 : -1;
  const shoulder = on_torso(pose, pose.neck, [outward * 16, 10]);
  const arm = arm_spine(pose, side, shoulder, 15);
  const colour = pose.colours[side];
  figure.limb(arm, [5.6, 4.6, 4, 4], UNDERSUIT);
  figure.limb(arm.slice(12), [4.6, 5.6], colour, { ink_shape: undefined });
  if (side === 'near' && !pose.dropped_weapon) figure.at(pose.hands.near, pose.pike, 1, () => draw_pike(figure, pose));
  figure.at(pose.hands[side], end_heading(arm), 1, () =>
    figure.part(blob('-3,-4.6! 3,-6.4 8,-4.6 8.6,0 8,4.6 3,6.4 -3,4.6!'), ENAMEL, {
      shade: 2,
      inside: () => [-2, 2].forEach((y) => figure.stroke(`4,${y} 9,${y}`, 1)),
    }),
  );
}

function draw_pauldron(figure: Figure, pose: Uniformed, side: Side): void {
  const outward = side === 'far' ? 1 : -1;
  figure.at(on_torso(pose, pose.neck, [outward * 17, 7]), lean_of(pose) * 0.6 - outward * 8, [outward, 1], () => {
    figure.part(blob('-6,-2 -2,-10 12,-1! -1,8'), UNDERSUIT);
    figure.part(poly('-3,-18 4,-18 27,-1 4,15 -3,15 -3,7 9,-1 -3,-10', 1.4), ENAMEL, {
      shade: 1.6,
      inside: () => figure.stroke('1,-13.4 18.6,-1! 1,10.6', 5, pose.colours[side][1], EVEN),
    });
  });
}

function draw_face(figure: Figure, { mood }: Uniformed): void {
  figure.raw(glow(4, -1, 17, 8, '#b47aff', 0.45));
  figure.at([-3, -1], 0, 0.95, () => draw_lit_eye(figure, mood, '#fff7b0'));
  figure.at([11, -1], 0, [-0.82, 0.95], () => draw_lit_eye(figure, mood, '#fff7b0'));
  const is_gritted = mood === 'sly' || mood === 'fierce';
  figure.at([4, 7], 0, [0.62, 0.52], () => {
    figure.flat(
      is_gritted ? blob('-11,5! -8,-2 0,-3 8,-2 11,5! 0,3.6') : MOUTHS[mood],
      is_gritted ? '#ffffff' : '#ff8f8a',
    );
    if (is_gritted) for (const x of [-4.6, 0, 4.6]) figure.stroke(`${x},-4 ${x},5`, 1.2, INK, EVEN);
  });
}

function draw_head(figure: Figure, pose: Uniformed): void {
  // The crest has two plumes, one in each side's colour.
  const plume = blob('-1,2! 0,-7 7,-14 19,-13! 14,-10! 17,-6! 11,-6! 11,-2! 6,-2 4,2!');
  figure.at([3, -16], -pose.plume, 1, () => figure.part(plume, pose.colours.far, { shade: 2, cast: 0 }));
  figure.at([3, -16], -pose.plume, [-1, 1], () => figure.part(plume, pose.colours.near, { shade: 2, cast: 0 }));
  draw_zipped(figure, pose, blob('-20,11! -15,0 -12,-13 2,-19 15,-13 18,0 21,11! 13,14 3,15 -9,14'), 3.6, {
    shade: 4,
    cast: 3,
    inside() {
      const opening = poly('-11,-8 4,-4.6 17,-8 17,3 13,6 12,17 -4,17 -5,6 -10,3', 1.6);
      figure.part(opening, unshaded('#25103f'), { ...FLUSH, inside: () => draw_face(figure, pose) });
    },
  });
  if (pose.mood === 'panic') draw_sweat(figure, [-12, -8]);
}

function draw_torso(figure: Figure, pose: Uniformed): void {
  draw_zipped(figure, pose, poly('-10,-8 11,-8 16,9 3,12 -14,9', 2), 3, { shade: 3 });
  draw_zipped(figure, pose, blob('-17,-30 0,-35 18,-30 19,-18 10,-3! -9,-3! -16,-17'), 3, { shade: 5 });
  figure.part(poly('-11,-6 12,-6 12.6,0 -11.6,0', 1.4), ENAMEL, { shade: 1.6 });
  figure.part(poly('1,-25 5,-25 7.6,-11 -1.6,-11', 2), GOLD, {
    shade: 1.4,
    inside: () => figure.flat(oval(3, -14.6, 1.9), INK),
  });
}

export function draw_soldier(stance: SoldierPose, faces_left = false, allegiance: Allegiance = 'both'): Svg {
  const colours = { near: allegiance === 'theirs' ? THEIRS : OURS, far: allegiance === 'ours' ? OURS : THEIRS };
  const is_copy = allegiance !== 'both';
  const pose = { ...stance, colours, pike_length: is_copy ? 66 : 52 };
  return stage({ middle: 50, rim: EMBER_RIM, scale: is_copy ? COPY_SCALE : 1 }, pose, faces_left, (figure) => {
    if (pose.is_contact) draw_streaks(figure, '-8,-78 -20,-50 -18,-36', 34, colours.near[0]);
    if (pose.dropped_weapon) figure.at(pose.dropped_weapon, pose.pike, 1, () => draw_pike(figure, pose));
    draw_arm(figure, pose, 'far');
    draw_pauldron(figure, pose, 'far');
    draw_leg(figure, pose, 'far');
    draw_leg(figure, pose, 'near');
    figure.at(pose.hip, lean_of(pose), 1, () => draw_torso(figure, pose));
    draw_arm(figure, pose, 'near');
    draw_pauldron(figure, pose, 'near');
    figure.at(add(pose.neck, polar(pose.tilt - 78, 11)), pose.tilt, 1.05, () => draw_head(figure, pose));
  });
}
