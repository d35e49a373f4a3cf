// Coins, power-ups and the track's furniture. Prizes are centred on the origin; furniture stands on it.
import type { Figure } from '../kit/figure.ts';
import { blob, box, curve, oval, poly, star, times, tube } from '../kit/geometry.ts';
import { BONE, GOLD, INK, type Material, RED, STEEL, TEAL } from '../kit/palette.ts';
import { type Svg, fill, glow, line } from '../kit/svg.ts';
import type { Drawing } from './obstacles.ts';

const CARROT: Material = ['#ff9420', '#d94f24', '#ffcb52'];
const LEAF: Material = ['#5fdc5a', '#1f9a5c', '#c8ff8a'];
const SKY_BLUE: Material = ['#3f9cff', '#2a52c9', '#b8e5ff'];

export const coin: Drawing = (figure, phase) => {
  const facing = Math.max(0.16, Math.abs(Math.cos(phase * Math.PI)));
  figure.part(oval(-3 * (1 - facing), 0, 17 * facing + 2 * (1 - facing), 17), [GOLD[1], GOLD[1]], { shade: 0 });
  figure.at([2 * (1 - facing), 0], 0, [facing, 1], () =>
    figure.part(oval(0, 0, 17), GOLD, {
      shade: 3,
      cast: 0,
      ink: 0,
      inside() {
        figure.flat(oval(0, 4, 7.5, 6.5), GOLD[1]);
        for (const x of [-3.6, 3.6]) figure.flat(oval(x, -5.5, 2.7, 7), GOLD[1]);
      },
    }),
  );
};

/** It points right, and is 150 long. */
export function rocket(figure: Figure, phase: number): void {
  const flicker = 1 + 0.22 * Math.sin(phase * 2 * Math.PI);
  const flame = (size: number, colour: string): Svg =>
    fill(
      blob(
        `-56,${-15 * size}! ${-84 - 10 * size},${-16 * size} ${-70 - 84 * size * flicker},0! ${-84 - 10 * size},${16 * size} -56,${15 * size}!`,
      ),
      colour,
    );
  figure.behind += figure.local(
    glow(-90, 0, 80, 44, '#ff9420', 0.6) + flame(1, '#ff4d3d') + flame(0.72, '#ffd93b') + flame(0.4, '#ffffff'),
  );
  for (const way of [-1, 1])
    figure.part(blob(`-36,${way * 10}! -54,${way * 32} -82,${way * 40}! -68,${way * 16} -56,${way * 6}!`), LEAF, {
      shade: 4,
    });
  figure.part(box(-66, -14, 20, 28, 4), STEEL);
  figure.part(blob('-52,-16 -34,-24 20,-18 82,0! 20,18 -34,24 -52,16'), CARROT, {
    shade: 8,
    inside: () =>
      ['-24,-24 -19,-12 -20,-2', '8,20 12,10 11,2', '36,-14 39,-7 38,-1'].map((ring) =>
        figure.stroke(ring, 3, CARROT[1]),
      ),
  });
}

const in_bubble =
  (colour: string, draw: (figure: Figure) => void): Drawing =>
  (figure) => {
    figure.behind +=
      glow(0, 0, 66, 66, colour, 0.85) +
      fill(oval(0, 0, 37), INK, 0.4) +
      `<circle r="37" fill="none" stroke="#ffffff" stroke-width="3"/>`;
    draw(figure);
    figure.front += line('M14 -27q9 5 13 14', '#ffffff', 3.5, 0.9);
  };

export const POWERS: Record<string, Drawing> = {
  shield: in_bubble(TEAL[0], (figure) =>
    figure.part(blob('0,-24! 20,-17! 17,9 0,26! -17,9 -20,-17!'), TEAL, {
      shade: 5,
      inside: () => figure.flat(poly(star(0, -1, 12, 5.5, 5), 1), '#ffffff'),
    }),
  ),
  magnet: in_bubble('#ff7fd1', (figure) =>
    figure.at([0, 1], 30, 1, () =>
      figure.part(tube(curve('-14,-21 -14,2 0,15 14,2 14,-21'), [7, 7], false), RED, {
        shade: 3,
        inside: () => figure.part(box(-26, -24, 52, 13), STEEL, { shade: 0 }),
      }),
    ),
  ),
  rocket: in_bubble(GOLD[0], (figure) => figure.at([2, -2], -42, 0.38, () => rocket(figure, 0.75))),
};

/** The arch between two biomes. */
export const gate: Drawing = (figure) => {
  // A chequered line across the track hides where one ground meets the next.
  figure.part(box(-24, -19, 48, 176, 3), BONE, {
    shade: 0,
    inside: () =>
      times(33, (square) =>
        figure.flat(box((square % 3) * 16 - 24, Math.floor(square / 3) * 16 - 19, 16, 16), INK, square % 2),
      ),
  });
  for (const x of [-150, 150]) {
    figure.part(box(x - 13, -330, 26, 320, 4), BONE, {
      shade: 7,
      inside: () =>
        times(8, (band) =>
          figure.flat(
            poly(
              `${x - 14},${-band * 44 - 10} ${x + 14},${-band * 44 - 26} ${x + 14},${-band * 44 - 48} ${x - 14},${-band * 44 - 32}`,
            ),
            SKY_BLUE[0],
          ),
        ),
    });
    figure.part(box(x - 22, -36, 44, 24, 6), GOLD, { shade: 5 });
  }
  figure.part(box(-182, -376, 364, 76, 14), BONE, {
    shade: 4,
    inside: () =>
      times(57, (square) =>
        figure.flat(
          box((square % 19) * 19.2 - 182, -376 + (Math.floor(square / 19) * 76) / 3, 19.2, 76 / 3),
          INK,
          square % 2,
        ),
      ),
  });
  figure.part(box(-118, -388, 236, 100, 22), SKY_BLUE, {
    shade: 7,
    inside: () => figure.text('HOP ON!', 0, -320, 52, '#ffffff', { ink: 3.5 }),
  });
  for (const x of [-150, 150]) figure.part(poly(star(x, -398, 24, 12, 5), 3), GOLD, { shade: 4 });
};

/** Marks the best distance. */
export const flag: Drawing = (figure, phase) => {
  const wave = 6 * Math.sin(phase * 2 * Math.PI);
  figure.part(
    blob(
      `0,-236! 48,${-238 + wave} 100,${-232 - wave}! 86,${-208 - wave}! 100,${-182 - wave}! 48,${-184 + wave} 0,-182!`,
    ),
    GOLD,
    {
      shade: 5,
      inside: () =>
        figure.part(poly('22,-196 18,-222 32,-212 42,-228 52,-212 66,-222 62,-196', 1), CARROT, { shade: 0 }),
    },
  );
  figure.part(box(-4, -240, 8, 228, 3), STEEL);
  figure.part(oval(0, -245, 9), GOLD);
};
