// Candy land at dusk, behind the arena and the menu, in screen pixels at 1280x720.
import { form, layers, wash } from '../code_city/districts/scenery/brush.ts';
import { blob, box, oval, path_data, polar, poly, star, times } from '../kit/geometry.ts';
import { mix } from '../kit/palette.ts';
import { type Random, between, pick, seeded_random } from '../kit/random.ts';
import { type Svg, at, fill, glow, line } from '../kit/svg.ts';

const SPRINKLE_COLOURS = ['#ffffff', '#ffe9a8', '#9ff5e0', '#d9b0ff'];
const HAZE = '#8a3aa8';

export const open_path = (points: [number, number][]): string => `M${points.map((point) => point.join(' ')).join('L')}`;

export const sprinkle = (random: Random, x: number, y: number): Svg =>
  at(x, y, line('M-2.5 0h5', pick(random, SPRINKLE_COLOURS), 2.4), 1, random() * 180);

/** It stands on (0, 0). `haze` pushes it into the distance. */
export function lollipop(height: number, radius: number, colour: string, haze = 0): Svg {
  const swirl = open_path(times(70, (_, share) => polar(share * 900, share * radius)));
  const cream = mix('#fff0e6', HAZE, haze);
  return layers(
    form(box(-3, -height, 6, height, 2), cream, 2),
    at(0, -height, form(oval(0, 0, radius), mix(colour, HAZE, haze), radius / 5, line(swirl, cream, radius / 6))),
  );
}

export function gumdrop(size: number, colour: string, haze = 0): Svg {
  const random = seeded_random(size);
  const sugar = times(14, () => fill(oval(between(random, -24, 24), between(random, -44, -4), 1.2), '#ffffff', 0.5));
  return at(
    0,
    0,
    form(blob('-28,0! -23,-30 0,-48 23,-30 28,0! 0,5'), mix(colour, HAZE, haze), 7, layers(sugar)),
    size / 48,
  );
}

function mountain(x: number, foot: number, size: number, colour: string): Svg {
  const cap = blob('-90,-130! 90,-130! 60,-56 40,-62 30,-44 16,-62 0,-52 -14,-66 -28,-46 -42,-64 -60,-58');
  const body = blob('-130,0! -62,-58 -22,-98 0,-106 22,-98 62,-58 130,0!');
  return at(x, foot, form(body, colour, 16, fill(cap, mix('#ffd9f0', colour, 0.3))), size);
}

function sky(horizon: number): Svg {
  const random = seeded_random(5);
  return layers(
    wash(box(0, 0, 1280, horizon + 10), '#2a1266', '#7a2aa8', '#f0569e', '#ffb08a'),
    times(60, () =>
      fill(
        star(between(random, 0, 1280), between(random, 0, horizon * 0.6), between(random, 2, 5), 1, 4),
        '#fff3d6',
        0.8,
      ),
    ),
    glow(640, horizon, 520, horizon * 0.7, '#ffd9a0', 0.6),
  );
}

export function land(horizon: number): Svg {
  const random = seeded_random(11);
  const size = Math.min(horizon / 170, 1.3);
  const colours = ['#ff4f9e', '#2fd9b8', '#a25bff', '#ffb347'];
  const sweet = (x: number, y: number, haze: number): Svg => {
    const colour = pick(random, colours);
    const growth = 0.6 + (y - horizon) / 420;
    const drawing =
      random() < 0.55
        ? lollipop(between(random, 50, 84), between(random, 18, 27), colour, haze)
        : gumdrop(44, colour, haze);
    return at(x, y, fill(oval(0, 1, 24, 6), '#1c0a45', 0.35) + drawing, growth, between(random, -6, 6));
  };
  return layers(
    sky(horizon),
    times(7, (index) => mountain(index * 215 - 10, horizon + 4, size * between(random, 0.8, 1.2), '#a23fb0')),
    wash(box(0, horizon, 1280, 720 - horizon), '#7a2f9e', '#43197a', '#241052'),
    times(7, (band) => {
      const y = horizon + 26 + band * band * 13;
      return fill(poly(`0,${y} 1280,${y + 22} 1280,${y + 30 + band * 6} 0,${y + 8 + band * 6}`), '#ff8ad0', 0.07);
    }),
    times(22, (index) => sweet(index * 60 + between(random, -14, 14), horizon + between(random, 6, 16), 0.45)),
    times(12, (index) => {
      const x = between(random, 10, 190);
      return sweet(index % 2 ? 1280 - x : x, horizon + 110 + (index / 11) * (620 - horizon), 0.35);
    }),
  );
}

export const outline = (shape: [number, number][], colour: string, width: number, opacity = 1): Svg =>
  line(path_data(shape), colour, width, opacity);
