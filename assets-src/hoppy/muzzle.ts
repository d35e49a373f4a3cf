// Mouths are drawn at three-quarter view with the nose at x = 0, and spread or pinched for the other head angles.
import type { Figure } from '../kit/figure.ts';
import { type Shape, blob, curve, oval, poly } from '../kit/geometry.ts';
import { INK, type Material, unshaded } from '../kit/palette.ts';
import { WHITE } from './palette.ts';

export type MouthShape = 'grin' | 'smirk' | 'set' | 'gritted' | 'roar' | 'laugh' | 'wail' | 'gasp' | 'lolling';

export interface MuzzleLayout {
  x: number;
  /** How much the mouth is widened to the left and to the right of the nose. */
  spread: [left: number, right: number];
}

const THROAT = unshaded('#5c1038');
const TONGUE: Material = ['#ff6b8b', '#e0608f'];
const NOSE: Material = ['#ff6f96', '#d63f78'];

const OPEN_MOUTHS: Partial<Record<MouthShape, { outline: string; tongue_y: number }>> = {
  grin: { outline: '-37,19! -20,25 -1,25 11,25! 2,35 -14,38 -29,32', tongue_y: 41 },
  roar: { outline: '-34,23 -16,25 0,25 12,26! 4,41 -15,48 -33,42', tongue_y: 47 },
  laugh: { outline: '-39,17! -19,24 0,24 13,23! 5,39 -13,47 -31,37', tongue_y: 45 },
  wail: { outline: '-30,28 -15,25 0,25 11,27! 4,39 -10,40 -25,46 -36,41', tongue_y: 47 },
  gasp: { outline: '-14,29 -1,25 8,29 4,43 -7,47 -15,41', tongue_y: 49 },
};
const CLOSED_MOUTHS: Partial<Record<MouthShape, string>> = {
  smirk: '-37,19 -24,27 -9,28.5 0,25! 6,27.5 13,24',
  set: '-30,33 -20,28 -8,28 0,25.5! 6,27.5 12,28',
  lolling: '-35,31 -23,27 -8,28 0,25.5! 7,27 13,26',
};

export const drops_jaw = (mouth: MouthShape): boolean => mouth in OPEN_MOUTHS && mouth !== 'grin';

export function draw_muzzle(figure: Figure, layout: MuzzleLayout, mouth: MouthShape): void {
  const spread = (shape: Shape): Shape => shape.map(([x, y]) => [x * layout.spread[x < 0 ? 0 : 1], y]);
  const [open, closed] = [OPEN_MOUTHS[mouth], CLOSED_MOUTHS[mouth]];

  figure.at([layout.x, 0], 0, 1, () => {
    if (mouth === 'lolling')
      figure.part(spread(blob('-26,28! -11,28! -12,44 -21,51 -28,43')), TONGUE, { shade: 1, cast: 0 });
    if (open) {
      const inside = (): void => {
        figure.flat(spread(oval(-14, open.tongue_y, 18, 10)), TONGUE[0]);
        draw_buck_teeth(figure, 23);
      };
      figure.part(spread(blob(open.outline)), THROAT, { shade: 0, cast: 0, inside });
    } else if (closed) {
      draw_buck_teeth(figure, 27);
      figure.stroke(spread(curve(closed)), 3.6);
    } else {
      const inside = (): void => {
        figure.stroke(spread(curve('-38,28 -24,30.5 -10,31')), 1.8);
        for (const x of [-9, 0, 9]) figure.stroke(`${x},24 ${x},38`, 1.8);
      };
      figure.part(spread(blob('-37,22 -18,25 0,26 12,26! 6,35 -14,37 -36,34')), WHITE, { shade: 0, cast: 0, inside });
    }
    if (mouth === 'grin' || mouth === 'smirk') figure.stroke(spread(curve('-42,22 -39,18 -33,16')), 2.8);
    figure.stroke('0.6,19 0,25', 2.4, INK, [1, 1]);
    const glint = (): void => figure.flat(oval(2.5, 14, 3.2, 1.3), '#ffffff');
    figure.part(poly('-8,12.5 9.5,11.5 1,22', 4), NOSE, { shade: 0.9, ink: 0.5, cast: 0, inside: glint });
  });
}

function draw_buck_teeth(figure: Figure, top: number): void {
  figure.part(poly(`-8.5,${top} 7.5,${top - 0.5} 6.5,${top + 10} -7.5,${top + 10}`, 3), WHITE, {
    shade: 0,
    ink: 0.5,
    cast: 0,
  });
  figure.stroke(`-0.5,${top + 2} -0.6,${top + 11}`, 1.6);
}
