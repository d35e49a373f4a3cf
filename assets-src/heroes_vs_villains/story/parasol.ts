// The Baron's flying fortress, seen from the ground.
import { FLUSH } from '../../code_city/bosses/flourishes.ts';
import { Figure } from '../../kit/figure.ts';
import { blob, box, curve, oval, poly, times, tube } from '../../kit/geometry.ts';
import { GOLD, GUNMETAL, type Material, STEEL, unshaded } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { NIGHT, PLUM } from '../bosses/baron_brolly/looks.ts';
import { dome } from '../bosses/baron_brolly/umbrella.ts';

const LAMP = unshaded('#ffe98a');
const HULL: Material = ['#6a66bd', '#3c3485', '#a3a0ec'];

function turret(figure: Figure): void {
  figure.part(poly('-7,-16 7,-16 7,8 0,15 -7,8'), HULL, {
    inside: () => figure.part(box(-2, -10, 5, 9, 2), LAMP, FLUSH),
  });
  figure.part(blob('-11,-15! -4,-22 0,-34! 4,-22 11,-15!'), PLUM);
}

function keep(figure: Figure): void {
  figure.part(tube(curve('0,14 0,50 6,63 20,64 26,51'), [4.4, 4.6, 4]), GOLD);
  for (const side of [-1, 1])
    figure.at([0, 0], 0, [side, 1], () => {
      figure.part(tube(curve('30,4 56,8 68,0 68,-8'), [2, 2]), GUNMETAL);
      figure.part(blob('68,-9! 80,-13 92,-10 80,-7'), STEEL, FLUSH);
      figure.part(blob('68,-9! 56,-12 48,-9 56,-6'), STEEL, FLUSH);
      figure.at([35, -8], 0, 1, () => turret(figure));
    });
  figure.part(box(-19, -24, 38, 24, 2), HULL, {
    inside: () => times(3, (index) => figure.part(box(-13 + index * 10, -19, 6, 11, 3), LAMP, FLUSH)),
  });
  figure.part(blob('-42,-3! 42,-3! 32,15 0,25 -32,15'), HULL, {
    shade: 6,
    inside: () => times(5, (index) => figure.part(oval(index * 12 - 24, 9, 3), LAMP, FLUSH)),
  });
  figure.part(box(-45, -5, 90, 5, 2), GOLD, { shade: 1.6 });
}

/** About 200 tall, from the top of its canopy at the origin. `spread` runs from 0, folded, to 1. */
export function parasol(spread: number, rim: string, line_weight = 0.5): Svg {
  const figure = new Figure(line_weight);
  const [half_width, depth] = [26 + spread * 144, 122 - spread * 58];
  const hem = depth * 0.9;
  figure.part(oval(0, hem, half_width * 0.98, half_width * 0.16), unshaded(NIGHT[1]), FLUSH);
  for (const side of [-0.9, -0.5, 0.5, 0.9])
    figure.part(tube(curve(`0,${hem + 34} ${side * half_width},${hem}`), [0.9, 0.9]), GOLD, FLUSH);
  figure.part(box(-4, 20, 8, hem + 30), GOLD);
  figure.at([0, hem + 58], 0, 1, () => keep(figure));
  figure.part(poly('0,-24 5,4 -5,4'), GOLD);
  dome(figure, half_width, depth, [PLUM, NIGHT]);
  return figure.svg(rim, 0.8);
}
