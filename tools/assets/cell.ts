// Draws and renders single frames, for both kinds of sheet.
import type { Point } from '../../assets-src/kit/geometry.ts';
import { type Svg, at, svg_document } from '../../assets-src/kit/svg.ts';
import { describe_error } from '../cli/index.ts';
import { type Raster, crop, painted_bounds, to_raster } from './raster.ts';

/** In the drawing's own pixels, which are the rules' pixels. */
export interface CellLayout {
  cell: Point;
  /** Where the drawing's origin lies in the cell. */
  pivot: Point;
}

export interface Drawing {
  svg: Svg;
  /** Named points, measured from the pivot with the figure facing right. */
  anchors?: Record<string, Point>;
}

/** Draws one frame round the origin. */
export type Frame = (faces_left: boolean) => Svg | Drawing;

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
const SURROUND = 24;
/** The faint end of a glow may be cut off unseen. */
const NOTICEABLE_ALPHA = 8;

export const scaled = ([x, y]: Point, scale: number): Point => [Math.round(x * scale), Math.round(y * scale)];

export function draw_frame(
  label: string,
  frame: Frame,
  layout: CellLayout,
  scale: number,
  faces_left = false,
): DrawnFrame {
  try {
    const result = frame(faces_left);
    const { svg, anchors = {} }: Drawing = typeof result === 'string' ? { svg: result } : result;
    const [width, height] = scaled(layout.cell, scale).map((side) => side + 2 * SURROUND);
    const [x, y] = scaled(layout.pivot, scale).map((offset) => offset + SURROUND);
    return { label, anchors, document: svg_document(at(x, y, svg, scale), width, height) };
  } catch (error) {
    throw new Error(`${label}: ${describe_error(error)}`, { cause: error });
  }
}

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
