// A dented dustbin lid, with a banana skin still on it. It stands upright and faces right.
import type { Weapon } from '../../hoppy/weapon.ts';
import type { Figure } from '../../kit/figure.ts';
import { blob, curve, oval, polar, stretch, times, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import { IRON, TIN } from '../props/materials.ts';

const BANANA: Material = ['#ffe03a', '#dc9a1c', '#fff9b8'];

function draw_pressing(figure: Figure): void {
  figure.part(oval(0.6, 0, 13, 17), [TIN[0], TIN[1]], { shade: -1.6, ink: 0.45 });
  times(12, (rib) => {
    const groove = stretch([polar(rib * 30 + 15, 0.62), polar(rib * 30 + 15, 0.92)], 13, 17);
    figure.stroke(groove, 1.3, TIN[1], [0.5, 1]);
  });
  figure.part(oval(1.6, 0, 7, 9.4), TIN, { shade: 2, ink: 0.45, cast: 1 });
}

function draw_banana_skin(figure: Figure): void {
  const skin = blob('-1,-10! 2,-10! 3,-3 8,1 13,8! 6,6 2,2! 2,8 -1,13! -3,7 -3,2! -7,4 -12,3! -8,-1 -2.6,-3');
  figure.part(skin, BANANA, { shade: 1.4, cast: 1, inside: () => figure.flat(oval(0.5, -10, 3, 2), '#7a4426') });
}

export default {
  style: 'guard',
  grip: [-2, 0],
  tip: [16, 0],
  draw(figure) {
    figure.part(oval(-3, 0.4, 16, 20.5), [TIN[1], IRON[0]], { shade: 1.4 });
    figure.part(blob('0,-20.5 11.4,-14.6 16,0 14.6,7! 11.6,10 10.4,15! 0,20.5 -11.4,14.6 -16,0 -11.4,-14.6'), TIN, {
      shade: 1.6,
      cast: 0,
      inside: () => draw_pressing(figure),
    });
    figure.part(tube(curve('1.4,-6 5.4,-4 6,0 5.4,4 1.4,6'), [1.7, 1.7]), IRON, { shade: 1, cast: 1.4 });
    figure.at([-6, -12], -38, 0.8, () => draw_banana_skin(figure));
  },
} satisfies Weapon;
