// Senior Dev, a tortoise who brings coffee.
import { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, curve, limb, oval, path_data, poly, star, tube } from '../../kit/geometry.ts';
import { GOLD, INK, type Material, farther, unshaded } from '../../kit/palette.ts';
import { type Svg, fill, line } from '../../kit/svg.ts';
import { eyes, mouth, sweat, twinkles } from './face.ts';
import type { AllyPose } from './poses.ts';

const SKIN: Material = ['#a5d96a', '#559a62', '#e2ffa8'];
const SHELL: Material = ['#b0703f', '#6e3a44', '#e8b070'];
const WOOL: Material = ['#e0587e', '#9a2c6a', '#ffa0b0'];
const BEARD: Material = ['#ffffff', '#c5bce8'];
const CHINA: Material = ['#fff6e6', '#cbb5d9', '#ffffff'];
const STICKER = { shade: 0, ink: 0.45 };

function shell(figure: Figure): void {
  figure.part(blob('-2,-70 -24,-67 -39,-46 -37,-22 -20,-11 0,-14'), SHELL, {
    shade: 4,
    inside() {
      for (const seam of [
        '-32,-62 -24,-52! -29,-38! -22,-25! -27,-12',
        '-24,-52 -10,-57',
        '-29,-38 -41,-36',
        '-22,-25 -10,-27',
      ])
        figure.stroke(seam, 1.3);
      figure.part(star(-23, -58, 6.4, 3.4, 5, -70), unshaded(GOLD[0]), STICKER);
      figure.at([-29, -43], -14, 1, () =>
        figure.part(box(-8, -5, 16, 10, 2), unshaded('#35e6ff'), {
          ...STICKER,
          inside: () => figure.text(':wq', 0, 2.4, 7.6, INK, { font: 'mono' }),
        }),
      );
      figure.part(blob('-28,-21! -34,-28 -31,-32 -28,-29.4! -25,-32 -22,-28'), unshaded('#ff6a9c'), STICKER);
    },
  });
  figure.part(tube(curve('-5,-70 -15,-52 -18,-30 -13,-13'), [3, 3.6, 3]), ['#f5d08a', '#c08a5a'], { shade: 1.6 });
}

function mug(figure: Figure, pose: AllyPose): void {
  figure.part(tube(curve('4,-8 -4,-7 -5,4 4,7'), [2.3, 2.3]), CHINA, { shade: 1.2 });
  figure.part(poly('2,-15 29,-15 27,15 4,15', 4), CHINA, {
    shade: 3.6,
    inside: () => figure.text('10x', 16, 6.6, 14, '#e0452e'),
  });
  figure.part(oval(15.5, -14, 13, 3.6), CHINA, {
    shade: 0,
    cast: 0,
    inside: () => figure.flat(oval(15.5, -13.4, 11, 2.5), '#6e3420'),
  });
  if (pose.feeling === 'dismayed') return;
  const waft = pose.bob - 1.5 + pose.stride;
  for (const x of [11, 20])
    figure.front += figure.local(
      fill(
        tube(curve(`${x},-19 ${x + 2 + waft},-24 ${x - 1 - waft},-30 ${x + 2},-36`), [0.4, 1.9, 1.4, 0.1]),
        '#ffffff',
        0.85,
      ),
    );
  if (pose.feeling === 'delighted')
    figure.front += figure.local(
      twinkles(
        [
          [37, -16],
          [38, 2],
        ],
        GOLD[0],
      ),
    );
}

function head(figure: Figure, { feeling, stride }: AllyPose, drop: number): void {
  figure.part(blob('-13,0 -9,-12 3,-15 14,-9 19,1 13,10 -6,10'), SKIN, {
    shade: 2.6,
    inside: () => ['-5,-11 2,-12.4 8,-10.6'].map((wrinkle) => figure.stroke(wrinkle, 0.9, SKIN[1])),
  });
  const tip = stride * 3;
  figure.part(
    blob(
      `-11,2! 4,6 18,4! 18,20 ${12 + tip},${drop * 0.62} ${9 + tip},${drop - 8} ` +
        `${16 + tip},${drop}! ${1 + tip},${drop - 7} -6,${drop * 0.55} -12,18`,
    ),
    BEARD,
    {
      shade: 3,
      inside: () =>
        [`-3,17 -1,30 ${2 + tip},${drop - 16}`, `11,19 9,28 ${7 + tip},${drop - 24}`].map((strand) =>
          figure.stroke(strand, 1.1, BEARD[1]),
        ),
    },
  );
  figure.at([7, 11.4], 0, 0.9, () => mouth(figure, feeling));
  for (const whisker of ['7,4! -1,4.4 -7,12! 2,10', '7,4! 15,4 21,11! 12,10'])
    figure.part(blob(whisker), BEARD, { shade: 1.2, cast: 1, ink: 0.5 });
  for (const x of [0, 13]) figure.part(oval(x, -2.6, 5.8), unshaded('#e4fbff'), { shade: 0, cast: 1, ink: 0 });
  figure.at([6.8, -2.4], 0, 0.82, () => eyes(figure, feeling, 7.8));
  for (const x of [0, 13]) figure.raw(line(path_data(oval(x, -2.6, 5.8)), INK, 1.5));
  const lift = feeling === 'startled' ? -5 : 0;
  for (const brow of ['4,-10 -2,-13.4 -11,-7! -2,-8.6', '9,-10 15,-13.4 23,-7! 15,-8.6'])
    figure.at([0, lift], 0, 1, () => figure.part(blob(brow), BEARD, { shade: 1, cast: 0, ink: 0.5 }));
  sweat(figure, feeling, [-17, -14]);
}

export function senior_dev(pose: AllyPose, faces_left = false, line_weight = 1): Svg {
  const figure = new Figure(line_weight, faces_left);
  const step = pose.lean > 5 && pose.feeling !== 'dismayed' ? pose.stride * 9 : 0;
  for (const side of [1, -1]) {
    const x = side * (7 + step) - 3;
    figure.limb(
      curve([
        [side * 7 - 3, -20],
        [x, -5],
      ]),
      [7, 5.6],
      side > 0 ? farther(SKIN) : SKIN,
    );
    figure.at([x, 0], 0, 1, () =>
      figure.part(blob('-8,0! -7,-6 4,-8 12,-5 13,0!'), ['#6f8cff', '#3f48c0', '#c0d0ff'], { shade: 2 }),
    );
  }
  figure.at([0, -10], pose.lean * 0.6, [1 / pose.stretch, pose.stretch], () =>
    figure.at([0, 10], 0, 1, () => {
      const grip = add([31 - Math.min(0, pose.reach[1]) * 0.45, -44], pose.reach);
      const chin: Point = pose.feeling === 'dismayed' ? [9, -70] : [8, -78];
      figure.limb(limb([10, -54], grip, 13, 1), [6, 5.4, 4.6], farther(WOOL));
      shell(figure);
      figure.part(blob('-8,-66 10,-64 18,-44 22,-22 14,-13 -8,-12 -17,-24 -15,-48'), WOOL, {
        shade: 4,
        inside() {
          figure.stroke(
            '-18,-24 -12,-28! -7,-23! -2,-28! 3,-23! 8,-28! 13,-23! 18,-28! 23,-24',
            1.8,
            '#ffe0b0',
            [1, 1],
          );
          figure.stroke('-18,-18 2,-15.6 23,-18', 1);
        },
      });
      const hand: Point =
        pose.feeling === 'content' || pose.feeling === 'dismayed' ? [-9 - step * 0.5, -33] : [-24, -72];
      const sleeve = limb([-8, -57], hand, 13, 1);
      figure.limb(sleeve, [6, 5.6, 4.8], WOOL);
      figure.part(oval(...hand, 4.8), SKIN, { shade: 1.6 });
      figure.at(chin, -pose.lean * 0.5, 1, () => head(figure, pose, -chin[1] - 4));
      figure.at(grip, pose.feeling === 'dismayed' ? pose.swing : -pose.lean * 0.6 + pose.swing * 0.2, 1, () => {
        mug(figure, pose);
        figure.part(oval(-3, 0, 4.8), SKIN, { shade: 1.6 });
      });
    }),
  );
  return figure.svg();
}
