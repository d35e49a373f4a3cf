// Lays frames out for looking at: labelled, on a mid-violet ground, each over its silhouette.
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { text, text_width } from '../../assets-src/kit/lettering.ts';
import { DANGER, INK } from '../../assets-src/kit/palette.ts';
import { type Svg, rect, svg_document } from '../../assets-src/kit/svg.ts';
import { UserError } from '../cli/index.ts';
import { type NamedJob, describe_failure } from './groups.ts';
import type { PreviewOptions, PreviewStrip } from './job.ts';
import { type Raster, crop, painted_bounds, to_sharp } from './raster.ts';

export interface ContactSheetOptions extends PreviewOptions {
  /** Default: true. */
  silhouettes?: boolean;
}

interface Tile {
  label: string;
  is_flawed: boolean;
  raster: Raster;
  /** From the tile's top. Tiles in a row are aligned on it. */
  ground: number;
  has_silhouette: boolean;
}

const PAGE_WIDTH = 1600;
const GAP = 12;
const LABEL_HEIGHT = 20;
const LABEL_SIZE = 13;
const SILHOUETTE_SCALE = 0.35;
const GROUND = '#54468f';
const GROUND_LINE = '#6f61ad';

function to_tiles({ label, frames, pivot, warning }: PreviewStrip, silhouettes: boolean): Tile[] {
  return frames.map((frame, index) => {
    const area = painted_bounds(frame) ?? { x: 0, y: 0, width: 1, height: 1 };
    return {
      label: index === 0 ? label : `${index}`,
      is_flawed: Boolean(warning),
      raster: crop(frame, area),
      ground: pivot ? pivot[1] - area.y : area.height,
      has_silhouette: silhouettes && pivot !== undefined,
    };
  });
}

const tile_width = (tile: Tile): number =>
  Math.max(tile.raster.width, Math.ceil(text_width(tile.label, LABEL_SIZE, { font: 'ui' }))) + GAP;
const row_width = (row: Tile[]): number => row.reduce((width, tile) => width + tile_width(tile), GAP);
const highest = (row: Tile[], measure: (tile: Tile) => number): number => Math.ceil(Math.max(0, ...row.map(measure)));

function to_rows(tiles: Tile[]): Tile[][] {
  const rows: Tile[][] = [];
  for (const tile of tiles) {
    const row = rows.at(-1);
    if (row && row_width([...row, tile]) <= PAGE_WIDTH) row.push(tile);
    else rows.push([tile]);
  }
  return rows;
}

function silhouette(raster: Raster): Promise<Buffer> {
  const pixels = Buffer.from(raster.pixels.map((value, index) => (index % 4 === 3 ? value : 16)));
  return to_sharp({ ...raster, pixels })
    .resize(Math.ceil(raster.width * SILHOUETTE_SCALE))
    .png()
    .toBuffer();
}

async function lay_out(tiles: Tile[]): Promise<Sharp> {
  const rows = to_rows(tiles);
  const width = Math.max(...rows.map(row_width));
  const layers: OverlayOptions[] = [];
  let backdrop: Svg = '';
  let top = 0;
  for (const row of rows) {
    const ground = top + LABEL_HEIGHT + highest(row, (tile) => tile.ground);
    const foot = ground + highest(row, (tile) => tile.raster.height - tile.ground) + GAP / 2;
    backdrop += rect(0, top, width, LABEL_HEIGHT - 2, INK, 0.35) + rect(0, ground, width, 1, GROUND_LINE);
    let left = GAP;
    for (const tile of row) {
      const { pixels, ...size } = tile.raster;
      backdrop += text(tile.label, left, top + LABEL_SIZE + 1, LABEL_SIZE, tile.is_flawed ? DANGER : '#ffffff', {
        font: 'ui',
        align: 0,
      });
      layers.push({ input: pixels, raw: { ...size, channels: 4 }, left, top: ground - tile.ground });
      if (tile.has_silhouette) layers.push({ input: await silhouette(tile.raster), left, top: foot });
      left += tile_width(tile);
    }
    top = foot + highest(row, (tile) => (tile.has_silhouette ? tile.raster.height * SILHOUETTE_SCALE : 0)) + GAP / 2;
  }
  return sharp(Buffer.from(svg_document(rect(0, 0, width, top, GROUND) + backdrop, width, top))).composite(layers);
}

/** Draws from the masters, not from baked files. Returns a warning for each frame that leaves its cell. */
export async function write_contact_sheet(
  jobs: NamedJob[],
  file: string,
  options: ContactSheetOptions = {},
): Promise<string[]> {
  const strips: PreviewStrip[] = [];
  for (const { label, job } of jobs) {
    try {
      strips.push(...((await job.preview?.(options)) ?? []));
    } catch (error) {
      throw new UserError(`${label}: ${describe_failure(label, error).reason}`);
    }
  }
  if (strips.length === 0) {
    throw new UserError(
      options.clips ? `No clip is named ${options.clips.join(' or ')}.` : 'There is no picture to preview.',
    );
  }
  const page = await lay_out(strips.flatMap((strip) => to_tiles(strip, options.silhouettes ?? true)));
  await mkdir(path.dirname(file), { recursive: true });
  await page.toFile(file);
  return strips.flatMap((strip) => strip.warning || []);
}
