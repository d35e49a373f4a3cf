// What stands about in Sunnyside: the news box and the hot dog cart.
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, poly, times, tube } from '../../kit/geometry.ts';
import { INK, type Material, farther } from '../../kit/palette.ts';
import type { Svg } from '../../kit/svg.ts';
import { type DamageState, HOLLOW, cracks, cuboid, shard } from '../../code_city/props/parts.ts';
import {
  BOTTLE_GREEN,
  BRASS,
  CRUST,
  DAYLIGHT,
  IRON,
  PAPER,
  PLUM,
  THING_LINE,
  TIN,
  TOMATO,
  halftone,
} from './materials.ts';
import { PRINT, canopy, label, puddle, wheel } from './parts.ts';

const ENAMEL: Material = ['#2f8cf0', '#2447b0', '#a8dcff'];
const GLASS: Material = ['#c9f4ff', '#7fc4ec'];
const MUSTARD: Material = ['#ffd92e', '#e0a01c', '#fff7b0'];

function newspaper(figure: Figure, place: Point, turn: number, scale: number, headline: string[]): void {
  figure.at(place, turn, scale, () =>
    figure.part(blob('-13,-11! 0,-11.4 13,-11! 13.4,11! 0,10.4 -13,11!'), PAPER, {
      shade: 1,
      ink: 0.5,
      cast: 1,
      inside() {
        headline.forEach((words, row) => figure.text(words, 0.2, -3.6 + row * 6.6, 7, PRINT));
        const top = headline.length * 6.6 - 8.4;
        figure.flat(box(-10.5, top, 8, 9 - top), PLUM[2]);
        times(Math.ceil((9 - top) / 2.2), (row) => figure.flat(box(-0.8, top + row * 2.2, 11.4, 0.9), IRON[2]));
      },
    }),
  );
}

function news_cabinet(figure: Figure, front: () => unknown): void {
  cuboid(
    figure,
    [36, 41, 9],
    ENAMEL,
    () => {
      halftone(figure, [-18, -14, 36, 14], ENAMEL[1]);
      figure.flat(box(-18, -41, 36, 10), MUSTARD[0]);
      figure.text('BEACON', 0, -32.8, 8.4, PRINT);
      figure.part(box(-15, -29, 30, 26, 2), HOLLOW, { shade: 0, ink: 0.5 });
      front();
    },
    1,
  );
}

export function news_box(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    figure.part(tube(curve('-22,-10 -30,-20 -37,-19'), [2, 2]), IRON, { shade: 1 });
    figure.at([-2, -1], -7, 1, () => {
      figure.part(poly('-22,0 -24,-20 -15,-15 -9,-26 0,-18 9,-24 13,-14 20,-18 21,0', 1), ENAMEL, {
        shade: 4,
        inside: () => halftone(figure, [-24, -12, 46, 12], ENAMEL[1]),
      });
    });
    newspaper(figure, [-22, -5], -24, 0.62, []);
    shard(figure, [36, 1], 20, 4, GLASS);
    newspaper(figure, [11, -10], 9, 1.05, ['OLD', 'NEWS']);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  figure.part(box(-18, -14, 4, 11, 1), farther(IRON), { shade: 1 });
  figure.part(tube(curve(is_damaged ? '-10,-12 -15,-6! -10,-1' : '-10,-12 -12,-1'), [2.4, 2]), IRON, { shade: 1.4 });
  figure.part(tube(curve('17,-12 19,-1'), [2.4, 2]), IRON, { shade: 1.4 });
  figure.at([4, is_damaged ? -8 : -9], is_damaged ? -8 : 0, 1, () => {
    if (is_damaged) newspaper(figure, [-12, -48], -28, 0.6, []);
    news_cabinet(figure, () => {
      newspaper(figure, [0, -16], is_damaged ? 7 : 0, 1, is_damaged ? ['BOX', 'HIT!'] : ['SUN', 'STOLEN']);
      if (is_damaged) cracks(figure, [-18, -3], -40, 12);
      else figure.flat(poly('6,-29 12,-29 -1,-3 -7,-3'), GLASS[1], 0.28);
    });
    figure.at([9, -43], is_damaged ? 24 : 0, 1, () =>
      figure.part(box(-6, -7, 12, 8, 1.6), TIN, {
        shade: 1.6,
        inside: () => figure.flat(box(-3, -4.4, 6, 1.5, 0.6), INK),
      }),
    );
    if (is_damaged) figure.part(poly('14,-28 27,-22 22,-15 28,-10 26,3 14,-3', 0.6), GLASS, { shade: 2 });
    else figure.part(box(-6, -5, 12, 3.4, 1.6), BRASS, { shade: 1, cast: 0.8 });
  });
  return figure.svg(DAYLIGHT);
}

function hot_dog(figure: Figure, place: Point, turn: number, scale: number): void {
  figure.at(place, turn, scale, () => {
    figure.part(box(-11, -6.6, 22, 7, 3.4), farther(CRUST), { shade: 0, cast: 0 });
    figure.part(tube(curve('-13,-3.6 0,-2 13,-3.6'), [2.8, 2.8]), TOMATO, { shade: 1.2, cast: 0 });
    figure.stroke('-10,-3 -7,-4.6 -4,-2.2 -1,-4.2 2,-2.2 5,-4.4 8,-2.8 10,-4.4', 1.4, MUSTARD[0], [1, 1]);
    figure.part(blob('-12,-0.6 0,0 12,-0.6 10,4.4 0,5.4 -10,4.4'), CRUST, { shade: 1.8, cast: 0 });
  });
}

function sauce_bottle(figure: Figure, place: Point, turn: number, sauce: Material): void {
  figure.at(place, turn, 1, () =>
    figure.part(poly('-2.8,0 -2.8,-8 -1.2,-9.4 0,-13.6 1.2,-9.4 2.8,-8 2.8,0', 0.7), sauce, { shade: 1.4, cast: 0.6 }),
  );
}

function cart_body(figure: Figure, words: string, is_cracked: boolean): void {
  cuboid(
    figure,
    [50, 25, 8],
    TIN,
    () => {
      halftone(figure, [-26, -10, 52, 10], TIN[1]);
      label(figure, [5, -14], is_cracked ? 6 : 0, 38, [words], MUSTARD);
      if (is_cracked) cracks(figure, [26, -3], 190, 15);
    },
    1.5,
  );
}

export function hot_dog_cart(state: DamageState): Svg {
  const figure = new Figure(THING_LINE);
  if (state === 'broken') {
    puddle(figure, [20, 1], 44, MUSTARD);
    figure.part(tube(curve('-6,-8 -9,-17! -20,-20'), [1.3, 1.3]), TIN, { shade: 0 });
    figure.at([-19, -17], -36, 1, () => canopy(figure, 20, 12, TOMATO, PAPER));
    figure.part(poly('-22,0 -25,-14 -14,-11 -6,-18 3,-13 13,-24 18,-16 29,-17 24,-7 27,0', 1), TIN, {
      shade: 3.6,
      inside: () => halftone(figure, [-26, -9, 56, 10], TIN[1]),
    });
    label(figure, [3, -6], -9, 32, ['CLOSED'], MUSTARD);
    wheel(figure, [-25, -6], 20, 9, TOMATO);
    hot_dog(figure, [33, -1], -14, 0.72);
    return figure.svg(DAYLIGHT);
  }
  const is_damaged = state === 'damaged';
  figure.part(tube(curve(is_damaged ? '22,-10 28,-5! 24,-1' : '22,-12 23,-1'), [1.9, 1.7]), IRON, { shade: 1 });
  figure.at([3, is_damaged ? -7 : -8], is_damaged ? 5 : 0, 1, () => {
    figure.part(tube(curve('-28,-19 -36,-21 -40,-28'), [1.5, 1.5, 2.2]), IRON, { shade: 1 });
    figure.part(tube(curve(is_damaged ? '-7,-26 -4,-37! -13,-48' : '-7,-26 -6,-50'), [1.3, 1.3]), TIN, { shade: 0 });
    figure.at(is_damaged ? [-12, -47] : [-6, -47], is_damaged ? -26 : 2, 1, () =>
      canopy(figure, 31, 14, TOMATO, PAPER),
    );
    cart_body(figure, is_damaged ? 'HOT MESS' : 'HOT DOGS', is_damaged);
    hot_dog(figure, is_damaged ? [19, -34] : [11, -32], is_damaged ? 22 : -3, 1);
    sauce_bottle(figure, [-23, -27], is_damaged ? -62 : 0, MUSTARD);
    sauce_bottle(figure, [-15, -26.4], is_damaged ? 14 : 0, BOTTLE_GREEN);
  });
  figure.at([-18, -10], is_damaged ? -22 : 0, [is_damaged ? 0.8 : 1, 1], () => wheel(figure, [0, 0], 10, 10.5, TOMATO));
  if (is_damaged) figure.part(oval(36, 0, 2.4, 1.8), BRASS, { shade: 0.8 });
  return figure.svg(DAYLIGHT);
}
