// The arena: a chocolate bar on a cake, with jam for its sticky rim and middle. It is laid out as CandyLens is.
import { form, layers, wash } from '../code_city/districts/scenery/brush.ts';
import { type Point, type Shape, blob, move, oval, poly, times } from '../kit/geometry.ts';
import { INK, mix } from '../kit/palette.ts';
import { between, seeded_random } from '../kit/random.ts';
import { type Svg, at, clip, fill, glow, inked, line } from '../kit/svg.ts';
import { land, open_path, outline, sprinkle } from './land.ts';

const JAM = '#ff5fb4';
const JAM_SHADE = '#b81f7e';
const PADS: Point[] = [
  [8, 6],
  [6, 8],
  [10, 8],
  [8, 10],
];

/** The middle of a cell, on the screen. */
const on_screen = (column: number, row: number): Point => [640 + (column - 8.5) * (42 + row * 0.25), 126 + row * 32];

const corners = (low: number, high: number): Point[] => [
  [low, low],
  [high, low],
  [high, high],
  [low, high],
];

const patch = (column: number, row: number, half: number): Shape =>
  poly(
    corners(-half, half).map(([across, down]) => on_screen(column + across, row + down)),
    4,
  );

/** A square of the grid whose edge oozes in and out. */
function oozing(low: number, high: number, wobble: number): Shape {
  const random = seeded_random(Math.round(low * 10 + high));
  const ends = corners(low, high);
  const steps = Math.round((high - low) * 2);
  return blob(
    ends.flatMap(([x, y], side) => {
      const [next_x, next_y] = ends[(side + 1) % 4];
      return times(steps, (step) => {
        const swell = (step % 2 ? 1 : -1) * between(random, 0.2, 1) * wobble;
        const [across, down] = side % 2 ? [swell, 0] : [0, swell];
        return on_screen(x + ((next_x - x) * step) / steps + across, y + ((next_y - y) * step) / steps + down);
      });
    }),
  );
}

function chocolate(): Svg {
  return layers(
    times(18 * 18, (cell) => {
      const [column, row] = [cell % 18, Math.floor(cell / 18)];
      const colour = (column + row) % 2 ? '#5b3040' : '#683846';
      const square = patch(column, row, 0.455);
      return fill(move(square, 0, -1), mix(colour, '#e0a080', 0.22)) + fill(move(square, 0, 0.6), colour);
    }),
    glow(618, 380, 440, 330, '#ffb08a', 0.2),
  );
}

function cake_side(): Svg {
  const random = seeded_random(3);
  const [[left, top], [right]] = [on_screen(-0.5, 17.3), on_screen(17.5, 17.3)];
  const drips = times(27, (_, share) => {
    const x = left + 14 + share * (right - left - 28);
    return `M${x} ${top}v${between(random, 10, 28)}`;
  }).join('');
  const side = poly(`${left},${top} ${right},${top} ${right - 2},730 ${left + 2},730`);
  return layers(
    inked(side, INK, 3),
    wash(side, '#c98552', '#f2bd7a', '#c98552'),
    line(`M${left + 4} 708H${right - 4}`, '#fff0e0', 6),
    line(drips, INK, 18),
    line(drips, JAM_SHADE, 14),
  );
}

function jam_toppings(): Svg {
  const random = seeded_random(9);
  const cells = times(18 * 18, (cell): Point => [cell % 18, Math.floor(cell / 18)]).filter(
    ([column, row]) => column % 17 === 0 || row % 17 === 0,
  );
  const somewhere_in = ([column, row]: Point): Point =>
    on_screen(column + between(random, -0.3, 0.3), row + between(random, -0.3, 0.15));
  const cream = blob('-15,2 -13,-7 -8,-9! -7,-15 -1,-17! 3,-25! 8,-15 8,-9! 14,-6 15,2 0,7');
  return layers(
    cells.map((cell) => fill(oval(...somewhere_in(cell), between(random, 4, 9), 2), '#ffc2e6', 0.7)),
    cells.flatMap((cell) => times(2, () => sprinkle(random, ...somewhere_in(cell)))),
    corners(0, 17).map((corner) =>
      at(...on_screen(...corner), form(cream, '#fff0e6', 4) + form(oval(2, -24, 6.5), '#e0205a', 2), 1.15),
    ),
  );
}

function pad([column, row]: Point): Svg {
  const [x, y] = on_screen(column, row);
  return layers(
    inked(oval(x, y + 2, 20, 14), '#8a6fc2', 1.5),
    inked(oval(x, y, 20, 14), '#e6dcff', 1),
    fill(oval(x, y, 15, 10), '#43297a'),
  );
}

export function arena(): Svg {
  const rim = oozing(-0.5, 17.5, 0.05);
  const floor = oozing(0.46, 16.54, 0.09);
  const pool = oozing(6.58, 9.42, 0.08);
  const back_edge = open_path([on_screen(0.6, -0.3), on_screen(16.4, -0.3)]);
  return layers(
    land(104),
    glow(640, 440, 640, 420, '#12062e', 0.8),
    cake_side(),
    inked(move(rim, 0, 3), JAM_SHADE, 3),
    fill(move(rim, 0, -2), JAM),
    line(back_edge, '#ffc2e6', 2.5, 0.8),
    inked(floor, '#3a1b33', 2),
    clip(
      [floor],
      chocolate() +
        outline(move(floor, 0, 5), '#1c0a2e', 16, 0.4) +
        outline(move(floor, 0, 2), INK, 9) +
        outline(move(floor, 0, 2), JAM_SHADE, 5),
    ),
    fill(move(pool, -3, 8), '#1c0a2e', 0.4),
    inked(move(pool, 0, 2), JAM_SHADE, 2.5),
    fill(move(pool, 0, -2), JAM),
    jam_toppings(),
    PADS.map(pad),
  );
}
