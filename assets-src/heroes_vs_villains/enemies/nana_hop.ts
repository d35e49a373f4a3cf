// Nana Hop, Hoppy's grandmother, with a coffee pot.
import { eyes, mouth, sweat, twinkles } from '../../code_city/allies/face.ts';
import type { AllyPose } from '../../code_city/allies/poses.ts';
import { EVEN } from '../../code_city/enemies/faces.ts';
import { Figure } from '../../kit/figure.ts';
import {
  type Point,
  add,
  along,
  blob,
  box,
  curve,
  limb,
  oval,
  path_data,
  poly,
  tube,
  whip,
} from '../../kit/geometry.ts';
import { GOLD, type Material, TEAL, farther, unshaded } from '../../kit/palette.ts';
import { type Svg, fill, line } from '../../kit/svg.ts';
import { SUN_RIM, TRIM, WHITE } from './anatomy.ts';

export const FUR: Material = ['#fff6e6', '#d9b8d4'];
export const FROCK: Material = ['#ff8fb8', '#c8508f', '#ffd0dc'];
export const SHAWL: Material = ['#a98cff', '#6a52c8', '#dccfff'];
const PERM: Material = ['#dfe4ff', '#9d9fe0'];
const COFFEE: Material = ['#8a4a2a', '#5c2a24', '#d9965a'];
const EAR = blob('0,-3! 14,-6 28,-6 36,0 28,6 14,6 0,3!');

function draw_pot(figure: Figure, pose: AllyPose): void {
  figure.part(tube(curve('7,-8 -2,-8 -3,3 6,7'), [2, 2]), TEAL, TRIM);
  figure.part(tube(curve('23,7 31,2 33,-8 38,-12'), [4, 2.8, 2]), TEAL, { shade: 1.6 });
  figure.part(oval(16, -19, 2.8), GOLD, TRIM);
  figure.part(blob('8,-12! 16,-17 24,-12! 28,8 26,14! 6,14! 4,8'), TEAL, {
    shade: 3.4,
    inside() {
      figure.stroke('6,-11 16,-10 26,-11', 2, GOLD[0], EVEN);
      figure.part(blob('16,9! 10,2 12,-2 16,0! 20,-2 22,2'), WHITE, { ...TRIM, shade: 0 });
    },
  });
  if (pose.feeling === 'dismayed') return;
  const waft = pose.bob - 1.5 + pose.stride;
  const steam = tube(curve(`39,-16 ${42 + waft},-21 ${38 - waft},-27 41,-33`), [0.4, 2.2, 1.5, 0.1]);
  figure.front += figure.local(fill(steam, '#ffffff', 0.9));
  if (pose.feeling !== 'delighted') return;
  figure.part(tube(curve('38,-13 45,-12 50,-3 52,8'), [1.4, 1.8, 2.6]), COFFEE, TRIM);
  figure.front += figure.local(twinkles(poly('55,-18 41,6'), GOLD[0]));
}

export function draw_head(figure: Figure, { feeling, stride }: AllyPose): void {
  const flop = feeling === 'startled' ? 70 : feeling === 'dismayed' ? -35 : stride * 10;
  const ears = [
    whip([5, -14], 34, [-80, -70, -20 - flop, 50 - flop]),
    whip([-6, -13], 36, [-105, -120, -175 + flop, -245 + flop]),
  ];
  for (const spine of ears) {
    figure.part(along(EAR, spine, 36), FUR, {
      shade: 2,
      inside: () => figure.stroke(spine.slice(5, 22), 4.6, '#ffa0b8'),
    });
  }
  figure.part(blob('-15,2 -11,-11 2,-14 14,-9 19,3 13,13 -2,15 -12,11'), FUR, {
    inside: () => figure.flat(oval(-6, 7, 3.8, 2.6), '#ffb0c0'),
  });
  for (const curl of poly('-15,-1 -14,-8 12,-13 -8,-13 5,-16 -2,-15')) {
    figure.part(oval(...curl, 4.8, 4.4), PERM, { shade: 1.6, cast: 1, ink: 0.5 });
  }
  for (const x of [0, 13]) figure.part(oval(x, -1.6, 5.8), unshaded('#e4fbff'), { shade: 0, cast: 1, ink: 0 });
  figure.at([6.8, -1.4], 0, 0.82, () => eyes(figure, feeling, 7.8));
  for (const x of [0, 13]) figure.raw(line(path_data(oval(x, -1.6, 5.8)), GOLD[1], 1.3));
  figure.at([7.4, 9], 0, 1.1, () => mouth(figure, feeling));
  if (feeling === 'content' || feeling === 'keen')
    figure.part(box(5.6, 10.4, 3.8, 3, 0.8), WHITE, { ...TRIM, shade: 0, ink: 0.4 });
  figure.flat(poly('5,4.4 10.4,4.4 7.6,7.4', 0.8), '#ff5f8a');
  sweat(figure, feeling, [-23, -10]);
}

export function draw_frock(figure: Figure): void {
  figure.part(oval(-21, -20, 6.4, 6), FUR, { shade: 2 });
  figure.part(blob('-8,-50 9,-50 17,-32 21,-11! 0,-8 -21,-11! -18,-32'), FROCK, {
    shade: 4,
    inside() {
      for (const spot of poly('-13,-16 -5,-13 -7,-22 -15,-26 1,-19')) figure.flat(oval(...spot, 1.6), '#ffffff');
      figure.part(blob('5,-33! 18,-33! 21,-17 13,-13 5,-17'), WHITE, TRIM);
    },
  });
  figure.part(blob('-9,-53 10,-52 17,-40! 8,-37! -2,-32 -18,-27! -19,-40'), SHAWL, {
    inside: () => figure.stroke('-19,-33 -14,-36! -10,-33! -6,-39! -1,-36! 3,-42! 8,-40', 1.3, '#ffffff', EVEN),
  });
  figure.part(oval(9, -40, 2.8), GOLD, TRIM);
}

export function draw_slipper(figure: Figure, cloth: Material): void {
  figure.part(blob('-6,0! -5,-5 4,-6 13,-4 14,0!'), cloth, { shade: 1.8 });
  figure.part(oval(9, -6, 2.8), WHITE, TRIM);
}

export function draw_nana_hop(pose: AllyPose, line_weight = 1): Svg {
  const figure = new Figure(line_weight);
  const step = pose.lean > 5 && pose.feeling !== 'dismayed' ? pose.stride * 8 : 0;
  for (const side of [1, -1]) {
    const x = side * (6 + step) - 2;
    figure.limb(curve(`${side * 5 - 2},-16 ${x},-4`), [3.6, 3], FUR);
    figure.at([x, 0], 0, 1, () => draw_slipper(figure, side > 0 ? farther(SHAWL) : SHAWL));
  }
  figure.at([0, -10 - Math.max(0, pose.bob) * 0.4], pose.lean * 0.7, [1 / pose.stretch, pose.stretch], () =>
    figure.at([0, 10], 0, 1, () => {
      const grip = add([27 - Math.min(0, pose.reach[1]) * 0.3, pose.feeling === 'delighted' ? -46 : -36], pose.reach);
      const is_waving = pose.feeling !== 'content' && pose.feeling !== 'dismayed';
      const hand: Point = is_waving ? [-28, -52] : [-5 - step * 0.6, -27];
      figure.limb(limb([9, -43], grip, 10, 1), [4.6, 4, 3.4], farther(FROCK));
      draw_frock(figure);
      figure.limb(limb([-10, -41], hand, 10, 1), [4.6, 4.2, 3.6], SHAWL);
      figure.part(oval(...hand, 4.2), FUR, { shade: 1.4 });
      figure.at([5, pose.feeling === 'dismayed' ? -56 : -60], -pose.lean * 0.4, 1, () => draw_head(figure, pose));
      figure.at(grip, pose.swing * 0.4 - pose.lean * 0.4, 1, () => {
        draw_pot(figure, pose);
        figure.part(oval(-2, -1, 4.2), FUR, { shade: 1.4 });
      });
    }),
  );
  return figure.svg(SUN_RIM);
}
