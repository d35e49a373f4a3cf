// A long pole underlined with a red squiggle, with a warning sign for a spearhead.
import type { Weapon } from '../../hoppy/weapon.ts';
import { type Point, box, curve, oval, poly, times, tube } from '../../kit/geometry.ts';
import { GOLD, INK, type Material, RED } from '../../kit/palette.ts';

const POLE: Material = ['#f4f7ff', '#9aa3e0'];
const FERRULE: Material = ['#4f8dff', '#2d45b8', '#b5d4ff'];

export default {
  style: 'pole',
  grip: [0, 0],
  tip: [71, 0],
  draw(figure) {
    const squiggle = times(21, (index): Point => [-18 + index * 3.2, index % 2 ? 1.2 : -1.2]);
    figure.part(tube(curve('-24,0 48,0'), [2.5, 2.6, 3]), POLE, {
      shade: 1.4,
      inside: () => figure.stroke(curve(squiggle), 1.5, RED[0], [1, 1]),
    });
    figure.part(oval(-26, 0, 3.8), GOLD, { shade: 1.4 });
    figure.part(box(-24, -3.6, 5, 7.2, 1.4), FERRULE, { shade: 1.6, cast: 0.6 });
    figure.part(poly('39,-3.2 48,-6.4 48,6.4 39,3.2', 1.4), FERRULE, { shade: 2, cast: 0.8 });
    figure.part(poly('47,-15 74,0 47,15', 4.5), GOLD, {
      shade: 2.2,
      cast: 0.8,
      inside() {
        figure.stroke('56.4,0 64,0', 4.2, INK, [0.55, 1]);
        figure.flat(oval(51.6, 0, 2.1), INK);
      },
    });
  },
} satisfies Weapon;
