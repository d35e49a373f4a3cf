// A hooped cask, 56 tall, which both barrels are made from.
import type { Figure } from '../../kit/figure.ts';
import { type Point, blob, curve, oval, poly, tube } from '../../kit/geometry.ts';
import { type Material, unshaded } from '../../kit/palette.ts';
import { HOLLOW, cracks } from '../../code_city/props/parts.ts';
import { halftone } from './materials.ts';

function draw_joints(figure: Figure, wood: Material): void {
  halftone(figure, [-26, -24, 52, 26], wood[1]);
  for (const x of [-12, -4, 5, 13]) figure.stroke(`${x},-50 ${x * 1.32},-25 ${x},3`, 0.9, wood[1], [1, 1]);
}

function draw_hoop(figure: Figure, y: number, tilt: number, metal: Material): void {
  figure.at([0, y], tilt, 1, () => {
    figure.part(tube(curve('-22,-2.4 0,1.6 22,-2.4'), [2.3, 2.3]), metal, { shade: 1.2, ink: 0.55, cast: 1 });
    for (const [x, rivet_y] of poly('-12,0.3 0,1.5 12,0.3')) figure.flat(oval(x, rivet_y, 0.9), metal[2] ?? metal[1]);
  });
}

export function cask(figure: Figure, wood: Material, metal: Material, liquid: Material, is_stove_in: boolean): void {
  figure.part(blob('-18,-50! 18,-50! 24,-26 18.6,-2! 0,1.6 -18.6,-2! -24,-26'), wood, {
    shade: 6,
    inside() {
      draw_joints(figure, wood);
      if (!is_stove_in) return;
      figure.part(poly('13,-34 17,-31 26,-37 26,-17 19,-21 14,-17 15,-25'), HOLLOW, { shade: 0, ink: 0.4 });
      cracks(figure, [-20, -17], 50, 14);
    },
  });
  draw_hoop(figure, -8, 0, metal);
  draw_hoop(figure, -39.5, is_stove_in ? -9 : 0, metal);
  figure.part(oval(0, -50, 18.8, 5.8), wood, {
    shade: 1,
    cast: 1,
    inside: () =>
      figure.part(oval(0, -50, 15.4, 3.7), unshaded(liquid[0]), {
        shade: 0,
        ink: 0.5,
        inside: () => figure.flat(oval(0, -53.4, 15, 2.4), liquid[1]),
      }),
  });
  if (is_stove_in) figure.part(poly('18,-38 29,-50 30,-45 34,-46 23,-34', 0.5), wood, { shade: 1.4 });
}

export function cask_stump(figure: Figure, wood: Material, metal: Material): void {
  figure.part(poly('-20,-4 -20,-24 -12,-19 -6,-27 2,-20 11,-26 19,-20 19,-4', 0.6), unshaded(wood[1]), { shade: 0 });
  figure.part(
    blob('-24,-24! -17,-16! -13,-21! -5,-13! 3,-17! 10,-13! 16,-22! 19,-17! 24,-21! 18.6,-2! 0,1.6 -18.6,-2!'),
    wood,
    {
      shade: 4,
      inside: () => draw_joints(figure, wood),
    },
  );
  draw_hoop(figure, -6, 3, metal);
}

export function stave(figure: Figure, place: Point, turn: number, wood: Material): void {
  figure.at(place, turn, 1, () =>
    figure.part(blob('-14,-1! 0,-4 15,-3! 11,-0.6! 15,1.6! 0,2.4 -13,4.6!'), wood, { shade: 1.6, cast: 1 }),
  );
}
