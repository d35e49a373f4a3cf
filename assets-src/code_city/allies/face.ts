import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, oval, star } from '../../kit/geometry.ts';
import { INK, unshaded } from '../../kit/palette.ts';
import { type Svg, fill } from '../../kit/svg.ts';
import type { Feeling } from './poses.ts';

/** Two eyes about 7 tall, `apart` either side of the origin. */
export function eyes(figure: Figure, feeling: Feeling, apart: number, colour = INK): void {
  for (const side of [-1, 1])
    figure.at([side * apart, 0], 0, [side, 1], () => {
      if (feeling === 'delighted') return figure.stroke('-3,1.4 0,-2 3,1.4', 2.1, colour);
      if (feeling === 'dismayed') return figure.stroke('-3,-1.6 0,1 3.2,1.4', 2, colour);
      if (feeling === 'startled') {
        figure.part(oval(0, -0.5, 3.5, 4.4), unshaded('#ffffff'), { shade: 0, cast: 0, ink: 0.5 });
        return figure.flat(oval(0, -0.5, 1.1), INK);
      }
      figure.flat(oval(0, 0, 2.4, 3.5), colour);
      figure.flat(oval(side * 0.7, -1.3, 1), '#ffffff');
      if (feeling === 'keen') figure.stroke('-2.6,-6.4 0.6,-6.8 3,-5.4', 1.3, colour);
    });
}

export function mouth(figure: Figure, feeling: Feeling): void {
  if (feeling === 'startled') figure.flat(oval(0, 1, 1.9, 2.6), INK);
  else if (feeling === 'dismayed') figure.stroke('-3,2 0,0 3,2', 1.4);
  else if (feeling === 'delighted')
    figure.part(blob('-3.8,-1! 3.8,-1! 2.4,3.4 -2.4,3.4'), unshaded('#7a1040'), {
      shade: 0,
      cast: 0,
      ink: 0.4,
      inside: () => figure.flat(oval(0, 4, 2.6, 2), '#ff8aa8'),
    });
  else figure.stroke('-3,-0.4 0,1.6 3,-0.6', 1.4);
}

/** A bead of sweat. */
export function sweat(figure: Figure, feeling: Feeling, place: Point): void {
  if (feeling !== 'startled' && feeling !== 'dismayed') return;
  figure.at(place, -20, 1, () =>
    figure.part(blob('0,-5.4! 2.8,0.6 0,3.2 -2.8,0.6'), ['#b8f4ff', '#4fb4f0'], { shade: 1.2, cast: 0 }),
  );
}

export const twinkles = (places: Point[], colour: string): Svg =>
  places
    .map(([x, y], index) => fill(star(x, y, index % 2 ? 3.6 : 5.6, 1.3, 4), index % 2 ? '#ffffff' : colour))
    .join('');
