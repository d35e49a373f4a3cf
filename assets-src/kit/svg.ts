// SVG helpers. Each returns a fragment of SVG, and fragments are joined with `+`.
import { type Shape, path_data } from './geometry.ts';
import { INK } from './palette.ts';

export type Svg = string;
export type GradientStop = [offset: number, colour: string, opacity?: number];

let ids_issued = 0;

/** An id for a gradient, clip path or filter. `svg_document` renumbers it, so it does not depend on earlier drawings. */
export const unique_id = (): string => `uid${ids_issued++}_`;

/** Wraps a drawing in a document that is the same text whatever was drawn before it. */
export function svg_document(body: Svg, width: number, height: number, scale = 1): string {
  // The renderer would silently cut such a path short, or paint it black.
  const slip = /(NaN|Infinity|undefined)(?<=="(?!data:)[^"]*)/.exec(body);
  if (slip) throw new Error(`the drawing contains ${slip[1]}`);
  const ids = new Map<string, string>();
  const renumbered = body.replaceAll(/uid\d+_/g, (id) => ids.get(id) ?? ids.set(id, `n${ids.size}_`).get(id)!);
  const size = `width="${width * scale}" height="${height * scale}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${renumbered}</svg>`;
}

export const fill = (shape: Shape, colour: string, opacity = 1): Svg =>
  `<path d="${path_data(shape)}" fill="${colour}"${opacity < 1 ? ` fill-opacity="${opacity}"` : ''}/>`;

/** The attributes that put an outline of `width` outside a filled path. */
export const outline_attributes = (width: number, ink: string): string =>
  `stroke="${ink}" stroke-width="${width * 2}" stroke-linejoin="round" paint-order="stroke"`;

export const inked = (shape: Shape, colour: string, width = 2, ink = INK): Svg =>
  `<path d="${path_data(shape)}" fill="${colour}" ${outline_attributes(width, ink)}/>`;

export const rect = (x: number, y: number, width: number, height: number, colour: string, opacity = 1): Svg =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}" fill-opacity="${opacity}"/>`;

/** An even stroke along SVG path data. */
export const line = (path: string, colour: string, width: number, opacity = 1): Svg =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-opacity="${opacity}" ` +
  `stroke-linecap="round" stroke-linejoin="round"/>`;

export const at = (x: number, y: number, body: Svg, scale = 1, turn = 0, is_flipped = false): Svg =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${is_flipped ? -scale : scale} ${scale})">${body}</g>`;

export const squash = (across: number, down: number, body: Svg): Svg =>
  `<g transform="scale(${across} ${down})">${body}</g>`;

export const fade = (opacity: number, body: Svg): Svg => `<g opacity="${opacity}">${body}</g>`;

/** A CSS blend mode. Inside `fade` or `filter` it has nothing to blend with. */
export const blend = (mode: string, body: Svg, opacity = 1): Svg =>
  `<g style="mix-blend-mode:${mode}" opacity="${opacity}">${body}</g>`;

export function clip(shapes: Shape[], body: Svg): Svg {
  const id = unique_id();
  const path = shapes.map(path_data).join('');
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${body}</g>`;
}

export function filter(steps: string, body: Svg): Svg {
  const id = unique_id();
  const region = 'x="-40%" y="-40%" width="180%" height="180%" color-interpolation-filters="sRGB"';
  return `<filter id="${id}" ${region}>${steps}</filter><g filter="url(#${id})">${body}</g>`;
}

export const blur = (radius: number | string, body: Svg): Svg =>
  filter(`<feGaussianBlur stdDeviation="${radius}"/>`, body);

export const gradient_stops = (stops: GradientStop[]): Svg =>
  stops
    .map(
      ([offset, colour, opacity = 1]) => `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join('');

/** Fills a shape with a gradient from top to bottom, or from left to right. */
export function ramp(shape: Shape, stops: GradientStop[], is_across = false): Svg {
  const id = unique_id();
  const direction = is_across ? 'x2="1" y2="0"' : 'x2="0" y2="1"';
  return `<linearGradient id="${id}" ${direction}>${gradient_stops(stops)}</linearGradient>${fill(shape, `url(#${id})`)}`;
}

/** Fills an ellipse with a gradient from its centre to its edge. */
export function radial(x: number, y: number, radius_x: number, radius_y: number, stops: GradientStop[]): Svg {
  const id = unique_id();
  return (
    `<radialGradient id="${id}">${gradient_stops(stops)}</radialGradient>` +
    `<ellipse cx="${x}" cy="${y}" rx="${radius_x}" ry="${radius_y}" fill="url(#${id})"/>`
  );
}

/** A soft pool of light. It is far quicker to render than `blur`. */
export const glow = (x: number, y: number, radius_x: number, radius_y: number, colour: string, opacity = 1): Svg =>
  radial(x, y, radius_x, radius_y, [
    [0, colour, opacity],
    [0.35, colour, opacity * 0.6],
    [0.7, colour, opacity * 0.17],
    [1, colour, 0],
  ]);
