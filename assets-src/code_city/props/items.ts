// What Hoppy picks up. Helpful items are bright and rounded; harmful ones sit on a spiked violet burst.
import { type Weapon, draw_weapon, outline_of } from '../../hoppy/weapon.ts';
import { Figure } from '../../kit/figure.ts';
import { type Point, blob, box, curve, oval, polar, poly, star, stretch, times, tube } from '../../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, RED, STEEL, TEAL } from '../../kit/palette.ts';
import { type Svg, fill, glow } from '../../kit/svg.ts';
import { twinkle } from '../effects/shapes.ts';

const ITEM_LINE = 0.85;
const MINT: Material = ['#4fe88a', '#169a6e', '#c8ffc0'];
const CURSE: Material = ['#8a2fd0', '#4d168f', '#c77dff'];
const SICKLY: Material = ['#d2ff4a', '#6fae2e'];

function gift(halo: string): Figure {
  const figure = new Figure(ITEM_LINE);
  figure.behind = glow(0, -16, 25, 25, halo, 0.5);
  return figure;
}

export function curse(emblem: (figure: Figure) => void): Svg {
  const figure = new Figure(ITEM_LINE);
  figure.at([0, -18], 0, 1, () => {
    figure.part(poly(star(0, 0, 19.5, 14, 10), 0.6), CURSE, { inside: () => figure.flat(oval(0, 0, 12.5), '#2c0f52') });
    emblem(figure);
  });
  return figure.svg('#ff4f9e');
}

export function coffee(): Svg {
  const figure = gift('#7dffb0');
  figure.part(poly('-10,-24 10,-24 7.4,0 -7.4,0', 1.8), BONE, { shade: 3.4 });
  figure.part(poly('-10.2,-18 10.2,-18 8.8,-5 -8.8,-5', 0.8), RED, {
    shade: 3,
    cast: 1,
    inside: () => figure.flat(blob('0.5,-13.6! 3,-16 5.6,-13.6 4,-10 0.5,-7! -3,-10 -4.6,-13.6 -2,-16'), '#ffffff'),
  });
  figure.part(poly('-12,-22.5 12,-22.5 11.4,-26 8.4,-26.4 7.6,-30 -7.6,-30 -8.4,-26.4 -11.4,-26', 1), TEAL, {
    shade: 1.4,
  });
  figure.front = fill(tube(curve('2,-33 -1,-36 3,-39 1,-43'), [0.3, 1.5, 0.1]), '#ffffff', 0.85);
  return figure.svg();
}

/** `turn` is the coin's spin in degrees, and 0 is face on. */
export function token(turn: number): Svg {
  const figure = gift(GOLD[0]);
  const [width, edge] = polar(turn);
  const across = Math.max(0.16, Math.abs(width));
  const thickness = 1.6 + Math.abs(edge) * 1.8;
  const rim = oval(0, -15, 13 * across, 13).map(([x, y]): Point => [x < 0 ? x - thickness : x + 0.6, y]);
  figure.part(rim, ['#e08a1e', '#b0561e'], { shade: 2 });
  figure.at([0.6, -15], 0, [across, 1], () =>
    figure.part(oval(0, 0, 13), GOLD, {
      cast: 0,
      shade: 1.6,
      inside() {
        figure.part(oval(0, 0, 9.6), ['#ffbe26', '#e08a1e'], { shade: -1.4, ink: 0 });
        figure.text('{ }', 0, 4.2, 12, '#fffbe8', { font: 'mono', track: -2.8, ink: 0.8, ink_colour: '#a04a1a' });
      },
    }),
  );
  if (turn === 0) figure.front = twinkle(10, -25, 6);
  return figure.svg('#fff7b0');
}

export function approval_shield(): Svg {
  const figure = gift(TEAL[0]);
  const outline = blob('0,-17! 7,-14 14.5,-13.5! 13,4 0,17! -13,4 -14.5,-13.5! -7,-14');
  figure.at([0, -18], 0, 1, () => {
    figure.part(outline, STEEL, { inside: () => figure.part(stretch(outline, 0.78), MINT, { shade: 3, ink: 0.5 }) });
    figure.part(poly('-8.5,-1 -5,-4.6 -1.6,-0.6 7,-10 10.6,-6.4 -1.6,7', 0.9), ['#ffffff', '#cdeee6'], {
      shade: 1,
      cast: 1.2,
    });
  });
  figure.front = twinkle(-12, -31, 5);
  return figure.svg();
}

export function speed(): Svg {
  const figure = gift('#35e6ff');
  figure.part(blob('0,-22! -8,-30 -20,-32! -16,-26! -20,-24! -14,-20! -16,-16! -4,-14'), ['#ffffff', '#8fd0f5'], {
    shade: 2,
  });
  figure.part(poly('1,-36 15,-36 7,-23 16,-23 -6,1 -1,-15 -9,-15', 1), ['#35e6ff', '#1f7fe0', '#e0ffff'], { shade: 3 });
  figure.front = twinkle(14, -10, 5);
  return figure.svg('#ffffff');
}

export const confused = (): Svg =>
  curse((figure) => {
    const spiral = times(50, (_, share) => polar(share * 800, 0.8 + share * 9.6));
    figure.part(tube(spiral, [1.1, 1.7, 1.6, 0.5]), SICKLY, { shade: 0, ink: 0, cast: 0 });
    figure.text('?', 12, -3, 19, '#ffffff', { ink: 1.5 });
  });

export const slow = (): Svg =>
  curse((figure) => {
    figure.stroke('8,-2 7,-10', 1.6, SICKLY[0], [1, 1]);
    figure.stroke('10,-2 13,-9', 1.6, SICKLY[0], [1, 1]);
    figure.part(blob('-14,8! -4,3 4,2 6,-3 11,-3 12,3 8,8'), SICKLY, { shade: 1.5, cast: 0 });
    figure.part(oval(-3, -1.5, 8, 7.6), ['#ff9420', '#d94f24', '#ffcb52'], {
      shade: 2,
      inside: () =>
        figure.stroke(
          times(30, (_, share) => polar(share * 560, 0.4 + share * 5.6)).map(([x, y]) => [x - 3, y - 1.5]),
          1.3,
        ),
    });
    for (const [x, y] of [
      [7, -10],
      [13, -9],
    ])
      figure.part(oval(x, y, 2.2), BONE, {
        shade: 0,
        cast: 0,
        inside: () => figure.flat(oval(x + 0.4, y + 0.6, 1), INK),
      });
  });

/** A sword gone limp, and an arrow pointing down. */
export const strength_down = (): Svg =>
  curse((figure) => {
    figure.part(tube(curve('-6,4 -6,-6 -1,-11 5,-9 8,-3'), [3, 3.2, 2.8, 0.4]), STEEL, { shade: 1.6, cast: 0 });
    figure.part(box(-7.8, 5, 3.6, 8, 1.4), RED, { shade: 1, cast: 0 });
    figure.part(box(-12.5, 2.6, 13, 3.6, 1.6), GOLD, { shade: 1, cast: 0 });
    figure.part(poly('5.4,1 11,1 11,7 15.6,7 8.2,16 0.8,7 5.4,7', 0.8), SICKLY, { shade: 1.5, cast: 0, ink: 1.2 });
  });

const golden_glow = (y: number, radius_x: number, radius_y: number): Svg =>
  glow(0, y, radius_x, radius_y, GOLD[0], 0.4);

/** Any weapon, lying level on the ground with its middle over the pivot. */
export function dropped_weapon(weapon: Weapon, halo = golden_glow): Svg {
  const outline = [...outline_of(weapon), ...(weapon.cord ? curve(weapon.cord.at_rest) : [])];
  const [across, down] = [outline.map(([x]) => x), outline.map(([, y]) => y)];
  const [left, right, top, bottom] = [Math.min(...across), Math.max(...across), Math.min(...down), Math.max(...down)];
  const figure = new Figure(ITEM_LINE);
  figure.behind = halo((top - bottom) / 2, (right - left) / 2 + 14, (bottom - top) / 2 + 12);
  figure.at([weapon.grip[0] - (left + right) / 2, weapon.grip[1] - bottom], 0, 1, () => draw_weapon(figure, weapon));
  return figure.svg();
}
