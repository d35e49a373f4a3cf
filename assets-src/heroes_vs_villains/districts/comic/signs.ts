// Everything that is read: shop signs, notices, speech balloons and sound effects.
import { layers, words } from '../../../code_city/districts/scenery/brush.ts';
import { angle, box, length_of, oval, poly, rotate, star, stretch } from '../../../kit/geometry.ts';
import { type FontName, text, text_width } from '../../../kit/lettering.ts';
import { type Svg, at, line } from '../../../kit/svg.ts';
import { PAPER, PEN, TOMATO, YELLOW, shaded, sunlit } from './colours.ts';
import { cast_shadow, clump, flat } from './pen.ts';

const widest = (lines: string, size: number, font: FontName): number =>
  Math.max(...lines.split('\n').map((row) => text_width(row, size, { font })));

/** Outlined display lettering with a block shadow. */
export const headline = (title: string, x: number, y: number, size: number, colour: string): Svg =>
  text(title, x - size * 0.05, y + size * 0.07, size, PEN, { ink: 1.8, ink_colour: PEN }) +
  text(title, x, y, size, colour, { ink: 1.8, ink_colour: PEN });

/** A sign board centred on `x`, with its top at `y`. The title is as large as fits. */
export function fascia(x: number, y: number, width: number, colour: string, title: string, motto = ''): Svg {
  const size = Math.min(40, ((width - 36) / widest(title, 40, 'title')) * 40);
  const height = size + (motto ? 38 : 20);
  const board = box(x - width / 2, y, width, height, 9);
  const border = `M${x - width / 2 + 6} ${y + 6}h${width - 12}v${height - 12}h${12 - width}z`;
  return layers(
    cast_shadow(board, 8),
    flat(board, colour),
    line(border, sunlit(colour, 0.45), 1.6),
    headline(title, x, y + 8 + size * 0.85, size, YELLOW),
    motto && words(motto, x, y + height - 12, 15, PAPER, 'title'),
  );
}

/** A card that fits its words, centred on `x`, `y`. */
export function notice(x: number, y: number, lines: string, turn = 0, colour = PAPER, size = 14): Svg {
  const [width, height] = [widest(lines, size, 'title') + 18, lines.split('\n').length * size * 1.18 + 12];
  const card = box(-width / 2, -height / 2, width, height, 3);
  const lettering = words(lines, 0, 5 + size * 0.95 - height / 2, size, PEN, 'title');
  return at(x, y, cast_shadow(card, 4) + flat(card, colour) + lettering, 1, turn);
}

/** A speech balloon centred on `x`, `y`, whose tail ends `tail_x`, `tail_y` from there. */
export function balloon(x: number, y: number, lines: string, tail_x: number, tail_y: number): Svg {
  const rows = lines.split('\n').length;
  const body = oval(0, 0, widest(lines, 14, 'title') * 0.58 + 12, rows * 10 + 9);
  const tail = rotate(poly(`0,-14 ${length_of([tail_x, tail_y])},0 0,14`), angle([0, 0], [tail_x, tail_y]));
  return at(x, y, clump([body, tail], PAPER) + words(lines, 0, 13 - rows * 8.3, 14, PEN, 'title'));
}

/** A jagged price flash or sound effect. */
export function burst(x: number, y: number, lines: string, turn = -8, colour = YELLOW, size = 16): Svg {
  const rows = lines.split('\n').length;
  const shape = stretch(star(0, 0, 1, 0.74, 12), widest(lines, size, 'title') * 0.72 + 14, rows * size * 0.8 + 16);
  const lettering = words(lines, 0, size * (0.95 - rows * 0.59), size, shaded(TOMATO, 0.35), 'title');
  return at(x, y, cast_shadow(shape, 4) + flat(shape, colour) + lettering, 1, turn);
}
