// The domino mask, its ribbons and the hero's quiff, in the head's own units.
import type { Costume, DrawHeadwear } from '../../hoppy/costume.ts';
import type { Ears } from '../../hoppy/ears.ts';
import type { HeadAngle } from '../../hoppy/head.ts';
import type { Figure } from '../../kit/figure.ts';
import { type Point, along, blob, oval, whip } from '../../kit/geometry.ts';
import { INK, type Material, farther } from '../../kit/palette.ts';

const MASKS: Record<HeadAngle, string> = {
  three_quarter: '-44,-20! -26,-27 -4,-31 18,-24! 33,-30 45,-28! 49,-8 48,12 36,20 21,11! 6,21 -14,17 -30,5 -46,1!',
  profile: '-44,-19! -12,-26 14,-31 40,-25! 47,-8 49,6! 30,21 7,17 -14,5 -46,2!',
  front: '0,-23! 20,-31 43,-25! 47,-10 46,5! 36,14 20,20 0,10! -20,20 -36,14 -46,5! -47,-10 -43,-25! -20,-31',
  back: '-52,-25! 0,-13 52,-25! 52,-3! 0,5 -52,-3!',
};
const KNOTS: Record<HeadAngle, Point> = {
  three_quarter: [-46, -8],
  profile: [-46, -7],
  front: [-38, -10],
  back: [0, -4],
};
const QUIFF_X = { three_quarter: 8, profile: 14, front: 0 };

function draw_ribbons(figure: Figure, knot: Point, heading: number, cloth: Material): void {
  const ribbon = blob('0,-3! 16,-7 30,-7 44,2! 28,7 14,5 0,3!');
  figure.part(along(ribbon, whip(knot, 36, [heading - 40, heading - 45, heading - 5]), 44), farther(cloth), {
    shade: 1,
  });
  figure.part(along(ribbon, whip(knot, 44, [heading + 22, heading - 8, heading + 30]), 44), cloth, { shade: 1.2 });
}

/** The ribbons lag as the ears do, and lift as the ears stream back. */
const ribbon_heading = ({ near }: Ears): number => 176 - (near[1] + 112) * 0.3;

const behind: DrawHeadwear = (figure, { angle, ears, palette }) => {
  if (angle !== 'back') draw_ribbons(figure, KNOTS[angle], ribbon_heading(ears), palette.scarf);
};

const on_fur: DrawHeadwear = (figure, { angle, shut_eyes, palette }) => {
  figure.part(blob(MASKS[angle]), palette.scarf, { shade: 1.4, cast: 0.8, ink: 0.6 });
  for (const { x, radius } of shut_eyes) {
    figure.part(oval(x, -2, radius[0] + 1, radius[1] - 3), palette.fur, { shade: -1, cast: 0, ink: 0.35 });
  }
};

const on_top: DrawHeadwear = (figure, { angle, ears, palette }) => {
  if (angle === 'back') draw_ribbons(figure, KNOTS.back, ribbon_heading(ears) - 50, palette.scarf);
  if (angle !== 'front') figure.part(oval(...KNOTS[angle], 7, 8), palette.scarf, { shade: 1.2, cast: 0.6 });
  if (angle === 'back') return;
  figure.at([QUIFF_X[angle], -42], 0, 1, () => {
    figure.part(blob('-18,3! -19,-9! -9,-6! -5,-19! 3,-10! 14,-15 29,-11! 19,-6 17,5!'), palette.fur, {
      shade: 0,
      ink: 0,
      cast: 0,
    });
    figure.stroke('-18,-1 -19,-9! -9,-6! -5,-19! 3,-10! 14,-15 29,-11! 19,-6 16,2', 3, INK, [0.3, 1, 1, 1, 0.3]);
  });
};

export const MASK: Costume['headwear'] = { behind, on_fur, on_top };
