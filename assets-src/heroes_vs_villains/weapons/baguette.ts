// A stale loaf, held by its gingham wrapper.
import type { Weapon } from '../../hoppy/weapon.ts';
import { blob, box, move, poly } from '../../kit/geometry.ts';
import { CRUST, PAPER } from '../props/materials.ts';

const SCORE = blob('-5,3! -2,-2 6,-5! 3,0.6');
const GINGHAM = '#2f9be8';

export default {
  style: 'sweep',
  grip: [0, 0],
  tip: [65, 0],
  draw(figure) {
    figure.part(blob('-14,0 -9,-3.8 12,-5.2 36,-6.8 56,-6 66,-0.6 58,5.4 36,6.2 12,5 -9,3.8'), CRUST, {
      shade: 3,
      inside() {
        for (const x of [23, 34, 45, 56]) {
          figure.part(move(SCORE, x, -0.6), ['#fff3cf', '#f0c078'], { shade: -1, ink: 0.35 });
        }
      },
    });
    figure.part(poly('-8,-4.6 9,-5.6 16,-8.4 14,-3.6 17,-1 14,2 16,7.6 9,5.6 -8,4.6', 0.5), PAPER, {
      shade: 1.6,
      cast: 1,
      inside() {
        for (const x of [-6, 0, 6, 12]) figure.flat(box(x, -9, 3, 18), GINGHAM, 0.55);
        for (const y of [-7.5, -1.5, 4.5]) figure.flat(box(-9, y, 27, 3), GINGHAM, 0.55);
      },
    });
  },
} satisfies Weapon;
