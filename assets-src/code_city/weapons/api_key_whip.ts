// A whip with a key for a handle, a row of dots for a cord, and a second key at its end.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Shape, angle, box, curve, length_of, oval, poly, sub, tube } from '../../kit/geometry.ts';
import { GOLD, INK, type Material } from '../../kit/palette.ts';

const CORD: Material = ['#ff5ad1', '#b02aa8'];
const DOT_SPACING = 5.5;

function draw_dots(figure: Figure, spine: Shape): void {
  let since_last = 0;
  for (let index = 1; index < spine.length; index++) {
    since_last += length_of(sub(spine[index], spine[index - 1]));
    if (since_last < DOT_SPACING) continue;
    since_last = 0;
    figure.flat(oval(...spine[index], 1.05), '#ffffff');
  }
}

/** The key's point is at the origin. */
function draw_sting(figure: Figure): void {
  figure.part(poly('-10,-1.5 0,-1.5 0,4.6 -2.4,4.6 -2.4,2.4 -4,2.4 -4,4 -6,4 -6,1.5 -10,1.5', 0.5), GOLD, {
    shade: 1,
    cast: 0,
  });
  figure.part(oval(-12, 0, 4.2), GOLD, { shade: 1.4, cast: 0, inside: () => figure.flat(oval(-12.4, 0, 1.5), INK) });
}

export default {
  style: 'lash',
  grip: [0, 0],
  tip: [18, 0],
  draw(figure) {
    figure.part(tube(curve('-8,0 17,0'), [2.4, 2.4]), GOLD, { shade: 1.4 });
    figure.part(poly('9,1 18,1 18,8 15,8 15,5 12.4,5 12.4,7 9,7', 0.7), GOLD, { shade: 1.2, cast: 0 });
    figure.part(box(16, -3.2, 3.4, 6.4, 1.2), CORD, { shade: 1.2, cast: 0.5 });
    figure.part(oval(-12, 0, 6, 6.8), GOLD, { shade: 1.8, inside: () => figure.flat(oval(-12.6, 0, 2.3, 2.8), INK) });
  },
  cord: {
    at_rest: '18,0 28,-2 39,-9 39,-19 29,-20 26,-10 33,2 44,7 52,6 62,3',
    draw(figure, spine) {
      const [before_end, end] = [spine.at(-5)!, spine.at(-1)!];
      const cord = spine.slice(0, spine.findLastIndex((point) => length_of(sub(end, point)) > 11) + 1);
      figure.part(tube(cord, [2.5, 2.3, 2, 1.6]), CORD, { shade: 1.2, cast: 0.8 });
      draw_dots(figure, cord);
      figure.at(end, angle(cord.at(-1) ?? before_end, end), 1, () => draw_sting(figure));
    },
  },
} satisfies Weapon;
