// The Linting Fairy: a gold teardrop with a dandelion of hair, brackets for wings and a lint roller for a wand.
import { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, curve, limb, oval, polar, times, tube } from '../../kit/geometry.ts';
import { GOLD, type Material, STEEL } from '../../kit/palette.ts';
import { type Svg, fill, glow } from '../../kit/svg.ts';
import { eyes, mouth, sweat, twinkles } from './face.ts';
import type { AllyPose } from './poses.ts';

const SKIN: Material = ['#ffd9a8', '#e8967f'];
const FLUFF: Material = ['#ffffff', '#d9c2f0'];
const WING: Material = ['#8ff4ff', '#3fa8e8', '#ffffff'];
const PINK: Material = ['#ff7ac0', '#c93a96', '#ffd0e8'];

function wing(figure: Figure): void {
  const brace = curve('13,-20 20,-18 22,-7 29,-2! 22,3 20,12 13,14');
  figure.behind += figure.local(fill([[0, 0], ...brace], '#9a8cff', 0.85));
  figure.part(tube(brace, [1.2, 2.6, 1.6, 2.6, 1.2]), WING, { shade: 1, cast: 0 });
}

function roller(figure: Figure): void {
  figure.part(tube(curve('0,5 0,-16'), [2, 1.3]), PINK, { shade: 1 });
  figure.part(box(-2.4, -35, 4.8, 22, 2), STEEL, { shade: 1 });
  figure.part(box(-6.4, -33, 12.8, 18, 3), FLUFF, {
    inside: () =>
      ['-3,-29 -1,-30.4 1,-28.6 3,-30', '-4,-24 -2,-25.4 0,-23.6 2,-25', '-1,-19 1,-20.4 3,-18.6 5,-20'].map(
        (squiggle) => figure.stroke(squiggle, 1.2, '#ff3d55'),
      ),
  });
}

function head(figure: Figure, { feeling }: AllyPose): void {
  const puff = feeling === 'startled' ? 16 : 13;
  const tufts = times(90, (index) =>
    add([-2, -7], polar(index * 4, puff + 3.4 * Math.abs(Math.sin((index * Math.PI) / 9)))),
  );
  figure.part(tufts, FLUFF, {
    shade: 3.4,
    inside: () =>
      times(6, (index) =>
        figure.stroke(curve([8, 12.5].map((reach) => add([-2, -7], polar(-200 + index * 36, reach)))), 1, FLUFF[1]),
      ),
  });
  figure.part(blob('-9,-2 -4,-8 7,-8 12,-1 10,7 2,10 -7,7'), SKIN, {
    shade: 1.6,
    inside() {
      for (const x of [-4.6, 9.4]) figure.flat(oval(x, 4.6, 2.3, 1.5), '#ff8a9c');
      figure.at([2.6, 1], 0, 0.8, () => eyes(figure, feeling, 5.4));
      figure.at([2.8, 5.8], 0, 0.68, () => mouth(figure, feeling));
    },
  });
  figure.part(blob('-11,-2 -8,-10 3,-13 12,-8 11,-3.6 6,-5.6! 2,-3.8 -2,-5.6! -6,-2'), FLUFF, {
    shade: 1.2,
    cast: 1,
    ink: 0,
  });
  sweat(figure, feeling, [-21, -14]);
}

export function linting_fairy(pose: AllyPose, line_weight = 0.9): Svg {
  const figure = new Figure(line_weight);
  const is_cheering = pose.feeling !== 'content' && pose.feeling !== 'dismayed';
  figure.behind += glow(0, -54 - pose.bob, 34, 36, '#ffd52e', 0.35);
  figure.behind += twinkles(
    [
      [-17 - pose.lean, -24 + pose.bob],
      [-7 - pose.lean * 2, -15 + pose.bob],
      [-29 - pose.lean, -30 + pose.stride * 4],
    ],
    GOLD[0],
  );
  figure.at([0, -48 - pose.bob * 1.4], pose.lean * 1.3, [1 / pose.stretch, pose.stretch], () => {
    const flap = Math.sign(pose.stride);
    const droop = pose.feeling === 'dismayed' ? 38 : 0;
    for (const side of [1, -1])
      figure.at([side * 2 - 2, -2], side * (droop - 6 + flap * 14), [side * (side > 0 ? 0.8 : 1.1), 1], () =>
        wing(figure),
      );
    for (const side of [1, -1]) {
      const toe: Point = [side * 4 - 3 + side * pose.stride * 2, 24 + side];
      figure.limb(limb([side * 3, 12], toe, 6, -1), [2, 1.5, 1.4], SKIN, { shade: 1 });
      figure.part(oval(...toe, 2.6, 2.9), PINK, { shade: 1 });
    }
    const grip = add([19, 2], [pose.reach[0] * 0.5, pose.reach[1] * 0.45]);
    figure.limb(limb([3, -1], grip, 7, 1), [2, 1.6, 1.6], SKIN, { shade: 1 });
    figure.part(blob('0,-10! 7,1 11,11 0,18 -11,11 -7,1'), GOLD, {
      shade: 3,
      inside: () => figure.stroke('-11,10 -5,13 0,11.4 5,13 11,10', 1.8, '#ffffff'),
    });
    const hand: Point = is_cheering ? [-16, -5] : [-13, 7];
    figure.limb(limb([-4, -1], hand, 5, 1), [2, 1.6, 2.4], SKIN, { shade: 1 });
    figure.at([0, -14], -pose.lean * 0.5 + droop * 0.3, 1, () => head(figure, pose));
    figure.at(grip, 26 + pose.swing * (pose.swing < 0 ? 0.1 : 1.5), 1, () => {
      roller(figure);
      figure.part(oval(0, 0, 2.9), SKIN, { shade: 1 });
      if (is_cheering)
        figure.front += figure.local(
          twinkles(
            [
              [0, -44],
              [12, -37],
              [-12, -36],
              [13, -22],
            ],
            GOLD[0],
          ),
        );
    });
  });
  return figure.svg();
}
