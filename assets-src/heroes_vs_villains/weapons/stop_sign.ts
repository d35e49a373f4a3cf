// A road sign on its post. It shows a raised paw instead of a word, so it reads facing either way.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Shape, blob, box, curve, move, oval, polar, poly, times, tube } from '../../kit/geometry.ts';
import { IRON, PAPER, TIN, TOMATO } from '../props/materials.ts';

const FACE_X = 60;

const octagon = (radius: number): Shape =>
  poly(
    times(8, (corner) => polar(22.5 + corner * 45, radius)),
    1,
  );

function draw_raised_paw(figure: Figure): void {
  figure.flat(blob('-7.6,0 -5.6,-4 1,-4.8! 1,5.4! -5.6,4.4'), '#ffffff');
  for (const finger of ['0,-3.4 7,-3.8', '0,0.3 8.6,0.3', '0,3.9 7,4.4', '-4,-3 -0.6,-7.6']) {
    figure.stroke(finger, 3, '#ffffff', [1, 1]);
  }
}

export default {
  style: 'pole',
  grip: [0, 0],
  tip: [75, 0],
  draw(figure) {
    figure.part(tube(curve('-25,0 48,0'), [2.5, 2.5]), TIN, {
      shade: 1.5,
      inside: () => times(11, (hole) => figure.flat(oval(-18 + hole * 5.6, 0, 0.85), IRON[1])),
    });
    figure.part(box(-28, -4.6, 4.4, 9.2, 1.2), IRON, { shade: 1.4, cast: 0.6 });
    figure.part(box(38.5, -4, 8, 8, 1.2), IRON, { shade: 1.4, cast: 0.6 });
    figure.part(move(octagon(17), FACE_X - 0.6, 1.2), [TIN[1], IRON[0]], { shade: 0 });
    figure.at([FACE_X, 0], 0, 1, () =>
      figure.part(octagon(17), PAPER, {
        shade: 1,
        cast: 0,
        inside: () => figure.part(octagon(14.4), TOMATO, { shade: 2.4, ink: 0, inside: () => draw_raised_paw(figure) }),
      }),
    );
  },
} satisfies Weapon;
