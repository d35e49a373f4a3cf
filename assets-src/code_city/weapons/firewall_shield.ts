// A brick wall in a steel rim, on fire. It stands upright and faces right.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { blob, box, move, oval, stretch } from '../../kit/geometry.ts';
import { GOLD, type Material, STEEL, unshaded } from '../../kit/palette.ts';

const BRICKS = ['#f0543c', '#d93a45', '#ff7448'];
const MORTAR = unshaded('#6b1d45');
const FLAME: Material = ['#ff8a1f', '#ff4d3d'];
const OUTLINE = blob('0,-19! 7,-16.4 15,-16! 15,2 9.6,14 0,21! -9.6,14 -15,2 -15,-16! -7,-16.4');

function draw_bricks(figure: Figure): void {
  for (let course = 0; course < 6; course++) {
    for (let column = 0; column < 4; column++) {
      const [x, y] = [-18 + column * 9 + (course % 2) * 4.5, -16 + course * 5.8];
      figure.flat(box(x + 0.5, y, 8, 4.8, 1), BRICKS[(course * 2 + column) % 3]);
      figure.flat(box(x + 1.5, y + 0.4, 6, 1, 0.5), '#ffb48a', 0.8);
    }
  }
}

export default {
  style: 'guard',
  grip: [-2, 0],
  tip: [15, 0],
  draw(figure) {
    const flames = blob('-13,-13! -15,-21 -12,-28! -8,-22! -5,-28 -5,-35! 3,-29 6,-23! 10,-29! 14,-21 13,-13!');
    const heart = (): void => figure.flat(move(stretch(flames, 0.68, 0.62), 0, -6.5), '#ffe14d');
    figure.part(flames, FLAME, { shade: 1.6, cast: 0, inside: heart });
    figure.part(move(OUTLINE, -2.4, 0.4), [STEEL[1], '#494a9c'], { shade: 1 });
    figure.part(OUTLINE, STEEL, {
      shade: 2,
      cast: 0,
      inside() {
        figure.part(stretch(OUTLINE, 0.78, 0.82), MORTAR, { shade: 0, ink: 0.5, inside: () => draw_bricks(figure) });
        figure.part(oval(0.5, -1, 5.4), GOLD, { shade: 1.6, ink: 0.55, cast: 1 });
        figure.flat(blob('0.5,-4.4 2.4,-2.4 1.4,-0.8! 2.2,2.4! -1.2,2.4! -0.4,-0.8! -1.4,-2.4'), MORTAR[0]);
      },
    });
  },
} satisfies Weapon;
