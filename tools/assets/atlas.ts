// Trims frames and packs them into one picture.
import { type Raster, type Rectangle, blank, crop, painted_bounds, paste } from './raster.ts';

export interface Placement {
  /** Where the trimmed frame lies in the atlas. */
  region: Rectangle;
  /** Where its top left lies in the cell. */
  offset: [number, number];
}

/** Clear pixels kept round each frame, so that filtering fades its edge instead of cutting it. */
const BORDER = 2;
/** Clear pixels between regions, so that the first mipmaps do not mix neighbours. */
const GUTTER = 4;
/** The largest texture that every supported phone can load. */
const LARGEST_SIDE = 4096;
const WIDTH_STEP = 64;

/** GPU formats store 4x4 blocks, and WebGL refuses a texture that ends inside one. */
const in_whole_blocks = (side: number): number => Math.ceil(side / 4) * 4;

function trim(frame: Raster): Rectangle {
  const painted = painted_bounds(frame) ?? { x: 0, y: 0, width: 1, height: 1 };
  const [x, y] = [Math.max(0, painted.x - BORDER), Math.max(0, painted.y - BORDER)];
  const right = Math.min(frame.width, painted.x + painted.width + BORDER);
  const bottom = Math.min(frame.height, painted.y + painted.height + BORDER);
  return { x, y, width: right - x, height: bottom - y };
}

/** Lays pieces on shelves, tallest first, each on the first shelf with room. */
function shelve(pieces: Rectangle[], width: number): { width: number; height: number; regions: Rectangle[] } {
  const shelves: { y: number; used: number }[] = [];
  const regions: Rectangle[] = [];
  let height = GUTTER;
  for (const [index, piece] of [...pieces.entries()].toSorted(([, a], [, b]) => b.height - a.height)) {
    let shelf = shelves.find(({ used }) => used + piece.width + GUTTER <= width);
    if (!shelf) {
      shelf = { y: height, used: GUTTER };
      shelves.push(shelf);
      height += piece.height + GUTTER;
    }
    regions[index] = { ...piece, x: shelf.used, y: shelf.y };
    shelf.used += piece.width + GUTTER;
  }
  return { width: Math.max(...shelves.map(({ used }) => used)), height, regions };
}

/** Frames with the same pixels share one placement. */
export function pack_atlas(frames: Raster[]): { atlas: Raster; placements: Placement[] } {
  const originals = frames.map((frame) => frames.find((other) => other.pixels.equals(frame.pixels))!);
  const distinct = [...new Set(originals)];
  const pieces = distinct.map(trim);
  const [layout] = Array.from({ length: LARGEST_SIDE / WIDTH_STEP }, (_, step) =>
    shelve(pieces, (step + 1) * WIDTH_STEP),
  )
    .filter(({ width, height }) => width <= LARGEST_SIDE && height <= LARGEST_SIDE)
    .toSorted((a, b) => a.width + a.height - b.width - b.height);
  if (!layout) throw new Error(`its frames do not fit in ${LARGEST_SIDE}x${LARGEST_SIDE} pixels: split the sheet`);

  const atlas = blank(in_whole_blocks(layout.width), in_whole_blocks(layout.height));
  const placements = layout.regions.map((region, index): Placement => {
    paste(atlas, crop(distinct[index], pieces[index]), region.x, region.y);
    return { region, offset: [pieces[index].x, pieces[index].y] };
  });
  return { atlas, placements: originals.map((frame) => placements[distinct.indexOf(frame)]) };
}
