// The Enforcer's helmet: a siren, a visor and a grille that drops open when he shouts.
import type { Figure } from '../../../kit/figure.ts';
import { blob, box, oval, polar, poly, tube } from '../../../kit/geometry.ts';
import { INK, type Material, RED, STEEL, unshaded } from '../../../kit/palette.ts';
import { fill, glow } from '../../../kit/svg.ts';
import { EVEN, FLUSH, MAW, draw_lit_eye } from '../faces.ts';
import { draw_sweat } from '../flourishes.ts';
import type { Mood } from '../rig.ts';

export const ARMOUR: Material = ['#4f8dff', '#2d45b8', '#a9d2ff'];
export const HIDE: Material = ['#ffb894', '#cf6f84', '#ffe6c4'];

const JAW_DROP: Record<Mood, number> = { sly: 0, fierce: 0, roar: 6, hurt: 4, dizzy: 3, panic: 5, out: 3 };

function draw_siren(figure: Figure, mood: Mood): void {
  const is_lit = mood !== 'out';
  if (is_lit) figure.behind += figure.local(glow(-2, -19, 17, 16, RED[0], 0.6));
  if (mood === 'fierce') {
    const rays = [-160, -125, -90, -55, -20].map((turn) =>
      fill(tube([polar(turn, 10), polar(turn, 19)], [0.7, 1.8]), '#ffb0a8'),
    );
    figure.at([-2, -17], 0, 1, () => (figure.behind += figure.local(rays.join(''))));
  }
  figure.part(blob('-8,-12! -7,-20 -2,-23 3,-20 4,-12!'), is_lit ? RED : ['#8a2a55', '#5c1038'], {
    shade: 1.6,
    inside: () => is_lit && figure.flat(oval(-1, -18, 2, 3), '#fff0d0'),
  });
}

export function draw_enforcer_head(figure: Figure, mood: Mood): void {
  const is_scowling = mood === 'sly' || mood === 'fierce' || mood === 'roar';
  draw_siren(figure, mood);
  figure.part(box(-6, 2, 22, 8 + JAW_DROP[mood], 2), unshaded(MAW), FLUSH);
  figure.part(blob('-14,6! -14,-7 -3,-15 10,-12 15,-2 14,4!'), STEEL, { shade: 3.4 });
  figure.part(poly('-7,-8 17,-8 16,4 -5,4', 1.4), unshaded('#6e0a30'), {
    ...FLUSH,
    inside() {
      figure.raw(glow(6, -1, 14, 7, RED[0], 0.7));
      figure.at([0.4, -1.4], 0, 0.85, () => draw_lit_eye(figure, mood, '#fff0d9'));
      figure.at([11.8, -1.4], 0, [-0.7, 0.85], () => draw_lit_eye(figure, mood, '#fff0d9'));
    },
  });
  const peak = is_scowling ? '-11,-11 5,-8 20,-11 19,-7 6,-4 -10,-6.6' : '-11,-9 6,-13 20,-10 19,-6.4 6,-8.6 -10,-5';
  figure.part(poly(peak, 1), ARMOUR, { shade: 1, cast: 0 });
  figure.at([-10, 3], JAW_DROP[mood] * 3, 1, () =>
    figure.part(poly('-1,-2 7,0.6 28,0 29,11 12,13 0,7', 2.4), STEEL, {
      inside: () => [14, 18.6, 23.2].forEach((x) => figure.stroke(`${x},3.6 ${x},9`, 1.6, INK, EVEN)),
    }),
  );
  if (mood === 'panic') draw_sweat(figure, [-8, -10]);
}
