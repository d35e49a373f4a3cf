import type { Figure } from '../kit/figure.ts';
import { type Point, type Shape, along, blob, whip } from '../kit/geometry.ts';
import { INK, mix } from '../kit/palette.ts';
import type { HoppyPalette } from './palette.ts';

/** Headings at the root, middle and tip. A fourth folds the tip over in that direction. */
export type Ear = number[];
export type Ears = { near: Ear; far: Ear };

/** Ears trail behind the body's movement. */
export const EARS = {
  jaunty: { near: [-110, -112, -135], far: [-86, -82, -74, 32] },
  alert: { near: [-116, -112, -98], far: [-72, -74, -88] },
  leaning: { near: [-128, -138, -165], far: [-96, -104, -128] },
  swept: { near: [-146, -165, -176], far: [-104, -120, -152] },
  streaming: { near: [-166, -184, -176], far: [-128, -158, -176] },
  dragged_down: { near: [-160, -190, -222], far: [-118, -142, -190] },
  nodding: { near: [-104, -88, -55], far: [-70, -48, -5] },
  flung_forward: { near: [-92, -60, -15], far: [-58, -22, 25] },
  splayed: { near: [-125, -165, -225], far: [-62, -20, 45] },
  lifted: { near: [-140, -135, -95], far: [-55, -50, -85] },
} satisfies Record<string, Ears>;

/** The same ears, bent by `degrees` at the tips and less toward the roots. */
export function bent(ears: Ears, degrees: number): Ears {
  const bend = (ear: Ear): Ear => ear.map((heading, index) => heading + degrees * [0.2, 0.55, 1, 1.6][index]);
  return { near: bend(ears.near), far: bend(ears.far) };
}

const OUTLINES = {
  notched: '-6,-8! 22,-12 44,-18 54,-19! 59,-9! 66,-17! 82,-10 97,2! 78,14 50,19 22,13 -6,9!',
  whole: '-6,-8! 22,-11 52,-17 78,-11 96,1! 78,13 50,16 22,11 -6,8!',
  folded: '-6,-8! 22,-12 50,-17 68,-13 72,2 64,15 46,16 22,11 -6,8!',
};

export interface EarOptions {
  root: Point;
  is_notched: boolean;
  is_from_behind: boolean;
}

export function draw_ear(figure: Figure, ear: Ear, options: EarOptions, palette: HoppyPalette): void {
  const spine = whip(options.root, 96, ear.slice(0, 3));
  const bend = (points: string): Shape => along(blob(points), spine, 92);
  const fold = ear.at(3);
  const outline = fold === undefined ? OUTLINES[options.is_notched ? 'notched' : 'whole'] : OUTLINES.folded;

  figure.part(bend(outline), palette.fur, {
    inside() {
      if (options.is_from_behind) figure.flat(bend('4,0! 30,-1 66,1! 30,4'), mix(palette.fur[1], INK, 0.1));
      else figure.part(bend('8,3! 28,-3 54,-4 82,3! 54,12 28,9'), palette.ear_lining, { ink: 0, shade: -1.6 });
    },
  });
  if (fold === undefined) return;
  figure.at(spine[16], fold, [1, fold > -90 ? 1 : -1], () => {
    figure.part(blob('-15,4 -11,-9 4,-15 26,-13 48,4! 28,12 8,9 -5,9!'), palette.fur, { shade: 1.4, cast: 0, ink: 0 });
    figure.stroke('-6,9 8,9.6 28,12.4 48,4', 3.4, INK, [0, 0.8, 1, 1]);
  });
}
