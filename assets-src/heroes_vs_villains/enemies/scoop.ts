// Scoop, the reporter: a small bear on roller skates.
import { eyes, mouth, sweat, twinkles } from '../../code_city/allies/face.ts';
import type { AllyPose } from '../../code_city/allies/poses.ts';
import { EVEN } from '../../code_city/enemies/faces.ts';
import { Figure } from '../../kit/figure.ts';
import { type Point, add, blob, box, limb, oval, poly, tube, whip } from '../../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, farther } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { SUN_RIM, TRIM, WHITE } from './anatomy.ts';

const FUR: Material = ['#f0a544', '#b8622e', '#ffdc90'];
const MUZZLE: Material = ['#fff0cc', '#e0b48a'];
const DENIM: Material = ['#3fb4ff', '#2a68cc', '#b0e6ff'];
const NEWSPRINT: Material = ['#fffbe8', '#cbb5c9'];

function draw_newspaper(figure: Figure, pose: AllyPose): void {
  figure.part(poly('1,-20 29,-18 28,12 2,10', 1), farther(NEWSPRINT), TRIM);
  figure.part(poly('-1,-23 26,-24 26,8 0,9', 1), NEWSPRINT, {
    shade: 1.6,
    inside() {
      figure.stroke('3,-18.6 23,-19.4', 3.6, INK, EVEN);
      figure.part(box(11, -14, 12, 18), DENIM, { ...TRIM, shade: 0 });
      figure.part(poly('19,-13 13,-4 16.4,-4 15,3 21.4,-7 17.6,-7'), GOLD, { ...TRIM, shade: 0, ink: 0.35 });
      for (const y of [-12, -8, -4]) figure.stroke(`3,${y} 8.6,${y}`, 1.2, GUNMETAL[0], EVEN);
    },
  });
  if (pose.feeling === 'delighted') figure.front += figure.local(twinkles(poly('35,-22 37,-4'), GOLD[0]));
}

function draw_head(figure: Figure, { feeling }: AllyPose): void {
  for (const ear of poly('15,-12 -14,-11')) {
    figure.part(oval(...ear, 6.4), FUR, {
      shade: 1.8,
      inside: () => figure.flat(oval(ear[0], ear[1], 3.2), MUZZLE[1]),
    });
  }
  figure.part(blob('-17,3 -12,-11 2,-15 15,-9 19,4 11,14 -8,14'), FUR, {
    inside: () => poly('-9,5 -6,7 -10,8').map((freckle) => figure.flat(oval(...freckle, 0.8), FUR[1])),
  });
  figure.part(blob('0,7 4,2 12,2 16,7 12,13 4,13'), MUZZLE, { ...TRIM, ink: 0.4 });
  figure.at([5.6, -2.6], 0, 1, () => eyes(figure, feeling, 7));
  figure.at([8, 8.6], 0, 1, () => mouth(figure, feeling));
  figure.flat(blob('5,3 8.4,2 11.6,3 8.4,6'), INK);
  figure.at([0, feeling === 'startled' ? -21 : -13], -9, 1, () => {
    figure.part(blob('-10,0! -9,-11 -3,-13 1,-11! 7,-13 11,0!'), DENIM, {
      inside: () => figure.stroke('-12,-3 12,-3', 3.6, RED[0], EVEN),
    });
    figure.part(poly('-12,-15 -4,-17 -2,-5 -9,-4'), WHITE, {
      ...TRIM,
      inside: () => figure.stroke('-10,-12 -5,-13', 1.4, INK, EVEN),
    });
    figure.part(blob('-16,-3! -7,-1 8,-1 18,-3! 9,2.6 -9,2.6'), DENIM, { shade: 1.4 });
  });
  sweat(figure, feeling, [-24, -4]);
}

function draw_body(figure: Figure, { stride, lean }: AllyPose): void {
  figure.part(tube(whip([-5, -44], 20, [170, 160 + lean * 2 + stride * 14, 190]), [2, 3.6, 2.4]), RED, { shade: 1.6 });
  figure.part(blob('-8,-47 8,-47 14,-33 12,-20 0,-17 -12,-20 -13,-33'), WHITE, {
    inside: () => figure.part(box(-16, -27, 32, 12), DENIM, TRIM),
  });
  figure.stroke('-4,-45 0,-35! 12,-36! 8,-45', 1.2, INK, EVEN);
  figure.part(box(-2, -38, 17, 12, 2.4), GUNMETAL, { shade: 1.6 });
  figure.part(oval(8, -32, 4.6), STEEL, { ...TRIM, inside: () => figure.flat(oval(8.4, -32, 2.6), '#2b2159') });
}

function draw_skate(figure: Figure, material: Material): void {
  for (const x of [-3, 8]) figure.part(oval(x, 7, 3), GOLD, TRIM);
  figure.part(blob('-5,-5! 3,-5! 4,-2 11,0 12,4! -6,4!'), material, { shade: 1.8 });
}

export function draw_scoop(pose: AllyPose, line_weight = 1): Svg {
  const figure = new Figure(line_weight);
  const push = pose.lean > 5 && pose.feeling !== 'dismayed' ? pose.stride : 0;
  for (const side of [1, -1]) {
    const kick = Math.max(0, -side * push);
    const ankle: Point = [side * (8 + push * side * 2) - 2 - kick * (14 + side * 8), -10 - kick * 7];
    figure.limb(limb([side * 5 - 1, -23], ankle, 7, -1), [5, 4, 3.4], side > 0 ? farther(FUR) : FUR);
    figure.at(ankle, kick * 38, 1, () => draw_skate(figure, side > 0 ? farther(RED) : RED));
  }
  figure.at([0, -20], pose.lean * 1.2, [1 / pose.stretch, pose.stretch], () =>
    figure.at([0, 20], 0, 1, () => {
      const grip = add([26, pose.feeling === 'delighted' ? -50 : -41], [pose.reach[0] * 0.6, pose.reach[1] * 0.7]);
      const is_waving = pose.feeling !== 'content' && pose.feeling !== 'dismayed';
      const hand: Point = is_waving ? [-26, -49] : [-17 - push * 4, -28];
      figure.limb(limb([8, -41], grip, 9, 1), [4, 3.6, 3.2], farther(FUR));
      draw_body(figure, pose);
      figure.limb(limb([-8, -41], hand, 8, 1), [4, 3.6, 3.2], FUR);
      figure.part(oval(...hand, 4.2), FUR, { shade: 1.4 });
      figure.at([2, pose.feeling === 'dismayed' ? -54 : -57], -pose.lean * 0.7, 1, () => draw_head(figure, pose));
      figure.at(grip, pose.swing * 0.4 + 8 - pose.lean, 1, () => {
        draw_newspaper(figure, pose);
        figure.part(oval(0, 2, 4.2), FUR, { shade: 1.4 });
      });
    }),
  );
  return figure.svg(SUN_RIM);
}
