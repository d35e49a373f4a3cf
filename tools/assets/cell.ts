// Draws single frames, for both kinds of sheet.
import type { Point } from '../../assets-src/kit/geometry.ts';
import { type Svg, at, svg_document } from '../../assets-src/kit/svg.ts';
import { describe_error } from '../cli/errors.ts';
import { type DrawnFrame, SURROUND } from './recipes/frames.ts';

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
