// Hands are drawn along +x from the wrist, thumb up, in fingerless gloves.
import type { Figure } from '../kit/figure.ts';
import { blob, box, curve, oval, tube } from '../kit/geometry.ts';
import type { HoppyPalette } from './palette.ts';

type DrawHand = (figure: Figure, palette: HoppyPalette) => void;

const FINGER = { shade: 1, ink: 0.5, cast: 0 };

function draw_glove(figure: Figure, palette: HoppyPalette): void {
  figure.part(blob('-1,-4 3,-6.2 8.6,-6.8! 9.6,0 8.6,6.8! 3,6.2 -1,4'), palette.gloves_and_shoes);
}

function draw_curled_fingers(figure: Figure, palette: HoppyPalette, count = 3): void {
  [5.2, 6.4, 6].slice(0, count).forEach((length, index) => {
    figure.part(box(6.8, 1.9 - index * 4.2, length, 4.6, 2.4), palette.fur, FINGER);
  });
}

function draw_finger(figure: Figure, palette: HoppyPalette, path: string): void {
  figure.part(tube(curve(path), [2, 2.1, 2.3]), palette.fur, FINGER);
}

function draw_tucked_thumb(figure: Figure, palette: HoppyPalette): void {
  figure.part(blob('2.6,-5.4 5,-7.6 8.6,-6.6 9.8,-2.4 7.4,-1.6 5.6,-3.6'), palette.fur, { ...FINGER, cast: 0.5 });
}

function draw_palm(figure: Figure, palette: HoppyPalette): void {
  const inside = (): void => figure.flat(oval(5, 0.3, 2.3, 2.1), palette.ear_lining[0]);
  figure.part(blob('-1,-3.8 3,-5.2 8,-5 9.8,0 8,5.4 3,5.4 -1,3.8'), palette.gloves_and_shoes, {
    shade: 1.8,
    cast: 0.6,
    inside,
  });
}

export const HAND_SHAPES = {
  fist(figure, palette) {
    draw_glove(figure, palette);
    draw_curled_fingers(figure, palette);
    draw_tucked_thumb(figure, palette);
  },
  open(figure, palette) {
    for (const path of ['6,3 11.5,6.6', '7,0 14,0.8', '7,-2.6 13,-5', '3,-3 5,-8.4'])
      draw_finger(figure, palette, path);
    draw_palm(figure, palette);
  },
  claw(figure, palette) {
    for (const path of ['4,3 8,7.4 12,7', '7,-1 13,-1.4 15,1.6', '6,-3 11,-6.4 14.6,-4.6'])
      draw_finger(figure, palette, path);
    draw_palm(figure, palette);
  },
  thumbs_up(figure, palette) {
    draw_finger(figure, palette, '5,-4 5.4,-9 4.2,-12.4');
    draw_glove(figure, palette);
    draw_curled_fingers(figure, palette);
  },
  point(figure, palette) {
    draw_finger(figure, palette, '8,-4.2 17,-4.6');
    draw_glove(figure, palette);
    draw_curled_fingers(figure, palette, 2);
    draw_tucked_thumb(figure, palette);
  },
} satisfies Record<string, DrawHand>;

export type HandShape = keyof typeof HAND_SHAPES;
