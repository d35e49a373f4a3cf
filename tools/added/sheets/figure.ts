// Works out how a maker's frames stand in the game: their common cell, pivot, style and size.
import { type Raster, blank, painted_bounds, paste } from '../../assets/raster.ts';
import { type Style, enlargement, has_palette } from '../pixel_art.ts';
import { type Files, type SheetSettings, check_amount } from './drawings.ts';
import type { PlayedClip, Role } from './roles.ts';
import { read_drawings } from './source.ts';

/** Screen pixels for each rules pixel, at 1280x720. */
const SCREEN_ZOOM = 1.6;
const SOLID_ALPHA = 128;
/** A long, low figure is made shorter, so that it is at most this many usual heights long. */
const LONGEST = 1.8;
/** Art this small is shown enlarged so much that it can only be pixel art. Up to the second height, its colours tell. */
const PIXEL_ART_HEIGHTS = [64, 224];

/** Lengths are in the maker's pixels. */
export interface Figure {
  clips: PlayedClip[];
  /** Each frame's picture, in the common cell. */
  cells: Map<Raster, Raster>;
  pivot: [number, number];
  style: Style;
  /** The side of one pixel of pixel art that was exported enlarged. */
  pixel_side: number;
  /** The maker's pixels for each rules pixel. */
  scale: number;
  /** In rules pixels. */
  height: number;
  notes: string[];
}

/** Frames of different sizes stand on the middle of the cell's bottom edge. */
function in_one_cell(rasters: Raster[]): Map<Raster, Raster> {
  const width = Math.max(...rasters.map((raster) => raster.width));
  const height = Math.max(...rasters.map((raster) => raster.height));
  check_amount(rasters.length, rasters.length * width * height);
  const framed = (raster: Raster): Raster =>
    raster.width === width && raster.height === height
      ? raster
      : paste(blank(width, height), raster, Math.floor((width - raster.width) / 2), height - raster.height);
  return new Map(rasters.map((raster) => [raster, framed(raster)]));
}

const body_of = (raster: Raster) => painted_bounds(raster, SOLID_ALPHA) ?? painted_bounds(raster);

/** Under the middle of the lowest quarter, since a weapon or a tail may reach far to one side. */
function between_feet(standing: Raster): [number, number] {
  const body = body_of(standing)!;
  const [bottom, height] = [body.y + body.height, Math.ceil(body.height / 4)];
  const row_bytes = 4 * standing.width;
  const pixels = standing.pixels.subarray((bottom - height) * row_bytes, bottom * row_bytes);
  const feet = body_of({ width: standing.width, height, pixels })!;
  return [feet.x + feet.width / 2, bottom];
}

function find_style(cells: Raster[], height: number): Style {
  const [small, large] = PIXEL_ART_HEIGHTS;
  return height <= small || (height <= large && has_palette(cells, 256, 4)) ? 'pixel' : 'smooth';
}

/** The nearest scale at which each pixel of the art covers a whole number of screen pixels, if one is near. */
function in_whole_pixels(scale: number, pixel_side: number): number {
  const screen_side = (SCREEN_ZOOM * pixel_side) / scale;
  return screen_side < 2 ? scale : (SCREEN_ZOOM * pixel_side) / Math.round(screen_side);
}

export async function read_figure(files: Files, settings: SheetSettings, role: Role, name: string): Promise<Figure> {
  const drawings = await read_drawings(files, settings, role.row_names);
  const { clips, notes: clip_notes } = role.choose(drawings.clips, name);
  const cells = in_one_cell([...new Set(clips.flatMap((clip) => clip.frames.map((frame) => frame.raster)))]);
  const rasters = [...cells.values()];
  const standing = rasters.find((raster) => body_of(raster))!;
  const body = body_of(standing)!;
  const pivot = settings.pivot ?? drawings.pivot ?? between_feet(standing);
  const rise = pivot[1] - body.y;
  if (rise <= 0 || pivot[0] < 0 || pivot[0] > standing.width || pivot[1] > 2 * standing.height) {
    throw new Error(`the pivot ${pivot} is not under the figure, in its frame of ${standing.width}x${standing.height}`);
  }

  const side = enlargement(rasters);
  const style = settings.style ?? find_style(rasters, body.height / side);
  const usual_scale = Math.max(rise, body.width / LONGEST) / (settings.usual_height ?? role.usual_height);
  const fitted_scale = style === 'pixel' ? in_whole_pixels(usual_scale, side) : usual_scale;
  const scale = settings.height ? rise / settings.height : fitted_scale;
  const height = rise / scale;
  const notes = [
    ...drawings.notes,
    ...clip_notes,
    `It is ${style} art, ${Math.round(height)} tall beside Hoppy's 112, with its pivot at ${pivot}.`,
  ];
  if (standing.pixels.every((value, index) => index % 4 < 3 || value === 255)) {
    notes.push('It has no transparent pixels, so it shows as a rectangle.');
  }
  return { clips, cells, pivot, style, pixel_side: style === 'pixel' ? side : 1, scale, height, notes };
}
