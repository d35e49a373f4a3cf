// How scenery is painted: thinner, bluer lines than the actors have, and shading that sinks into violet.
import { type Shape, box, move, times } from '../../../kit/geometry.ts';
import { type FontName, text } from '../../../kit/lettering.ts';
import { mix } from '../../../kit/palette.ts';
import { type Random, seeded_random } from '../../../kit/random.ts';
import { type GradientStop, type Svg, clip, fill, inked, ramp } from '../../../kit/svg.ts';

export const LINE = '#140d33';
export const SHADOW = '#0b0626';

export const lighter = (colour: string, share = 0.2): string => mix(colour, '#d9ccff', share);
export const darker = (colour: string, share = 0.4): string => mix(colour, '#0e0830', share);

/** Joins drawings, the first at the back. */
export const layers = (...drawings: (Svg | Svg[])[]): Svg => drawings.flat().join('');

/** A stream seeded by where a thing stands, so that editing one landmark never reshuffles another. */
export function random_at(...figures: number[]): Random {
  const random = seeded_random(figures.reduce((hash, figure) => Math.imul(hash ^ Math.round(figure), 2654435761), 11));
  random();
  return random;
}

export const outlined = (shape: Shape, colour: string): Svg => inked(shape, colour, 1.3, LINE);

const evenly = (colours: string[]): GradientStop[] => times(colours.length, (index, share) => [share, colours[index]]);

/** An even gradient from top to bottom. */
export const wash = (shape: Shape, ...colours: string[]): Svg => ramp(shape, evenly(colours));

/** One colour whose opacity changes from top to bottom, or from left to right. */
export function veil(shape: Shape, colour: string, opacities: number[], is_across = false): Svg {
  const stops = times(opacities.length, (index, share): GradientStop => [share, colour, opacities[index]]);
  return ramp(shape, stops, is_across);
}

/** Any rounded solid: an outline, a lit rim, a shadow `depth` wide, and `markings` kept inside it. */
export function form(shape: Shape, colour: string, depth = 7, markings: Svg = ''): Svg {
  const rim = Math.min(2.6, depth / 2);
  const shadow_side = fill(shape, darker(colour, 0.36));
  const lit_side = fill(shape, lighter(colour, 0.26)) + fill(move(shape, -rim * 0.6, rim), colour);
  const inside = shadow_side + clip([move(shape, depth * 0.7, -depth * 0.7)], lit_side) + markings;
  return outlined(shape, colour) + clip([shape], inside);
}

/** The shadow of something that stands on the pavement. */
export const footing = (x: number, y: number, width: number): Svg =>
  fill(box(x - 8, y - 5, width + 14, 11, 6), SHADOW, 0.5);

/** Centred lettering. A "\n" starts a new line. */
export const words = (
  lines: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  font: FontName = 'sign',
): Svg => layers(lines.split('\n').map((row, index) => text(row, x, y + index * size * 1.18, size, colour, { font })));

/** Left-aligned terminal output. */
export const listing = (rows: string[], x: number, y: number, size: number, colour: string): Svg =>
  layers(rows.map((row, index) => text(row, x, y + index * size * 1.38, size, colour, { font: 'mono', align: 0 })));

export const graffiti = (lines: string, size: number, colour: string): Svg =>
  layers(
    lines
      .split('\n')
      .map((row, index) => text(row, 0, index * size * 0.96, size, colour, { ink: 2.4, ink_colour: '#22164f' })),
  );
