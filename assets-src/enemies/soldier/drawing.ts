// The Merge Conflict Soldier: two troopers zipped into one, "ours" behind and "theirs" in front.
// His shoulders and his pike are the conflict markers.
import type { Figure, PartOptions } from '../../kit/figure.ts';
import { type Shape, add, blob, box, limb, move, oval, polar, poly, times } from '../../kit/geometry.ts';
import { GOLD, INK, type Material, STEEL, unshaded } from '../../kit/palette.ts';
import { type Svg, fill, glow } from '../../kit/svg.ts';
import { type BipedPose, type Side, arm_spine, end_heading, foot_turn, lean_of, on_torso } from '../biped.ts';
import { EVEN, FLUSH, MAW, MOUTHS, draw_lit_eye } from '../faces.ts';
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
const darkened = ([, shade]: Material): Material => [shade, shade === OURS[1] ? '#1d4a9c' : '#7a124e'];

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
  figure.limb(leg, [7, 6.6, 4.4, 4], darkened(pose.colours[side]), { shade: 3 });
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
  figure.part(box(-26, -2.6, length + 26, 5.2, 1.5), STEEL, {
    shade: 0,
    inside: () => figure.stroke(`-26,0 ${length},0`, 1.1, INK, EVEN),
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
  const shoulder = on_torso(pose, pose.neck, [outward * 15, 8]);
  const arm = arm_spine(pose, side, shoulder, 15);
  const colour = pose.colours[side];
  figure.limb(arm, [5.6, 4.6, 4, 4], darkened(colour));
  figure.limb(arm.slice(12), [4.6, 5.6], colour, { ink_shape: undefined });
  figure.at(shoulder, lean_of(pose) - outward * 14, [outward, 1], () =>
    figure.part(poly('-5,-19 6,-19 23,-3 8,12 -3,12 9,-3', 1.6), colour, {
      shade: 3,
      inside: () => figure.stroke('2,-16 16,-3! 4,9', 2.6, '#ffffff', EVEN),
    }),
  );
  if (side === 'near') figure.at(pose.hands.near, pose.pike, 1, () => draw_pike(figure, pose));
  figure.at(pose.hands[side], end_heading(arm), 1, () =>
    figure.part(blob('-3,-4.6! 3,-6.4 8,-4.6 8.6,0 8,4.6 3,6.4 -3,4.6!'), ['#fff6e6', '#c9a8cc'], {
      shade: 2,
      inside: () => [-2, 2].forEach((y) => figure.stroke(`4,${y} 9,${y}`, 1)),
    }),
  );
}

function draw_head(figure: Figure, pose: Uniformed): void {
  // The crest forks like a branch, one plume for each side of the argument.
  for (const [side, outward] of [
    ['far', 1],
    ['near', -1],
  ] as const) {
    figure.at([3, -14], -pose.plume, [outward, 1], () =>
      figure.part(blob('-1,2! 0,-9 7,-18 19,-18! 14,-14! 18,-10! 11,-9! 12,-5! 6,-4 4,2!'), pose.colours[side], {
        shade: 2,
        cast: 0,
      }),
    );
  }
  draw_zipped(figure, pose, blob('-17,9! -14,-2 -11,-12 2,-17 14,-12 17,-2 19,9! 12,13 3,15 -8,13'), 3.6, {
    shade: 4,
    inside() {
      for (const [x, width] of [
        [-4.6, 1],
        [11.6, -0.8],
      ]) {
        figure.at([x, -2.6], 0, [width, 1], () =>
          figure.part(poly('-7.4,-6.6 6,-3.6 6,4.4 -6,4.6', 1.8), unshaded('#25103f'), {
            ...FLUSH,
            inside() {
              figure.raw(glow(0, 0, 9, 7, GOLD[0], 0.45));
              figure.at([0, -0.2], 0, 0.85, () => draw_lit_eye(figure, pose.mood, '#fff7b0'));
            },
          }),
        );
      }
      const is_gritted = pose.mood === 'sly' || pose.mood === 'fierce';
      figure.at([3.6, 8], 0, [0.72, 0.62], () =>
        figure.part(
          is_gritted ? blob('-11,5! -8,-2 0,-3 8,-2 11,5! 0,3.6') : MOUTHS[pose.mood],
          unshaded(is_gritted ? '#ffffff' : MAW),
          {
            ...FLUSH,
            inside: () => is_gritted && [-4.6, 0, 4.6].forEach((x) => figure.stroke(`${x},-4 ${x},5`, 1, INK, EVEN)),
          },
        ),
      );
    },
  });
  if (pose.mood === 'panic') draw_sweat(figure, [-10, -6]);
}

function draw_torso(figure: Figure, pose: Uniformed): void {
  draw_zipped(figure, pose, poly('-10,-8 11,-8 16,9 3,12 -14,9', 2), 3, { shade: 3 });
  draw_zipped(figure, pose, blob('-17,-30 0,-35 18,-30 19,-18 10,-3! -9,-3! -16,-17'), 3, { shade: 5 });
  figure.part(poly('-11,-6 12,-6 12.6,0 -11.6,0', 1.4), ['#fff6e6', '#c9a8cc'], { shade: 1.6 });
  figure.part(poly('1,-25 5,-25 7.6,-11 -1.6,-11', 2), GOLD, {
    shade: 1.4,
    inside: () => figure.flat(oval(3, -14.6, 1.9), INK),
  });
}

export function draw_soldier(stance: SoldierPose, faces_left = false, allegiance: Allegiance = 'both'): Svg {
  const colours = { near: allegiance === 'theirs' ? THEIRS : OURS, far: allegiance === 'ours' ? OURS : THEIRS };
  const is_copy = allegiance !== 'both';
  const pose = { ...stance, colours, pike_length: is_copy ? 52 : 40 };
  return stage({ middle: 50, rim: EMBER_RIM, scale: is_copy ? COPY_SCALE : 1 }, pose, faces_left, (figure) => {
    if (pose.is_contact) draw_streaks(figure, '-8,-78 -20,-50 -18,-36', 34, colours.near[0]);
    draw_arm(figure, pose, 'far');
    draw_leg(figure, pose, 'far');
    draw_leg(figure, pose, 'near');
    figure.at(pose.hip, lean_of(pose), 1, () => draw_torso(figure, pose));
    figure.at(add(pose.neck, polar(pose.tilt - 82, 11)), pose.tilt, 1, () => draw_head(figure, pose));
    draw_arm(figure, pose, 'near');
  });
}
