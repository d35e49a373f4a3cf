// Neon, lamps and beams.
import { type Shape, box, oval, poly, times } from '../../kit/geometry.ts';
import { type FontName, text } from '../../kit/lettering.ts';
import { mix } from '../../kit/palette.ts';
import { type Svg, blend, blur, clip, fade, fill, glow, line, rect, unique_id } from '../../kit/svg.ts';
import { layers, veil } from './brush.ts';
import { sheen, slab } from './masonry.ts';

/** A wide bloom, a coloured tube and a near-white core. `draw` is called once for each. */
export const neon = (draw: (colour: string, growth: number) => Svg, colour: string): Svg =>
  fade(0.7, blur(8, draw(colour, 2.6))) + draw(colour, 1.2) + draw(mix(colour, '#ffffff', 0.8), -0.4);

export const neon_text = (
  name: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  font: FontName = 'sign',
): Svg =>
  neon((tint, growth) => {
    const ink = Math.max(0, growth * Math.min(1, size / 30));
    return text(name, x, y, size, tint, { font, ink, ink_colour: tint });
  }, colour);

/** A bent tube along SVG path data. Its bloom is stroked, because a filter draws nothing for a level line. */
export const neon_line = (path: string, colour: string, width = 2): Svg =>
  layers(
    [20, 14, 8].map((bloom) => line(path, colour, width + bloom, 0.07)),
    line(path, colour, width + 1.9),
    line(path, mix(colour, '#ffffff', 0.8), Math.max(0.5, width - 0.6)),
  );

/** The dark board behind a neon sign. */
export const board = (x: number, y: number, width: number, height: number, colour = '#170f38'): Svg =>
  slab(x, y, width, height, colour, 9, 8);

export const bulb = (x: number, y: number, colour: string, radius = 3): Svg =>
  glow(x, y, radius * 4.4, radius * 4.4, colour, 0.6) + fill(oval(x, y, radius), mix(colour, '#ffffff', 0.75));

/** A cone of lit air from a lamp at `x`, `y` down to `bottom`. */
export const beam = (x: number, y: number, bottom: number, spread: number, colour: string, opacity = 0.3): Svg =>
  layers(
    [1, 0.8, 0.55].map((share) => {
      const cone = poly(
        `${x - 14 * share},${y} ${x + 14 * share},${y} ${x + spread * share},${bottom} ${x - spread * share},${bottom}`,
      );
      return veil(cone, colour, [opacity / 2.4, opacity / 7, 0]);
    }),
  );

/** A searchlight's shaft, centred on the origin, with its lamp at the bottom. */
export const searchlight = (colour: string): Svg =>
  blur(3, veil(poly('-62,-250 62,-250 5,244 -5,244'), colour, [0, 0.16, 0.55]));

/** A glowing display with scan lines. */
export function screen(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  content: Svg,
  outline?: Shape,
): Svg {
  const glass = outline ?? box(x, y, width, height, 5);
  const backlight = glow(x + width / 2, y + height / 2, width * 0.7, height * 0.7, colour, 0.55);
  const scan_lines = times(Math.ceil(height / 4), (index) => rect(x, y + index * 4, width, 1.2, '#021218', 0.3));
  return (
    fill(glass, mix('#050c22', colour, 0.12)) +
    clip([glass], layers(backlight, content, scan_lines, sheen(x, y, width, height)))
  );
}

/** Shines the glows in `lamps` on an opaque drawing. Dodge brings out its colours and screen adds haze. */
export const light = (lamps: Svg): Svg => blend('color-dodge', lamps, 0.62) + blend('screen', lamps, 0.17);

/** `paint` under `light`, for a drawing with gaps: they get only the haze. */
export function lit(paint: Svg, lamps: Svg): Svg {
  const [paint_id, mask_id] = [unique_id(), unique_id()];
  const everywhere = 'maskUnits="userSpaceOnUse" x="-9000" y="-9000" width="18000" height="18000"';
  const mask = `<mask id="${mask_id}" ${everywhere} style="mask-type:alpha"><use href="#${paint_id}"/></mask>`;
  const on_paint = `<g mask="url(#${mask_id})">${lamps}</g>`;
  return `<g id="${paint_id}">${paint}</g>${mask}${blend('color-dodge', on_paint, 0.62)}${blend('screen', lamps, 0.17)}`;
}

export const bulb_frame = (x: number, y: number, width: number, height: number, colour: string): Svg =>
  layers(
    times(Math.round(width / 18), (_, share) =>
      [y, y + height].map((row) => bulb(x + share * width, row, colour, 2.2)),
    ).flat(),
  );

/** The soft dot that particles and blinking lamps are tinted from. */
export const soft_dot = (): Svg => glow(0, 0, 32, 32, '#ffffff') + glow(0, 0, 12, 12, '#ffffff');

export const raindrop = (): Svg => veil(box(-0.8, -15, 1.6, 30), '#ffffff', [0, 1]);
