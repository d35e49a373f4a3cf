// The four colours, as tiles on the floor and as candies in a stack. Each is centred on (0, 0).
import { Figure } from '../kit/figure.ts';
import { type Shape, blob, box, move, oval, poly, star, stretch } from '../kit/geometry.ts';
import { BONE, type Material } from '../kit/palette.ts';
import type { Svg } from '../kit/svg.ts';

export interface Flavour {
  name: string;
  material: Required<Material>;
  /** About 30 across. */
  shape: Shape;
}

export const FLAVOURS: Flavour[] = [
  {
    name: 'heart',
    material: ['#ff3b5c', '#b8154f', '#ffa0a8'],
    shape: blob('0,-6.5! 7,-13 14.5,-8.5 13,2 0,14! -13,2 -14.5,-8.5 -7,-13'),
  },
  { name: 'diamond', material: ['#35a7ff', '#2356d6', '#b5f0ff'], shape: poly('-8,-11 8,-11 15,-3 0,14 -15,-3', 1.5) },
  { name: 'star', material: ['#ffe23d', '#dba014', '#fffcc9'], shape: poly(star(0, 1, 17, 8.5, 5), 2.5) },
  { name: 'coin', material: ['#ff8a1f', '#c4480f', '#ffd08a'], shape: oval(0, 0, 12.5) },
];

/** The flavour's shape, thick and glossy. */
export function emblem(figure: Figure, { name, material, shape }: Flavour): void {
  const [, shade, light] = material;
  figure.part(move(shape, 0, 3), [shade, shade], { shade: 0, cast: 0, ink: 0 });
  figure.part(shape, material, {
    shade: 2,
    cast: 0,
    ink: 0,
    inside() {
      if (name === 'diamond') figure.stroke('-14,-3! -5,-3! 0,12! 5,-3! 14,-3', 1.3, light, [1, 1]);
      if (name === 'coin') {
        figure.flat(oval(0, 0, 8.4), shade);
        figure.flat(oval(-0.4, 0.6, 7), material[0]);
        figure.flat(box(-1.7, -4, 3, 9, 1.2), shade);
      }
      figure.at([name === 'star' ? 2 : 6, -7], 35, 1, () => figure.flat(oval(0, 0, 3.4, 1.8), '#ffffff', 0.9));
    },
  });
}

export function tile(flavour: Flavour): Svg {
  const figure = new Figure(1.05);
  figure.at([0, -1], 0, [1, 0.9], () => emblem(figure, flavour));
  return figure.svg(flavour.material[2], 0.3);
}

/** A macaron, which stacks flat. Its shape is piped on the side, for those who cannot tell the colours apart. */
export function candy({ material, shape }: Flavour): Svg {
  const figure = new Figure(0.9);
  figure.part(blob('-15,2! 15,2! 13,7 0,8.5 -13,7'), material, { shade: 2 });
  figure.part(box(-14, -1.5, 28, 4.5, 2), BONE, { shade: 1, cast: 0 });
  figure.part(blob('-15.5,-1! -12,-7 0,-9.5 12,-7 15.5,-1! 0,0.5'), material, { shade: 1.5, cast: 0 });
  figure.part(move(stretch(shape, 0.34), 0, 1.5), ['#ffffff', '#ffffff'], { shade: 0, cast: 0, ink: 0.9 });
  return figure.svg(material[2], 0.3);
}
