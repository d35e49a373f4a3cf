// Shoes are drawn from the ankle, which is 8 above the sole.
import type { Figure } from '../kit/figure.ts';
import { blob, box, oval } from '../kit/geometry.ts';
import type { Material } from '../kit/palette.ts';
import { WHITE } from './palette.ts';

type DrawShoe = (figure: Figure, canvas: Material) => void;

const RUBBER = { shade: 0, ink: 0.5 };

function draw_welt(figure: Figure): void {
  figure.part(box(-12, 5.2, 33, 5), WHITE, RUBBER);
  figure.flat(box(-12, 7, 33, 3), WHITE[1]);
}

function draw_laces(figure: Figure, laces: string[]): void {
  for (const lace of laces) figure.stroke(lace, 1.3, '#ffffff', [1, 1]);
}

function draw_side(figure: Figure, canvas: Material): void {
  figure.part(blob('-5,-3! 3.5,-4! 6,-1.2! 12,-1.4 17,2 17.6,6 16,8! -6,8! -6.8,3'), canvas, {
    shade: 2,
    inside() {
      figure.part(oval(16, 4.5, 6.2, 6.6), WHITE, RUBBER);
      draw_welt(figure);
      draw_laces(figure, ['4.4,-2.6 2.2,0.4', '7.8,-1.4 6,1.8']);
    },
  });
}

export const SHOE_SHAPES = {
  side: draw_side,
  /** Turned out, away from the way he faces. */
  outward: (figure, canvas) => figure.at([0, 0], 0, [-0.8, 1], () => draw_side(figure, canvas)),
  toe(figure, canvas) {
    figure.part(blob('-4.4,-4.4! 0,-5.4 4.4,-4.4! 7.4,1 8.4,6 7,8! -7,8! -8.4,6 -7.4,1'), canvas, {
      shade: 2,
      inside() {
        figure.part(oval(0, 6, 6.6, 4.6), WHITE, RUBBER);
        draw_welt(figure);
        draw_laces(figure, ['-2.4,-3 2.4,-3', '-2.8,-0.8 2.8,-0.8']);
      },
    });
  },
  heel(figure, canvas) {
    figure.part(blob('-4.4,-4! 0,-3 4.4,-4! 6.6,1 7.2,6 6,8! -6,8! -7.2,6 -6.6,1'), canvas, {
      shade: 2,
      inside() {
        figure.flat(box(-1.3, -5, 2.6, 11), '#ffffff');
        draw_welt(figure);
      },
    });
  },
  sole(figure, canvas) {
    figure.part(blob('0,-7 5,-5 5.4,1 7.4,7 5,12.4 0,13.6 -5,12.4 -7.4,7 -5.4,1 -5,-5'), WHITE, {
      shade: 1.6,
      inside() {
        figure.flat(oval(0, -2.4, 3, 2.6), canvas[0]);
        for (const y of [3, 6, 9]) figure.stroke(`-4.6,${y + 1} 0,${y}! 4.6,${y + 1}`, 1.8, canvas[0]);
      },
    });
  },
} satisfies Record<string, DrawShoe>;

export type ShoeShape = keyof typeof SHOE_SHAPES;
