// One picture with its frames in rows of equal cells.
import { type Raster, crop, painted_bounds } from '../../assets/raster.ts';
import { type Drawings, type Frame, check_amount } from './drawings.ts';

const SMALLEST_CELL = 8;
/** Margins, and the spacing that the last cell lacks, make a sheet this much longer or shorter than its cells. */
const SLACK = 8;
/** Paint that spans less than this share of the largest figure is a shadow or a spark, and no frame of its own. */
const LEAST_SHARE = 0.25;
const VISIBLE_ALPHA = 16;

/** For each column or row of pixels: whether it has paint, and whether that touches paint in the one before. */
interface Profile {
  is_painted: boolean[];
  is_joined: boolean[];
}

function profile({ pixels }: Raster, length: number, step: number, breadth: number, cross_step: number): Profile {
  const is_painted: boolean[] = Array(length).fill(false);
  const is_joined: boolean[] = Array(length).fill(false);
  const has_paint = (index: number): boolean => pixels[4 * index + 3] >= VISIBLE_ALPHA;
  for (let line = 0; line < length; line++) {
    for (let across = 0; across < breadth && !is_joined[line]; across++) {
      const index = line * step + across * cross_step;
      if (!has_paint(index)) continue;
      is_painted[line] = true;
      is_joined[line] = line > 0 && has_paint(index - step);
    }
  }
  return { is_painted, is_joined };
}

/** Whether cells of this side cut through no figure, and each holds one, but for any empty ones at the end. */
function fits({ is_painted, is_joined }: Profile, side: number): boolean {
  const spans: number[] = [];
  for (let start = 0; start < is_painted.length; start += side) {
    if (is_joined[start]) return false;
    const cell = is_painted.slice(start, start + side);
    spans.push(cell.includes(true) ? cell.lastIndexOf(true) - cell.indexOf(true) + 1 : 0);
  }
  const used = spans.slice(0, spans.findLastIndex((span) => span > 0) + 1);
  return used.length > 1 && Math.min(...used) >= LEAST_SHARE * Math.max(...used);
}

/** How much longer a sheet is than its cells. */
const excess = (length: number, side: number): number => length - side * Math.round(length / side);

/** The sides that give the most figures. */
function likely_sides(lines: Profile): number[] {
  const length = lines.is_painted.length;
  const figures = (side: number): number => Math.ceil((lines.is_painted.lastIndexOf(true) + 1) / side);
  const sides = Array.from({ length: Math.floor((length + SLACK) / 2) }, (_, index) => index + 1)
    .filter((side) => side >= SMALLEST_CELL && Math.abs(excess(length, side)) <= Math.min(SLACK, side / 4))
    .filter((side) => fits(lines, side));
  return sides.length > 0 ? sides.filter((side) => figures(side) === figures(sides[0])) : [length];
}

export function find_cell(sheet: Raster): [number, number] {
  const { width, height } = sheet;
  const heights = likely_sides(profile(sheet, height, width, width, 1));
  const cells = likely_sides(profile(sheet, width, 1, height, width)).flatMap((side) =>
    heights.map((other) => [side, other]),
  );
  // A sheet most likely has no spacing, or else the same across as down.
  const unlikeliness = ([across, down]: number[]): number => {
    const [x, y] = [excess(width, across), excess(height, down)];
    return Math.abs(x) + Math.abs(y) + (x === y || across === width || down === height ? 0 : 2 * SLACK);
  };
  const [[cell_width, cell_height]] = cells.toSorted((a, b) => unlikeliness(a) - unlikeliness(b));
  // Figures that fill their cells leave no gaps to find, but a strip of squares is the usual layout.
  const is_strip = cell_width === width && cell_height === height && width % height === 0 && width >= 3 * height;
  return [is_strip ? height : cell_width, cell_height];
}

export function read_grid(sheet: Raster, given_cell?: [number, number]): Drawings {
  const [width, height] = given_cell ?? find_cell(sheet);
  const [columns, row_count] = [Math.round(sheet.width / width), Math.round(sheet.height / height)];
  const painted = painted_bounds(sheet, VISIBLE_ALPHA) ?? { x: 0, y: 0, width: 0, height: 0 };
  const is_too_large = width > sheet.width + SLACK || height > sheet.height + SLACK;
  const divides = (length: number, side: number, count: number, paint_end: number): boolean =>
    count * side - length <= SLACK && paint_end <= count * side;
  if (
    is_too_large ||
    !divides(sheet.width, width, columns, painted.x + painted.width) ||
    !divides(sheet.height, height, row_count, painted.y + painted.height)
  ) {
    throw new Error(`the picture is ${sheet.width}x${sheet.height}, which is no grid of ${width}x${height} cells`);
  }
  check_amount(columns * row_count, sheet.width * sheet.height);

  const cell_at = (column: number, row: number): Frame => ({
    raster: crop(sheet, { x: column * width, y: row * height, width, height }),
    duration: 1,
  });
  const cells = Array.from({ length: row_count }, (_row, row) =>
    Array.from({ length: columns }, (_cell, column) => cell_at(column, row)),
  );
  const rows = cells.map((row) => row.filter(({ raster }) => painted_bounds(raster))).filter((row) => row.length > 0);
  const found = columns * row_count > 1 ? `${columns} by ${row_count} cells of ${width}x${height}` : 'one frame';
  const notes = given_cell ? [] : [`It was read as ${found}. If that is wrong, give --cell.`];
  return { frames: cells.flat(), clips: new Map(), rows, notes };
}
