// What rides on the Noon Express: luggage and a barrel of pickles.
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, poly, times, tube } from '../../kit/geometry.ts';
import type { Material } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { type DamageState, HOLLOW, cracks, cuboid } from '../../code_city/props/parts.ts';
import { cask, cask_stump, stave } from './cask.ts';
import { BOTTLE_GREEN, BRASS, DAYLIGHT, IRON, OAK, PAPER, THING_LINE, TOMATO, halftone } from './materials.ts';
import { label, puddle } from './parts.ts';

const TRUNK: Material = ['#1fb0c4', '#16648f', '#9af0ee'];
const HIDE: Material = ['#f08a34', '#a84a2c', '#ffcd8a'];
const STRAP: Material = ['#8a4a34', '#5a2c34'];
const PINK: Material = ['#ff8fbf', '#d44f96', '#ffd6e8'];
const PICKLE: Material = ['#7fcb2e', '#358a3c', '#d6f58a'];
const BRINE: Material = ['#c2e86a', '#7fb83c', '#f4ffc8'];

/** A strapped case standing on `place`. */
function suitcase(figure: Figure, place: Point, turn: number, [width, height]: Point, hide: Material): void {
  const half = width / 2;
  figure.at(place, turn, 1, () =>
    cuboid(figure, [width, height, 7], hide, () => {
      halftone(figure, [-half, -height * 0.45, width, height * 0.45], hide[1]);
      figure.stroke(`${-half},${-height * 0.72} ${half},${-height * 0.72}`, 0.9, undefined, [1, 1]);
      for (const side of [-1, 1]) {
        figure.part(box(side * (half - 7) - 1.8, -height, 3.6, height), STRAP, { shade: 0, ink: 0.35 });
        figure.part(box(side * (half - 7) - 2.5, -height * 0.72 - 2, 5, 4.4, 1), BRASS, { shade: 0.8, ink: 0.4 });
        figure.part(oval(side * half, 0, 4), BRASS, { shade: 0.8, ink: 0.4 });
      }
    }),
  );
}

function hat_box(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () => {
    figure.part(blob('-8,-8! 8,-8! 8,-1! 0,0.8 -8,-1!'), PINK, {
      shade: 2,
      inside: () => times(4, (stripe) => figure.flat(box(-6.4 + stripe * 3.8, -9, 1.5, 11), '#ffffff', 0.85)),
    });
    figure.part(blob('-9.4,-10.4! 0,-11.8 9.4,-10.4! 9.4,-7.4! 0,-6 -9.4,-7.4!'), PINK, { shade: 1, cast: 1 });
  });
}

function sock(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(blob('-3,0! 3,0! 3.2,9! 8,11 7,15 -1,14.4 -3.2,11'), PAPER, {
      shade: 1,
      cast: 1,
      inside: () => times(3, (stripe) => figure.flat(box(-4, 1 + stripe * 3.4, 8, 1.7), TOMATO[0])),
    }),
  );
}

function bloomers(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(blob('-8,-7! 8,-7! 11,6! 2.4,7.6! 0,1! -2.4,7.6! -11,6!'), PAPER, {
      shade: 1.6,
      cast: 1,
      inside() {
        for (const [x, y] of poly('-5,-2 2,-2.4 7,-1 -7,4 5.6,4')) figure.flat(oval(x, y, 1.6), PINK[1]);
        figure.flat(box(-9, -7, 18, 2), PINK[0]);
      },
    }),
  );
}

export function luggage(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    figure.part(poly('-24,-10 -29,-28 15,-31 22,-10', 2.4), TRUNK, {
      inside: () => figure.part(poly('-21,-10 -25,-25 13,-27.6 18,-10', 2), HOLLOW, { shade: 0, ink: 0.4 }),
    });
    suitcase(figure, [3, 0], 0, [48, 12], TRUNK);
    bloomers(figure, [-9, -17], -12);
    sock(figure, [14, -16], -8);
    hat_box(figure, [31, -5], 72);
    label(figure, [-19, -2], -9, 23, ['LOST']);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  suitcase(figure, [4, 0], 0, [54, 21], TRUNK);
  label(figure, [4, -8.6], is_damaged ? 9 : -4, 29, is_damaged ? ['WAS', 'FRAGILE'] : ['FRAGILE'], [
    '#ffe14d',
    '#e8a82a',
  ]);
  if (is_damaged) {
    bloomers(figure, [20, -28], 32);
    sock(figure, [-26, -23], 14);
  }
  suitcase(figure, is_damaged ? [-2, -26] : [0, -22.4], is_damaged ? -14 : 1, [40, 13], HIDE);
  if (is_damaged) cracks(figure, [30, -18], 130, 11);
  else figure.part(tube(curve('-5,-29 -4,-26 4,-26 5,-29'), [1.2, 1.4, 1.2]), IRON, { shade: 0, cast: 0.8 });
  hat_box(figure, is_damaged ? [-14, -39] : [3, -36.4], is_damaged ? -36 : 3);
  return figure.svg(DAYLIGHT);
}

function pickle(figure: Figure, place: Point, turn: number): void {
  figure.at(place, turn, 1, () =>
    figure.part(tube(curve('-6,1 0,-0.8 6,1'), [2.8, 3.6, 3]), PICKLE, {
      shade: 1.6,
      cast: 1,
      inside: () =>
        poly('-4.4,0 -1,-1.8 1.4,0.4 4.6,-0.6').forEach(([x, y]) => figure.flat(oval(x, y, 0.7), BOTTLE_GREEN[1])),
    }),
  );
}

export function barrel(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    puddle(figure, [2, 0], 76, BRINE);
    stave(figure, [-24, -11], -128, OAK);
    pickle(figure, [3, -22], -64);
    cask_stump(figure, OAK, IRON);
    label(figure, [1, -8], -6, 31, ['IN A', 'PICKLE']);
    pickle(figure, [29, -2], 16);
    pickle(figure, [-27, 1], -10);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  if (is_damaged) puddle(figure, [16, 0], 40, BRINE);
  figure.at([0, 0], is_damaged ? -4 : 0, 1, () => {
    cask(figure, OAK, IRON, BRINE, is_damaged);
    pickle(figure, [-8, -54], -112);
    pickle(figure, [7, is_damaged ? -58 : -54], is_damaged ? -24 : -52);
    label(figure, [is_damaged ? -4 : 1, -25], is_damaged ? -14 : -3, 33, ['BIG', 'DILL']);
    if (is_damaged) pickle(figure, [24, -27], 24);
  });
  return figure.svg(DAYLIGHT);
}
