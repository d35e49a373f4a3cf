// Renders single frames, for both kinds of sheet.
import type { Point } from '../../../assets-src/kit/geometry.ts';
import { describe_error } from '../../cli/errors.ts';
import { type Raster, crop, painted_bounds, to_raster } from '../raster.ts';

export interface DrawnFrame {
  label: string;
  document: string;
  anchors: Record<string, Point>;
}

export interface RenderedFrame {
  raster: Raster;
  /** How the drawing leaves its cell, if it does. */
  overflow?: string;
}

/** How far round the cell is rendered as well, in baked pixels, to see what would be cut off. */
export const SURROUND = 24;
/** Pixels fainter than this, such as the edge of a glow, may be cut off. */
const NOTICEABLE_ALPHA = 8;

export async function render_frame({ label, document }: DrawnFrame, scale: number): Promise<RenderedFrame> {
  const whole = await to_raster(document).catch((error: unknown) => {
    throw new Error(`${label}: ${describe_error(error)}`);
  });
  const cell = { x: SURROUND, y: SURROUND, width: whole.width - 2 * SURROUND, height: whole.height - 2 * SURROUND };
  const painted = painted_bounds(whole, NOTICEABLE_ALPHA) ?? cell;
  const excess = {
    left: cell.x - painted.x,
    top: cell.y - painted.y,
    right: painted.x + painted.width - cell.x - cell.width,
    bottom: painted.y + painted.height - cell.y - cell.height,
  };
  const sides = Object.entries(excess)
    .filter(([, pixels]) => pixels > 0)
    .map(([side, pixels]) => `${Math.ceil(pixels / scale)}${pixels === SURROUND ? '+' : ''} px at the ${side}`);
  return {
    raster: crop(whole, cell),
    overflow: sides.length > 0 ? `${label} leaves its cell by ${sides.join(', ')}` : undefined,
  };
}

/** Renders frames for baking, and fails with every one that is cut off. */
export async function render_whole_frames(frames: DrawnFrame[], scale: number): Promise<Raster[]> {
  const rendered = await Promise.all(frames.map((frame) => render_frame(frame, scale)));
  const overflows = rendered.flatMap((frame) => frame.overflow ?? []);
  if (overflows.length > 0) throw new Error(overflows.join('\n'));
  return rendered.map((frame) => frame.raster);
}
