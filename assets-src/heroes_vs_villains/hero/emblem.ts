// The hero's badge: a carrot that strikes like lightning. It has no letter, so it reads facing either way.
import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, oval, poly } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';

const CARROT: Material = ['#ff8a14', '#d9571a'];
const LEAVES: Material = ['#2fbf4a', '#16804a'];

/** About 10 tall, round its centre. */
export function draw_carrot_bolt(figure: Figure, shade = 0): void {
  const finish = { shade, ink: 0.4, cast: 0 };
  figure.part(blob('0.6,-2.4! -1,-5! 0.8,-4.2! 2,-5.8! 2.6,-4! 4.2,-4! 2.2,-2!'), LEAVES, finish);
  figure.part(poly('-1.4,-3.4 3.4,-2 1,0.4 2.2,1 -2.6,5.2 -1.2,1.2 -2.8,0.6', 0.3), CARROT, finish);
}

export function draw_emblem(figure: Figure, centre: Point, turn: number, scale: number | Point): void {
  figure.at(centre, turn, scale, () => {
    figure.part(oval(0, 0, 6), ['#fffbe8', '#ffd52e'], { shade: 1, ink: 0.5, cast: 0 });
    draw_carrot_bolt(figure);
  });
}
