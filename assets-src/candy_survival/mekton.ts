// Mekton, a gumball machine. His face and his belly show which candy he wants.
import { Figure } from '../kit/figure.ts';
import { type Point, blob, box, curve, limb, oval } from '../kit/geometry.ts';
import { GOLD, GUNMETAL, INK, type Material, RED, STEEL, unshaded } from '../kit/palette.ts';
import type { Svg } from '../kit/svg.ts';
import { type Flavour, emblem } from './sweets.ts';

export interface MektonPose {
  /** From 0 to 1: how far he has sunk on his springs. */
  dip: number;
  /** From 0 to 1. */
  gape: number;
  /** How high his hands are. */
  reach: number;
  is_delighted?: boolean;
}

const SHELL: Material = ['#a25bff', '#5c2ac0', '#d9b0ff'];
const GLOVE: Material = ['#ffffff', '#bdb6e6'];

function face(figure: Figure, { gape, is_delighted }: MektonPose): void {
  for (const side of [-1, 1]) {
    figure.flat(oval(side * 26, 6, 6, 3.6), '#ffffff', 0.3);
    if (is_delighted) figure.stroke(`${side * 15 - 8},-5 ${side * 15},-13 ${side * 15 + 8},-5`, 5);
    else {
      figure.part(oval(side * 14, -9, 9, 10.5), unshaded('#ffffff'), { shade: 0, ink: 1.4 });
      figure.flat(oval(side * 12.5, -7, 4.6, 5.8), INK);
      figure.flat(oval(side * 12.5 + 1.8, -9.5, 1.7), '#ffffff');
      figure.stroke(`${side * 5},-21 ${side * 14},-24 ${side * 24},-20`, 3.6);
    }
  }
  const chin = 15 + gape * 12;
  figure.part(blob(`-18,4! 0,7 18,4! 12,${chin - 2} 0,${chin + 1} -12,${chin - 2}`), unshaded('#4a0d3c'), {
    shade: 0,
    ink: 1.4,
    inside() {
      figure.flat(oval(2, chin + 1, 9, 5.5), '#ff7fa5');
      for (const x of [-13, -6.3, 0.4, 7.1]) figure.flat(box(x, 3, 6, 8, 1.4), '#ffffff');
    },
  });
}

function arm(figure: Figure, side: number, { dip, reach }: MektonPose): void {
  const hand: Point = [side * 55, -34 - reach * 34 + side * (dip - 0.5) * 6];
  figure.part(oval(side * 33, -31 + dip * 2, 8), GOLD);
  figure.limb(limb([side * 35, -31 + dip * 2], hand, 17, side), [4.4, 4, 4], STEEL);
  figure.at(hand, side * 18, [side, 1], () =>
    figure.part(blob('-6,5 -11,-3 -8,-6 -5,-4 -4,-13 4,-15 9,-9 8,2 3,7'), GLOVE, { shade: 2 }),
  );
}

export function mekton(flavour: Flavour, pose: MektonPose, line_weight = 1.15): Svg {
  const figure = new Figure(line_weight);
  const sink = pose.dip * 3;
  figure.part(blob('-46,-8 0,-17 46,-8 45,2 0,10 -45,2'), GUNMETAL, { shade: 4 });
  for (const side of [-1, 1]) arm(figure, side, pose);
  figure.part(blob(`-29,${sink - 48}! 29,${sink - 48}! 38,-22 36,-6! 0,2 -36,-6! -38,-22`), SHELL, {
    shade: 6,
    inside() {
      figure.stroke('-40,-11 0,-3 40,-11', 4, GOLD[0], [1, 1]);
      for (const x of [-27, 27]) figure.flat(oval(x, -22, 2.4), GOLD[2]);
    },
  });
  figure.part(oval(0, -18 + sink / 2, 19, 16), ['#2a1656', '#170c2b'], { shade: -3, ink: 1.4, cast: 0 });
  figure.at([0, -19 + sink / 2], 0, 0.88, () => emblem(figure, flavour));
  figure.at([0, -72 + sink * 1.5], (pose.dip - 0.5) * 4, [1 + pose.gape * 0.04, 1], () => {
    figure.part(blob('-33,22 0,26 33,22 31,33 0,38 -31,33'), GOLD, { shade: 3 });
    for (const side of [-1, 1]) figure.part(box(side * 41 - 6, -9, 12, 21, 4), STEEL);
    figure.part(oval(0, -1, 40, 33), flavour.material, {
      shade: 6,
      inside() {
        figure.stroke(curve('17,-27 28,-20 34,-9'), 4, '#ffffff');
        face(figure, pose);
      },
    });
    figure.part(blob('-19,-28! -11,-37 0,-39 11,-37 19,-28! 0,-29'), STEEL);
    figure.part(oval(0, -42, 5), RED, { shade: 1.6 });
  });
  return figure.svg();
}
