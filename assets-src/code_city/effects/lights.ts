// Beams, auras and glitter. `age` runs from 0 to 1 over a one-shot clip; `phase` runs from 0 up to 1 over a loop.
import { Figure } from '../../kit/figure.ts';
import { curve, oval, polar, poly, star as star_shape, times, tube } from '../../kit/geometry.ts';
import { text } from '../../kit/lettering.ts';
import { DANGER, GOLD, HIT_YELLOW, TEAL } from '../../kit/palette.ts';
import { type Svg, at, clip, fade, fill, glow, line, radial, ramp } from '../../kit/svg.ts';
import { ease_out, ring, scatter, twinkle } from './shapes.ts';

const BEAM_HEIGHT = 300;

const swell = (age: number): number => Math.sin((0.15 + age * 0.75) * Math.PI);

export function scanner_beam(age: number): Svg {
  const radius = 30 * [0.2, 1.1, 1, 0.9, 0.5, 0.14][Math.round(age * 5)];
  const column = (share: number, colour: string, opacity: number): Svg =>
    ramp(
      [
        ...times(13, (_, turn) => polar(turn * 180, radius * share)).map(([x, y]): [number, number] => [x, y * 0.3]),
        [-radius * share, -BEAM_HEIGHT],
        [radius * share, -BEAM_HEIGHT],
      ],
      [
        [0, colour, 0],
        [0.4, colour, opacity * 0.85],
        [1, colour, opacity],
      ],
    );
  const hoops = times(4, (index) =>
    at(0, -18 - index * 52 - age * 44, ring(radius * 1.25, radius * 0.3, 2.2, '#ffe0e6', 0.9 - index * 0.2)),
  );
  const bits = times(10, (index) =>
    text(
      `${index % 2}`,
      (index % 2 ? 1 : -1) * (radius + 8 + (index % 3) * 4),
      -14 - index * 19 - age * 40,
      11 - index * 0.5,
      '#ff9fb0',
      { font: 'mono' },
    ),
  );
  return (
    glow(0, 0, 64, 22, DANGER, 0.9) +
    column(1.25, DANGER, 0.3) +
    column(1, DANGER, 0.75) +
    column(0.66, '#ff9fb0', 0.9) +
    column(0.36, '#ffffff', 1) +
    ring(22 + age * 30, 7 + age * 9, 4 * (1.1 - age), '#ffffff') +
    hoops.join('') +
    fade(swell(age), bits.join(''))
  );
}

export const sparkle = (age: number): Svg =>
  glow(0, 0, 28, 28, HIT_YELLOW, 0.5 * (1 - age)) +
  twinkle(0, 0, 20 * (1 - age)) +
  scatter(6, 6, (heading, reach, index) => {
    const [x, y] = polar(heading, (10 + 18 * ease_out(age)) * reach);
    return twinkle(x, y - age * 6, 10 * reach * swell(age), index % 2 ? HIT_YELLOW : '#ffffff');
  });

/** One of the stars that circle a stunned head. */
export function star(phase: number): Svg {
  const figure = new Figure(0.65);
  figure.part(poly(star_shape(0, 0, 8.5, 4.2, 5, -90 + phase * 72), 1), GOLD, { shade: 1.6 });
  return figure.svg('#ffffff', 0.5);
}

/** The flash that announces an attack. */
export function glint(age: number): Svg {
  const size = 24 * swell(age);
  const rays =
    at(0, 0, twinkle(0, 0, size * 0.55, HIT_YELLOW), 1, 45) +
    twinkle(0, 0, size, HIT_YELLOW) +
    twinkle(0, 0, size * 0.72);
  return glow(0, 0, size, size, HIT_YELLOW, 0.7) + at(0, 0, rays, 1, age * 40 - 20);
}

/** 64 across. */
export const shadow = (): Svg =>
  radial(0, 0, 32, 8.5, [
    [0, '#07031a', 0.75],
    [0.82, '#07031a', 0.68],
    [1, '#07031a', 0],
  ]);

const arc = (radius: number, from: number, sweep: number, width: number, colour: string): Svg =>
  fill(tube(curve(times(7, (_, share) => polar(from + sweep * share, radius))), [0.2, width, width, 0.2]), colour);

/** Large enough to hold Hoppy. */
export function shield_bubble(phase: number): Svg {
  const radius = 62;
  const honeycomb = times(18, (index) => {
    const corners = times(6, (corner) => polar(corner * 60, 10).join(' '));
    const shimmer = 0.3 + 0.25 * polar((index / 6 - phase) * 360)[0];
    return at(...polar(index * 20, 55), line(`M${corners.join('L')}Z`, TEAL[2], 0.9, shimmer), 1, index * 20);
  });
  return (
    radial(0, 0, radius + 6, radius + 6, [
      [0.55, TEAL[0], 0.03],
      [0.9, TEAL[0], 0.4],
      [1, TEAL[0], 0],
    ]) +
    clip([oval(0, 0, radius)], honeycomb.join('')) +
    ring(radius, radius, 1.6, TEAL[2]) +
    arc(radius - 8, -78, 44, 2.6, '#ffffff') +
    arc(radius - 8, -27, 8, 2, '#ffffff') +
    arc(radius - 6, 105, 50, 1.4, TEAL[2])
  );
}

/** A target round the boss's bare core. */
export function core_ring(phase: number): Svg {
  const pulse = polar(phase * 360)[0];
  const pointer = fill(poly('-1,0 13,-9 10,0 13,9'), '#7a3a10') + fill(poly('1.5,0 11,-6.4 8.6,0 11,6.4'), '#ffffff');
  return (
    radial(0, 0, 46, 46, [
      [0.35, GOLD[0], 0],
      [0.66, GOLD[0], 0.5],
      [1, GOLD[0], 0],
    ]) +
    ring(25, 25, 1.4, '#ffffff') +
    times(
      4,
      (quarter) =>
        arc(31, quarter * 90 + phase * 90, 66, 2.6, GOLD[0]) +
        at(0, 0, at(37 + pulse * 3, 0, pointer), 1, quarter * 90 + 45),
    ).join('')
  );
}
