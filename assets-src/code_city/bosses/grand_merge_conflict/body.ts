// The parts of one half. Each is drawn for the right-hand half, with x running outward from the seam.
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  add,
  along,
  angle,
  blob,
  box,
  curve,
  limb,
  oval,
  polar,
  poly,
  times,
  tube,
  whip,
} from '../../../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, farther, unshaded } from '../../../kit/palette.ts';
import { glow } from '../../../kit/svg.ts';
import { FLUSH, flame } from '../flourishes.ts';
import type { Look } from './looks.ts';
import type { HalfPose } from './poses.ts';

const EVEN = [1, 1];

export function leg(figure: Figure, look: Look, hip: Point, foot: Point): void {
  const spine = limb(add(hip, [13, 0]), add(foot, [0, -12]), 29, -1);
  figure.limb(spine, [18, 20, 14, 11, 10], look.arm, { shade: 6 });
  figure.at(foot, foot[1] ? 14 : 0, 1.12, () => {
    figure.part(poly('-15,-30 14,-32 13,-15 25,-8 26,0 -17,0 -12,-14', 3), look.armour, {
      shade: 5,
      inside: () => figure.stroke('-14,-14 0,-11 14,-16', 3, GOLD[0], EVEN),
    });
    for (const x of [20, 7, -7])
      figure.at([x, 0], 0, 1, () => figure.part(blob('-5,0! -3,-8 5,-8 14,1!'), BONE, { shade: 2, cast: 1 }));
  });
  figure.at(add(spine[12], [5, 0]), 0, 1, () =>
    figure.part(poly('-11,-5 2,-10 20,-21 14,2 2,12 -9,6', 1.6), look.phase === 1 ? GOLD : look.armour, { shade: 3.4 }),
  );
}

export function torso(figure: Figure, look: Look): void {
  figure.part(blob('-18,14! -21,-18 -30,-46 -26,-66 -12,-80! 14,-80! 38,-66 41,-44 28,-18 20,14!'), look.hide, {
    shade: 7,
    inside() {
      figure.flat(blob('-30,-44! -14,-33 2,-40! 20,-31 40,-44! 22,-24 2,-33! -14,-27'), look.hide[1]);
      for (const crease of [
        '-28,-45 -14,-35 2,-42',
        '2,-42 20,-33 38,-46',
        '2,-62 2,-40 2,-8',
        '-12,-20 2,-22 18,-19',
        '24,-27 31,-31',
      ])
        figure.stroke(crease, 1.7);
      if (look.phase < 3) return;
      for (const crack of ['40,-58 24,-52! 27,-44! 12,-40! 15,-28! 4,-20', '-28,-56 -14,-52! -17,-44! -6,-38']) {
        figure.stroke(crack, 5.4);
        figure.stroke(crack, 2.8, look.heart);
      }
    },
  });
  if (look.phase > 1) return;
  figure.part(blob('-31,-62! -14,-76 16,-76 41,-62! 39,-42! 3,-26! -28,-42!'), look.armour, {
    shade: 5,
    cast: 3,
    inside() {
      figure.stroke('-29,-44 3,-29! 40,-44', 4, GOLD[0], EVEN);
      for (const x of [-14, -2, 10, 22]) figure.stroke(`${x},-55 ${x + 6},-49! ${x},-43`, 3, look.hide[0], EVEN);
    },
  });
}

/** The pauldrons are the conflict markers: stacked chevrons that point away from the seam. */
export function pauldron(figure: Figure, look: Look, beat: number): void {
  if (look.phase === 3) figure.at([8, -8], 24, [0.62, 0.8], () => flame(figure, beat + 1, look.fire, look.heart));
  for (const [x, y, heading, length] of [
    [2, -12, -72, 26],
    [14, -5, -38, 32],
  ])
    figure.part(tube(whip([x, y], length, [heading + 16, heading, heading - 26]), [7, 4.6, 0.2]), look.horn);
  figure.part(poly('-8,4 27,2 33,20 6,20', 2), look.phase === 1 ? GOLD : farther(look.armour));
  figure.part(blob('-17,8! -14,-10 4,-18 22,-11 35,7! 12,12'), look.armour, {
    shade: 5,
    cast: 3,
    inside: () => [-7, 3, 13].map((x) => figure.stroke(`${x},-9 ${x + 7},-2! ${x},5`, 3.6, look.hide[0], EVEN)),
  });
}

function hand(figure: Figure, skin: Material, grip: HalfPose['grip']): void {
  if (grip === 'fist') {
    figure.part(poly('-2,-13 18,-19 20,18 -2,13', 5), skin, { shade: 4 });
    times(4, (finger) =>
      figure.part(box(14, -19 + finger * 9.3, finger % 3 ? 19 : 16, 9.6, 4), skin, { shade: 3, cast: 1 }),
    );
    return figure.part(blob('3,9 16,9 25,16 20,23 6,20'), skin);
  }
  figure.part(blob('-2,-11! 16,-16 22,0 16,15 -2,11!'), skin, { shade: 4 });
  for (const [x, y, heading, curl] of [
    [15, -11, -38, 62],
    [19, -2, -8, 58],
    [17, 8, 20, 52],
    [6, 11, 84, -60],
  ]) {
    const spine = whip([x, y], curl < 0 ? 24 : 31, [
      heading,
      heading + curl * 0.3,
      heading + curl * (grip === 'spell' ? 0.5 : 1.2),
    ]);
    figure.limb(spine, [5.4, 5.2, 3.8, 0.1], skin, {
      shade: 2,
      inside: () => figure.part(oval(...spine[24], 14), BONE, { shade: 0, ink: 0.5 }),
    });
  }
}

export function arm(
  figure: Figure,
  look: Look,
  shoulder: Point,
  pose: Pick<HalfPose, 'hand' | 'elbow' | 'grip'>,
  beat: number,
): void {
  const spine = limb(shoulder, pose.hand, 37, pose.elbow);
  const heading = angle(spine[14], pose.hand);
  figure.limb(spine, [13, 17, 11.5, 14.5, 11], look.arm, {
    shade: 6,
    inside: () => figure.stroke(along(curve('4,8 7.6,6 10,-1'), spine, 20), 1.5),
  });
  figure.at(pose.hand, heading, [1, -pose.elbow], () => {
    hand(figure, look.arm, pose.grip);
    figure.part(poly('-25,-17 -14,-15 0,-14 0,14 -14,15 -25,17 -21,0', 2), look.armour, {
      shade: 4,
      inside: () => figure.part(box(-6, -18, 7, 36), GOLD, { shade: 0, ink: 0.5 }),
    });
  });
  if (pose.grip !== 'spell') return;
  figure.at(add(pose.hand, polar(heading - 34, 40)), 0, 1, () => {
    figure.behind += figure.local(glow(0, -6, 38, 42, look.fire, 0.8));
    figure.at([0, 6], 0, [0.55, 0.8], () => flame(figure, beat, look.fire, look.heart));
    figure.part(oval(0, 0, 17), unshaded(look.heart), {
      ...FLUSH,
      inside: () => [-9, 1].map((x) => figure.stroke(`${x},-8 ${x + 8},0! ${x},8`, 4, INK, EVEN)),
    });
  });
}

/** The lesser arm, which tears at the rift once the halves have split. */
export function inner_arm(figure: Figure, look: Look, shoulder: Point, wrist: Point): void {
  const spine = limb(shoulder, wrist, 20, -1);
  figure.limb(spine, [10, 10, 6.5, 8, 6], farther(look.arm), { shade: 4 });
  figure.at(wrist, angle(spine[14], wrist), [0.6, -0.6], () => hand(figure, look.arm, 'claw'));
}
