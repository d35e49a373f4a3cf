// A meter torn out of the pavement, with its needle in the red.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { blob, box, curve, oval, polar, poly, tube } from '../../kit/geometry.ts';
import { INK, type Material } from '../../kit/palette.ts';
import { BOTTLE_GREEN, BRASS, IRON, PAPER, TIN, TOMATO } from '../props/materials.ts';

const CONCRETE: Material = ['#cfc6d6', '#8b7fa8', '#f5f0f2'];

/** The needle turns about the origin. */
function draw_dial(figure: Figure): void {
  figure.part(blob('0,-11.5! 7.6,-8.6 11,0 7.6,8.6 0,11.5!'), PAPER, {
    shade: -1.2,
    ink: 0.55,
    inside() {
      figure.flat([[0, 0], polar(22, 18), polar(90, 18)], TOMATO[0]);
      for (const mark of [-66, -38, -10]) figure.stroke([polar(mark, 7.6), polar(mark, 11)], 1.1, INK, [1, 1]);
      figure.stroke([[0, 0], polar(48, 10)], 2.2, INK, [1, 0.3]);
    },
  });
  figure.part(oval(0, 0, 2.2), BRASS, { shade: 0.8, ink: 0.45 });
}

export default {
  style: 'smash',
  grip: [0, 0],
  tip: [61, 0],
  draw(figure) {
    figure.part(tube(curve('-12,0 30,0'), [2.6, 2.6]), TIN, { shade: 1.6 });
    figure.part(poly('-9,-4 -12,-7 -16,-5 -18,-1 -16,2 -17,5 -11,6.4 -9,3', 0.8), CONCRETE, { shade: 2, cast: 0.6 });
    figure.part(box(20, -4.6, 5, 9.2, 1.4), IRON, { shade: 1.6, cast: 0.6 });
    figure.part(box(36, -17.5, 5, 7, 1.4), BRASS, { shade: 1.2, cast: 0 });
    figure.part(blob('24,-6! 33,-9 43,-15.5 55,-13 62,0 55,13 43,15.5 33,9 24,6!'), BOTTLE_GREEN, {
      shade: 3.6,
      cast: 1,
      inside() {
        figure.part(box(41, -18, 3.6, 36), TIN, { shade: 0, ink: 0.45 });
        figure.at([46.6, 0], 0, 1, () => draw_dial(figure));
        figure.part(oval(34, 0, 4.6), BRASS, { shade: 1.2, ink: 0.45 });
        figure.flat(box(31.2, -0.8, 5.6, 1.6, 0.6), INK);
      },
    });
  },
} satisfies Weapon;
