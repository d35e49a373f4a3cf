// A hazard-striped bat with a red breakpoint on its end.
import { LEATHER } from '../../hoppy/palette.ts';
import type { Weapon } from '../../hoppy/weapon.ts';
import { blob, box, move, oval, poly } from '../../kit/geometry.ts';
import { GOLD, RED, STEEL } from '../../kit/palette.ts';

export default {
  style: 'sweep',
  grip: [0, 0],
  tip: [60, 0],
  draw(figure) {
    figure.part(blob('-9,-2! 10,-2.2 34,-4.4 46,-4.8! 46,4.8! 34,4.4 10,2.2 -9,2!'), GOLD, {
      shade: 2,
      inside() {
        figure.flat(box(-10, -6, 20, 12), LEATHER[0]);
        for (const x of [18, 27, 36]) figure.flat(move(poly('3,-6 7,-6 3,6 -1,6'), x, 0), LEATHER[1]);
      },
    });
    figure.part(oval(-10, 0, 2.4, 3.4), STEEL, { shade: 1 });
    figure.part(oval(52, 0, 8), RED, { inside: () => figure.flat(oval(53.5, -3, 2.6, 2), '#ffffff') });
    figure.part(poly('42,-5 49,-9 47,-3 47,3 49,9 42,5', 1), STEEL, { shade: 1.5, cast: 0.5 });
  },
} satisfies Weapon;
