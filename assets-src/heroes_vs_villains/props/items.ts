// What Hoppy picks up. Helpful items stand on a pale sunburst; harmful ones on Code City's spiked violet burst.
import { twinkle } from '../../code_city/effects/shapes.ts';
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, polar, poly, star, stretch, tube } from '../../kit/geometry.ts';
import { GOLD, INK, type Material } from '../../kit/palette.ts';
import { type Svg, at, fill } from '../../kit/svg.ts';
import { curse } from '../../code_city/props/items.ts';
import { draw_carrot_bolt } from '../hero/emblem.ts';
import { BOTTLE_GREEN, BRASS, DAYLIGHT, PAPER, THING_LINE, TIN, TOMATO, WATER } from './materials.ts';
import { droplet } from './parts.ts';

const SKY_BLUE: Material = ['#2f8cf0', '#2447b0', '#a8dcff'];
const GUM: Material = ['#ff8fd0', '#d4489e', '#ffe0f2'];
const NOODLE: Material = ['#ffe98a', '#d9a640'];

const PETALS = blob(star(0, 0, 0.96, 0.8, 14));

/** Round, flat rays in place of a glow, which daylight would wash out. */
export const sunburst = (y: number, radius_x: number, radius_y: number): Svg =>
  at(
    0,
    y,
    fill(stretch(PETALS, radius_x, radius_y), '#fff27a', 0.8) +
      fill(oval(0, 0, radius_x * 0.68, radius_y * 0.68), '#fffde0', 0.9),
  );

function gift(): Figure {
  const figure = new Figure(THING_LINE);
  figure.behind = sunburst(-17, 24, 24);
  return figure;
}

/** A china teacup. */
export function coffee(): Svg {
  const figure = gift();
  figure.part(blob('-16,-5! 16,-5! 9,0! -9,0!'), SKY_BLUE, { shade: 1.4 });
  figure.part(tube(curve('10,-20 17,-20 17,-13 8,-9'), [1.8, 1.8]), PAPER, { shade: 1, cast: 0 });
  figure.part(blob('-13,-24! 12,-24! 11,-12 5,-4! -6,-4! -12,-12'), PAPER, {
    shade: 3,
    cast: 1,
    inside: () => figure.flat(blob('0,-16! 3,-18.6 6,-16 4.2,-12 0,-8.4! -4.2,-12 -6,-16 -3,-18.6'), '#ff3d55'),
  });
  figure.part(oval(-0.5, -24, 12.8, 3.6), BRASS, {
    shade: 0,
    cast: 0,
    inside: () => figure.flat(oval(-0.5, -23.8, 10.6, 2.3), '#7a3f26'),
  });
  for (const x of [-4, 4])
    figure.part(tube(curve(`${x},-31 ${x - 2},-34 ${x + 1.6},-37 ${x},-40`), [0.2, 1.3, 0.1]), PAPER, {
      shade: 0,
      cast: 0,
      ink: 0,
    });
  return figure.svg(DAYLIGHT);
}

/** A sun penny. `turn` is its spin in degrees, and 0 is face on. */
export function token(turn: number): Svg {
  const figure = new Figure(THING_LINE);
  figure.behind = sunburst(-15, 21, 21);
  const [width, edge] = polar(turn);
  const across = Math.max(0.16, Math.abs(width));
  const rim = oval(0, -15, 13 * across, 13).map(([x, y]): Point => [
    x < 0 ? x - 1.6 - Math.abs(edge) * 1.8 : x + 0.6,
    y,
  ]);
  figure.part(rim, ['#e08a1e', '#b0561e'], { shade: 2 });
  figure.at([0.6, -15], 0, [across, 1], () =>
    figure.part(oval(0, 0, 13), GOLD, {
      cast: 0,
      shade: 1.6,
      inside() {
        figure.flat(star(0, 0, 11, 6.6, 10), '#f0861c');
        figure.part(oval(0, 0, 6), [GOLD[2], GOLD[0]], { shade: 1.2, ink: 0.35 });
        for (const x of [-2, 2]) figure.flat(oval(x, -1.2, 0.8, 1.2), INK);
        figure.stroke('-3.2,1.4 0,3.4 3.2,1.4', 1.2);
      },
    }),
  );
  if (turn === 0) figure.front = twinkle(10, -25, 6);
  return figure.svg(GOLD[2]);
}

/** A medal from the mayor. */
export function approval_shield(): Svg {
  const figure = gift();
  const outline = blob('0,-14! 6,-11.6 13,-11.4! 11.6,4 0,15! -11.6,4 -13,-11.4! -6,-11.6');
  figure.at([0, -21], 0, 1, () => {
    for (const side of [-1, 1])
      figure.part(stretch(poly('1,6 9,3 15,18 9.6,16.6 7,21', 0.4), side, 1), SKY_BLUE, { shade: 1.6 });
    figure.part(outline, BRASS, {
      inside: () => figure.part(stretch(outline, 0.78), BOTTLE_GREEN, { shade: 2.6, ink: 0.5 }),
    });
    figure.part(poly(star(0, -0.6, 8, 3.6, 5), 0.4), PAPER, { shade: 1, cast: 1, ink: 0.5 });
  });
  figure.front = twinkle(-12, -33, 5);
  return figure.svg(DAYLIGHT);
}

/** The carrot from his badge, with wings. */
export function speed(): Svg {
  const figure = gift();
  for (const side of [-1, 1]) {
    const wing = blob('2,-22! 10,-29 21,-31! 18,-25! 20,-23! 14,-19! 15,-16! 3,-14');
    figure.part(stretch(wing, side, 1), ['#ffffff', '#8fd0f5'], { shade: 2 });
  }
  figure.at([0, -17.5], 0, 3.3, () => draw_carrot_bolt(figure, 2));
  figure.front = twinkle(13, -7, 5);
  return figure.svg(DAYLIGHT);
}

/** A signpost that points both ways. */
export const confused = (): Svg =>
  curse((figure) => {
    const arrow = poly('-9,-3.2 6,-3.2 6,-5.6 13,0 6,5.6 6,3.2 -9,3.2', 0.6);
    figure.part(box(-1.6, -12, 3.2, 26, 1), TIN, { shade: 1, cast: 0 });
    figure.at([0, -5], -14, 1, () => figure.part(arrow, GOLD, { shade: 1.4, cast: 0 }));
    figure.at([0, 5], -10, [-1, 1], () => figure.part(arrow, WATER, { shade: 1.4, cast: 0 }));
    figure.text('?', 14, 13, 15, '#ffffff', { ink: 1.4 });
  });

/** A boot stuck in gum. */
export const slow = (): Svg =>
  curse((figure) => {
    figure.part(blob('-8,-3! -6,5 -12,10! 0,12.6 12,10! 6,6 8,-6! 3,-3! 2,6! -1,6! -2,-2!'), GUM, {
      shade: 1.6,
      cast: 0,
    });
    figure.at([-1, -3], -14, 1, () =>
      figure.part(blob('-8,-11! 0,-11! 1,-6! 9,-5 12,-1 11,2! -8,2!'), GOLD, {
        shade: 1.6,
        cast: 0,
        inside: () => figure.part(box(-9, -0.6, 22, 4), PAPER, { shade: 0, ink: 0.45 }),
      }),
    );
  });

/** A barbell gone limp. */
export const strength_down = (): Svg =>
  curse((figure) => {
    figure.part(tube(curve('-9,4 -7,-6 0,-10 7,-6 9,4'), [1.7, 1.7]), NOODLE, { shade: 1, cast: 0 });
    for (const side of [-1, 1]) figure.part(oval(side * 9.4, 5, 5.6), TIN, { shade: 2, cast: 0 });
    figure.part(poly('-2,0 2,0 2,8 5.4,8 0,15 -5.4,8 -2,8', 0.5), TOMATO, { shade: 1, cast: 0 });
    droplet(figure, [9, -10], -40, 7);
  });
