// Particles, of one frame each.
import { Figure } from '../../kit/figure.ts';
import { type Shape, blob, box, curve, oval, poly, star, times, tube } from '../../kit/geometry.ts';
import {
  BONE,
  CARDBOARD,
  GOLD,
  GUNMETAL,
  INK,
  type Material,
  RED,
  STEEL,
  TEAL,
  material_of,
} from '../../kit/palette.ts';
import { type Svg, clip, fill, rect } from '../../kit/svg.ts';

const piece = (draw: (figure: Figure) => unknown) => (): Svg => {
  const figure = new Figure(0.6);
  draw(figure);
  return figure.svg('#ffffff', 0.4);
};

const keycap = (letter: string): (() => Svg) =>
  piece((figure) =>
    figure.part(box(-5.5, -5.5, 11, 11, 2.4), ['#b89aa6', '#8a6a8f'], {
      shade: 1,
      inside() {
        figure.flat(box(-4, -5.5, 8.4, 8, 1.8), BONE[0]);
        figure.text(letter, 0.2, 1, 7, INK, { font: 'mono' });
      },
    }),
  );

const chunk = (outline: Shape, material: Material): (() => Svg) =>
  piece((figure) => figure.part(outline, material, { shade: 1.6 }));

export const DEBRIS: (() => Svg)[] = [
  keycap('$'),
  keycap('#'),
  piece((figure) =>
    figure.part(poly(star(0, 0, 7, 4.4, 7), 1.2), GOLD, {
      shade: 1.2,
      inside: () => figure.flat(oval(0, 0, 1.8), INK),
    }),
  ),
  piece((figure) => {
    times(3, (pin) => figure.part(box(-4 + pin * 3.2, -6, 1.6, 12), STEEL, { shade: 0, cast: 0 }));
    figure.part(box(-6, -3.8, 12, 7.6, 1), GUNMETAL, {
      shade: 1.2,
      inside: () => figure.flat(oval(-3, -1, 1), TEAL[0]),
    });
  }),
  piece((figure) => {
    figure.part(poly('-1.8,-3 1.8,-3 1.8,5 0,7.5 -1.8,5'), STEEL, {
      shade: 1,
      inside: () => times(3, (turn) => figure.stroke(`-2,${turn * 2.2} 2,${turn * 2.2 - 1}`, 0.7)),
    });
    figure.part(box(-4.4, -6, 8.8, 3.6, 1.2), STEEL, { shade: 1 });
  }),
  chunk(poly('-6,4 -1,-7 6,-2 2,5', 0.4), material_of('#7de6ff')),
  chunk(poly('-8,-2 5,-3 3,-1 8,0 4,2.6 -7,2.4', 0.4), CARDBOARD),
  chunk(poly('-5,2 -3,-4 3,-5 6,1 1,5', 0.8), material_of('#a08cf0')),
];

/** Paper with one half turned from the light. */
const paper =
  (outline: Shape, [base, shade]: Material) =>
  (): Svg =>
    fill(outline, base) + clip([outline], rect(-10, 1, 20, 10, shade, 0.6));

export const CONFETTI: (() => Svg)[] = [
  paper(blob('-5,-2! 0,-3.4 5,-2! 5,3! 0,1.6 -5,3!'), RED),
  paper(star(0, 0, 5.6, 2.6, 5), GOLD),
  paper(tube(curve('-6,-4 -1,-4 -1,1 4,1 5,6'), [1.3, 1.5, 1.1]), TEAL),
  paper(oval(0, 0, 3.4), material_of('#ff6ad0')),
  paper(poly('-5,0 -3,-2 -1,0.4 4,-5 6,-3 -1,4.6'), material_of('#7dff8a')),
  paper(poly('-4,4 0,-5 5,3'), material_of('#6aa8ff')),
  paper(box(-2, -5, 4, 10), BONE),
  paper(tube(curve('3,-5 -3,0! 3,5'), [1.3, 1.3]), material_of('#ff9420')),
];
