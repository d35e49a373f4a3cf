// What the villains throw and drop, drawn round its centre and flying right. `phase` runs from 0 up to 1 over a loop.
import { twinkle } from '../../code_city/effects/shapes.ts';
import { Figure } from '../../kit/figure.ts';
import {
  type Point,
  add,
  blob,
  box,
  curve,
  move,
  oval,
  polar,
  poly,
  star,
  stretch,
  times,
  tube,
} from '../../kit/geometry.ts';
import { DANGER, GOLD, HIT_RED, HIT_YELLOW, INK, type Material, unshaded } from '../../kit/palette.ts';
import { type Svg, at, fill, inked } from '../../kit/svg.ts';
import { cuboid } from '../../code_city/props/parts.ts';
import {
  BOTTLE_GREEN,
  BRASS,
  CRUST,
  DAYLIGHT,
  IRON,
  OAK,
  PAPER,
  PLUM,
  THING_LINE,
  TIN,
  TOMATO,
  WATER,
  halftone,
} from './materials.ts';
import { PRINT, canopy, droplet, wheel } from './parts.ts';

const SHELL: Material = ['#fff8e4', '#d9b8b4', '#ffffff'];
const SICKLY: Material = ['#a8e62e', '#4a9e34', '#eeffb0'];
const COAL: Material = ['#4a3560', '#271a40', '#8a6c96'];
const WIND: Material = ['#f2fdff', '#9cc8f0'];
const STRONGBOX: Material = ['#3f8f86', '#24505f', '#8fd9bc'];

const wave = (phase: number, offset = 0): number => polar((phase + offset) * 360)[1];

/** Three inked speed lines that trail to the left of a shot `girth` in radius. */
const speed_lines = (girth: number, phase: number): Svg =>
  [-0.62, 0, 0.62]
    .map((lane, index) => {
      const length = (lane ? 13 : 20) + 5 * wave(phase, index * 0.37);
      const head: Point = [-girth - 3, lane * girth];
      return inked(tube(curve([add(head, [-length, 0]), head]), [0, 0.8, 1.3]), '#ffffff', 0.6);
    })
    .join('');

/** Sets a small shot apart from a pickup, on any pavement. */
const danger_burst = (radius: number, phase: number): Svg =>
  fill(star(0, 0, radius, radius * 0.72, 9, phase * 40), DANGER, 0.85);

function shot(behind: Svg, draw: (figure: Figure) => void): Svg {
  const figure = new Figure(THING_LINE);
  figure.behind = behind;
  draw(figure);
  return figure.svg(DAYLIGHT, 0.8);
}

export const egg = (phase: number): Svg =>
  shot(danger_burst(19, phase), (figure) =>
    figure.at([0, 0], 26 * wave(phase), 1, () =>
      figure.part(blob('0,-12.6 6.6,-7 9.4,3 5.6,10 0,11.4 -5.6,10 -9.4,3 -6.6,-7'), SHELL, {
        shade: 3,
        inside() {
          for (const [x, y] of poly('-3,-5 3,5 -4,5.4 5,0')) figure.flat(oval(x, y, 1.1, 0.9), OAK[0]);
          figure.stroke('2,-9 4.6,-6 5.6,-3', 1.8, '#ffffff');
        },
      }),
    ),
  );

export const pill = (phase: number): Svg =>
  shot(danger_burst(18, phase) + speed_lines(14, phase), (figure) =>
    figure.at([0, 0], 28 * wave(phase), 1, () =>
      figure.part(tube(curve('-7,0 7,0'), [6.2, 6.2]), PAPER, {
        shade: 2.2,
        inside() {
          figure.part(box(0, -6.2, 16, 12.4), SICKLY, { shade: 2.2, ink: 0.5 });
          figure.stroke('-8,-3.2 0,-3.6 9,-3', 1.7, '#ffffff');
        },
      }),
    ),
  );

/** Copper, with a snout on it, so that nobody takes it for a token. */
export const coin = (phase: number): Svg =>
  shot(danger_burst(19, phase) + speed_lines(14, phase), (figure) =>
    figure.at([0, 0], -14, [1, 0.7 + 0.3 * wave(phase, 0.25)], () => {
      const copper: Material = ['#f59a5c', '#b0502e', '#ffdcb0'];
      figure.part(oval(0, 2.4, 12), unshaded(copper[1]), { shade: 0 });
      figure.part(oval(0, 0, 12), copper, {
        shade: 1.6,
        cast: 0,
        inside() {
          figure.part(oval(0, 0, 7.6, 6), ['#ffc2b0', '#e8866e'], { shade: 1.2, ink: 0.45 });
          for (const x of [-2.8, 2.8]) figure.flat(oval(x, 0, 1.4, 2.5), INK);
        },
      });
    }),
  );

/** Its flame rises, since it also lies burning where it falls. */
export const hot_coal = (phase: number): Svg =>
  shot('', (figure) => {
    const [sway, lick] = [4 * wave(phase), 4 * wave(phase, 0.25)];
    const flame = blob(`0,12 -14,4 -15,${-14 + lick}! -8,-10! -5,-20 ${sway},-31! 6,-19 8,-12! 14,${-19 - lick}! 15,2`);
    figure.part(flame, ['#ff8a1f', HIT_RED], { shade: 2, inside: () => figure.flat(stretch(flame, 0.7), HIT_YELLOW) });
    figure.part(poly('-12,2 -7,-7 3,-9 11,-3 12,7 4,13 -7,12', 1.6), COAL, {
      shade: 3,
      cast: 0,
      inside() {
        const ember = phase < 0.5 ? HIT_YELLOW : '#ff9420';
        figure.stroke('-10,4 -3,1! 1,5! 10,1', 2.2, ember);
        figure.stroke('-3,1 -1,-7', 1.7, ember);
        figure.stroke('1,5 0,12', 1.7, HIT_RED);
      },
    });
  });

export const raindrop = (phase: number): Svg =>
  shot(at(3, 0, danger_burst(17, phase)), (figure) => {
    for (const side of [-1, 1]) droplet(figure, [-25 + 4 * side * wave(phase), side * 7], 0, 8);
    figure.at([0, 0], 0, [1 + 0.1 * wave(phase), 1 - 0.1 * wave(phase)], () =>
      figure.part(blob('-21,0! -7,-4.6 4,-9.4 13.6,0 4,9.4 -7,4.6'), WATER, {
        shade: 3,
        inside: () => figure.stroke('2,-5.6 7,-4.6 9.6,-1', 2.2, '#ffffff'),
      }),
    );
  });

export const gust = (phase: number): Svg =>
  shot(at(-12, 0, speed_lines(20, phase)), (figure) => {
    const curl = (centre: Point, radius: number, side: number, tail: number): void => {
      const spiral = times(30, (_, share) => polar(90 - share * 430, radius * (1 - share * 0.68)));
      const lead_in = curve([
        [-tail, radius + 2 * wave(phase, side * 0.2)],
        [-tail / 2, radius + 1],
        [-2, radius],
      ]);
      const spine = move(stretch([...lead_in, ...spiral], 1, side), ...centre);
      figure.part(tube(spine, [0.2, radius * 0.2, radius * 0.3, radius * 0.22, 0.8]), WIND, { shade: 1.6, cast: 0 });
    };
    curl([-7 + 2 * wave(phase, 0.5), -19], 8, 1, 22);
    curl([3 + 2 * wave(phase, 0.25), 19], 9, -1, 30);
    curl([14 + 2 * wave(phase), -10], 12, 1, 46);
    const leaf = polar(phase * 360, 5);
    figure.at(add([23, 12], leaf), phase * 360, 1, () =>
      figure.part(blob('-5,0! 0,-3 6,0! 0,3'), SICKLY, { shade: 1.2, cast: 0 }),
    );
  });

export const brolly = (phase: number): Svg =>
  shot(danger_burst(25, phase), (figure) =>
    figure.at([0, 0], phase * 360, 1, () => {
      figure.part(tube(curve('0,-6 0,14'), [1.2, 1.2]), TIN, { shade: 0 });
      figure.part(tube(curve('0,12 0,18 -3.6,22 -7.4,18'), [1.9, 1.9]), BRASS, { shade: 1, cast: 0 });
      figure.at([0, -1], 0, 1, () => canopy(figure, 23, 17, PLUM, IRON));
    }),
  );

/** Its feet are 22 below the pivot. */
export const safe = (phase: number): Svg =>
  shot(at(0, -8, speed_lines(24, phase), 1, 90), (figure) =>
    figure.at([4, 18], 3 * wave(phase), 1, () => {
      for (const x of [-15, 15]) figure.part(box(x - 4, -2, 8, 6, 2), BRASS, { shade: 1.4 });
      cuboid(figure, [44, 42, 9], STRONGBOX, () => {
        halftone(figure, [-22, -18, 44, 18], STRONGBOX[1]);
        figure.part(box(-17, -37, 34, 32, 3), STRONGBOX, { shade: 1.6, ink: 0.55, cast: 1 });
        for (const y of [-32, -15]) figure.part(box(-19.5, y, 5, 6, 1.2), BRASS, { shade: 1, ink: 0.45 });
        figure.part(tube(curve('11.6,-25 11.6,-14'), [1.9, 1.4]), BRASS, { shade: 1, ink: 0.45, cast: 1 });
        figure.at([-1.5, -21], phase * 90, 1, () => {
          figure.part(oval(0, 0, 9), TIN, { shade: 1.6, ink: 0.55, cast: 1 });
          times(12, (mark) => figure.stroke([polar(mark * 30, 6), polar(mark * 30, 8.4)], 0.8, PRINT, [1, 1]));
          figure.part(poly(star(0, 0, 5.4, 2.4, 4), 0.8), BRASS, { shade: 1, ink: 0.45 });
        });
      });
    }),
  );

/** A shot flies 38 above the street, so that is where its wheels are. */
export const trolley = (phase: number): Svg =>
  shot(at(-8, 8, speed_lines(22, phase)), (figure) => {
    figure.at([0, 30], 2 * wave(phase), 1, () => {
      const bounce = (offset: number): number => 1.8 * wave(phase, offset);
      figure.part(tube(curve('-33,-45 -26,-43! -19,-13! -23,-2! 20,-2'), [1.5, 1.5]), IRON, { shade: 0 });
      figure.part(tube(curve('-37,-46 -30,-44'), [2.4, 2.4]), TOMATO, { shade: 1, cast: 0 });
      figure.part(tube(curve(`-8,-24 -14,${-50 + bounce(0)}`), [3.6, 3.8]), CRUST, { shade: 1.6 });
      figure.part(oval(15, -38 + bounce(0.3), 9.6, 8.6), BOTTLE_GREEN, {
        inside: () =>
          times(3, (stripe) =>
            figure.stroke(
              `${10 + stripe * 5},-48 ${9 + stripe * 6.4},-38 ${10 + stripe * 5},-28`,
              1.8,
              BOTTLE_GREEN[1],
            ),
          ),
      });
      figure.part(oval(0, -39 + bounce(0.6), 6), GOLD, { shade: 1.8 });
      figure.part(poly('-25,-37 28,-34 21,-12 -19,-10', 2), [IRON[0], IRON[1]], {
        shade: 3,
        inside() {
          times(7, (bar) => figure.stroke(`${-23 + bar * 8.2},-38 ${-18 + bar * 6.4},-9`, 1.5, TIN[0], [1, 1]));
          for (const y of [-27, -19, -12]) figure.stroke(`-26,${y} 28,${y - 0.6}`, 1.5, TIN[0], [1, 1]);
        },
      });
      figure.part(tube(curve('-25,-37 28,-34'), [1.8, 1.8]), TOMATO, { shade: 1, cast: 1 });
    });
    for (const x of [-17, 17]) wheel(figure, [x, 32], phase * 45, 6, TOMATO);
  });

/** A low semaphore to jump over. Its foot is 20 below the pivot. */
export const signal_arm = (phase: number): Svg =>
  shot('', (figure) => {
    const lamp = phase < 0.5 ? DANGER : HIT_YELLOW;
    figure.part(poly('-21,-10 -15,-10 -14,16 -9,20 -27,20 -22,16', 0.8), IRON, { shade: 2 });
    figure.at([-18, -7], 3 * wave(phase), 1, () => {
      figure.part(poly('0,-6 48,-7 42,0 48,7 0,6', 0.8), [DANGER, '#b81a45', '#ff9a94'], {
        shade: 2,
        inside: () =>
          [13, 29].forEach((x) =>
            figure.part(move(poly('4,-8 11,-8 5,0 11,8 4,8 -2,0'), x, 0), PAPER, { shade: 0, ink: 0 }),
          ),
      });
      figure.part(oval(0, 0, 9), BRASS, {
        shade: 1.6,
        inside: () => figure.part(oval(0, 0, 5.8), unshaded(lamp), { shade: 0, ink: 0.5 }),
      });
      figure.front = figure.local(twinkle(2, -2, phase < 0.5 ? 3 : 7));
    });
  });

/** It strikes downward, from 60 above the pivot to 60 below. */
export const bolt = (phase: number): Svg =>
  shot('', (figure) =>
    figure.at([0, 0], 0, [(phase < 0.5 ? 1 : -1) * (1 + 0.12 * wave(phase * 2, 0.25)), 1], () => {
      const spark = unshaded('#fffde0');
      figure.part(poly('-8,-14 -21,-4 -17,-2 -27,13 -10,-2 -13,-4 -4,-9'), spark, { shade: 0 });
      figure.part(poly('8,14 20,22 17,24 25,37 10,25 13,23 4,19'), spark, { shade: 0 });
      figure.part(poly('-2,-59 20,-59 6,-28 18,-30 2,8 13,5 -7,59 -2,21 -13,24 -2,-13 -15,-10', 0.5), GOLD, {
        shade: 2.6,
        cast: 0,
        inside: () => figure.stroke('9,-59 -4,-19! 8,-22! -5,16! 5,13! -4,46', 4, '#ffffff', [1, 0.9, 0.7, 0.1]),
      });
    }),
  );
