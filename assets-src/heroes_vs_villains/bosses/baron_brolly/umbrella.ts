// The Baron's umbrella. It is drawn upright, with the hand that holds it at the origin.
import { FLUSH } from '../../../code_city/bosses/flourishes.ts';
import type { Figure } from '../../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  blob,
  box,
  curve,
  lerp,
  oval,
  polar,
  poly,
  star,
  times,
  tube,
} from '../../../kit/geometry.ts';
import { GOLD, type Material, STEEL, unshaded } from '../../../kit/palette.ts';
import { type Look, NIGHT } from './looks.ts';

export type Canopy = Look['canopy'] | 'furled';
type Panels = [Material, Material];

const LENGTH = 132;
/** Where each rib ends, as a share of the half-width. */
const RIBS = [-1, -0.74, -0.28, 0.28, 0.74, 1];

/** Cloth stretched between ribs, each given from its root to its tip, with the hem sagging by `scallop`. */
function cloth(figure: Figure, ribs: Shape[], scallop: number, panels: Panels): void {
  for (const index of [0, 4, 1, 3, 2]) {
    const [left, right] = [ribs[index], ribs[index + 1]];
    const tips: [Point, Point] = [left.at(-1)!, right.at(-1)!];
    const hem = curve([tips[0], add(lerp(...tips, 0.5), [0, scallop]), tips[1]]);
    figure.part([...left, ...hem, ...right.toReversed()], panels[index % 2], { shade: 4, cast: 0 });
  }
  for (const rib of ribs) figure.part(oval(...rib.at(-1)!, 2.6), GOLD, FLUSH);
}

/** An open canopy with its top at the origin. */
export function dome(figure: Figure, half_width: number, depth: number, panels: Panels): void {
  const rib = (side: number): Shape =>
    times(12, (_, share) => {
      const [cos, sin] = polar(share * 84);
      return [side * half_width * sin, depth * (1 - cos) * (1.2 - 0.2 * side * side)];
    });
  cloth(figure, RIBS.map(rib), -depth * 0.14, panels);
}

function blown(figure: Figure, beat: number, panels: Panels): void {
  const rib = (side: number, index: number): Shape =>
    curve([
      [0, 44],
      [side * 36, 24],
      [side * 60 - (beat % 2) * 4, -18 + side * side * 14 + ((index + beat) % 2) * 5],
    ]);
  for (const side of [-1, 1])
    figure.part(
      tube(
        curve([
          [0, 66],
          [side * 38, 22],
        ]),
        [1.2, 1.2],
      ),
      STEEL,
      FLUSH,
    );
  cloth(figure, RIBS.map(rib), 10, panels);
}

/** Seen from below, the canopy is a black sun. */
function eclipse(figure: Figure, beat: number): void {
  figure.part(star(0, 0, 72, 52, 14, (beat % 2) * 13), unshaded('#ff8a1f'), {
    ...FLUSH,
    inside: () => figure.flat(star(0, 0, 64, 52, 14, (beat % 2) * 13), '#ffe14d'),
  });
  figure.flat(oval(0, 0, 52), '#fffbe8');
  figure.part(oval(0, 0, 48), unshaded(NIGHT[1]), {
    ...FLUSH,
    inside: () => times(8, (rib) => figure.stroke(curve([[0, 0], polar(rib * 45 + 22, 50)]), 1.6, NIGHT[2], [1, 1])),
  });
}

function furled(figure: Figure, [main, trim]: Panels): void {
  figure.part(blob('0,0! 8,34 15,74 17,96! 8,90! 0,100! -8,90! -17,96! -15,74 -8,34'), main, {
    shade: 5,
    inside() {
      for (const y of [14, 44])
        figure.part(blob(`16,${y}! 0,${y + 22} -20,${y + 36}! -20,${y + 48}! 2,${y + 34} 18,${y + 14}!`), trim, FLUSH);
    },
  });
}

export function umbrella(figure: Figure, canopy: Canopy, panels: Panels, beat: number): void {
  figure.part(box(-2.2, -LENGTH, 4.4, LENGTH), STEEL, { shade: 1.6 });
  figure.part(tube(curve('0,-12 0,18 5,28 15,28 19,18'), [3.6, 3.8, 3.2]), GOLD, { shade: 2 });
  figure.at([0, -LENGTH], 0, 1, () => {
    if (canopy === 'eclipse') return figure.at([0, 26], 0, 1, () => eclipse(figure, beat));
    figure.part(poly('0,-20 4,4 -4,4'), GOLD, { shade: 1.6 });
    if (canopy === 'furled') furled(figure, panels);
    else if (canopy === 'blown') blown(figure, beat, panels);
    else dome(figure, 72, 48, panels);
  });
}
