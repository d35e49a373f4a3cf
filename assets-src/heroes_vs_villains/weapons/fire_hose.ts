// A canvas hose, held by its coupling. The brass nozzle is the end that hurts, and it still drips.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { angle, blob, box, curve, length_of, oval, poly, sub, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import { BRASS, IRON, TOMATO, WATER } from '../props/materials.ts';

const CANVAS: Material = ['#fff1cf', '#c99f8a'];
const NOZZLE_LENGTH = 15;

/** Its mouth is at the origin. */
function draw_nozzle(figure: Figure): void {
  figure.part(blob('-3,-1.4! -0.6,-4.4! -1,-1.4! 0,0! -1,1.4! -0.6,4.4! -3,1.4!'), WATER, { shade: 0, cast: 0 });
  figure.part(poly('-14,-4.2 -4,-2.3 -4,2.3 -14,4.2', 0.6), BRASS, { shade: 1.8, cast: 0 });
  figure.part(box(-5.4, -3.3, 3, 6.6, 1), BRASS, { shade: 1.4, cast: 0 });
  figure.part(box(-17, -4.8, 4.4, 9.6, 1.4), TOMATO, { shade: 1.6, cast: 0.6 });
}

export default {
  style: 'lash',
  grip: [0, 0],
  tip: [18, 0],
  draw(figure) {
    figure.part(tube(curve('-10,0 18,0'), [3.1, 3.1]), CANVAS, { shade: 1.6, cast: 0 });
    figure.part(box(-14.5, -6.8, 3, 13.6, 1.2), IRON, { shade: 1, cast: 0 });
    figure.part(box(-17, -4.8, 8.6, 9.6, 1.6), BRASS, {
      shade: 2,
      inside: () => figure.flat(oval(-16.4, 0, 1.6, 3.2), IRON[1]),
    });
    figure.part(box(13, -4.3, 6.4, 8.6, 1.4), BRASS, { shade: 1.8, cast: 0.6 });
  },
  cord: {
    at_rest: '18,0 30,-2 41,-10 40,-22 28,-22 25,-11 34,2 46,6 56,4 70,0',
    draw(figure, spine) {
      const end = spine.at(-1)!;
      const hose = spine.slice(0, spine.findLastIndex((point) => length_of(sub(end, point)) > NOZZLE_LENGTH) + 1);
      figure.part(tube(hose, [3.1, 3.1]), CANVAS, {
        shade: 1.6,
        cast: 0.8,
        inside: () => figure.stroke(hose, 1.4, TOMATO[0], [1, 1]),
      });
      figure.at(end, angle(hose.at(-1)!, end), 1, () => draw_nozzle(figure));
    },
  },
} satisfies Weapon;
