// Neon, lamps and beams.
import { type Shape, box, oval, poly, times } from '../../../kit/geometry.ts';
import { type FontName, text } from '../../../kit/lettering.ts';
import { mix } from '../../../kit/palette.ts';
import { type Svg, blend, blur, clip, fade, fill, filter, glow, line, rect, unique_id } from '../../../kit/svg.ts';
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

/** Deepens the darks, and lays the sky's `rim` just inside the upper right edge of whatever is thicker than a wire. */
function backlit(paint: Svg, rim: string): Svg {
  const deepen = [...'RGB'].map((channel) => `<feFunc${channel} type="gamma" exponent="1.16" amplitude="1.16"/>`);
  const overlap = (shift: number, operator: string): Svg =>
    `<feOffset in="SourceAlpha" dx="${shift}" dy="${-shift}" result="shifted"/>` +
    `<feComposite in="rim" in2="shifted" operator="${operator}" result="rim"/>`;
  const steps = layers(
    `<feComponentTransfer result="deep">${layers(deepen)}</feComponentTransfer>`,
    `<feFlood flood-color="${rim}" flood-opacity=".75" result="rim"/>`,
    [overlap(-0.7, 'in'), overlap(2, 'in'), overlap(5, 'in'), overlap(-2.7, 'out')],
    '<feComposite in="rim" in2="deep" operator="atop"/>',
  );
  return filter(steps, paint);
}

/** Lights a drawing that has gaps onto the sky. The gaps get only the lamps' haze. */
export function lit(paint: Svg, lamps: Svg, rim: string): Svg {
  const [paint_id, mask_id] = [unique_id(), unique_id()];
  const everywhere = 'maskUnits="userSpaceOnUse" x="-9000" y="-9000" width="18000" height="18000"';
  return layers(
    backlit(`<g id="${paint_id}">${paint}</g>`, rim),
    `<mask id="${mask_id}" ${everywhere} style="mask-type:alpha"><use href="#${paint_id}"/></mask>`,
    blend('color-dodge', `<g mask="url(#${mask_id})">${lamps}</g>`, 0.7),
    blend('screen', lamps, 0.11),
  );
}

/** Sinks a layer into the distance by mixing `share` of the air's colour into it. */
export const hazed = (body: Svg, air: string, share: number): Svg =>
  filter(
    `<feFlood flood-color="${air}" flood-opacity="${share}"/><feComposite in2="SourceGraphic" operator="atop"/>`,
    body,
  );

export const bulb_frame = (x: number, y: number, width: number, height: number, colour: string): Svg =>
  layers(
    times(Math.round(width / 18), (_, share) =>
      [y, y + height].map((row) => bulb(x + share * width, row, colour, 2.2)),
    ).flat(),
  );

/** The soft dot that particles and blinking lamps are tinted from. */
export const soft_dot = (): Svg => glow(0, 0, 32, 32, '#ffffff') + glow(0, 0, 12, 12, '#ffffff');

export const raindrop = (): Svg => veil(box(-0.8, -15, 1.6, 30), '#ffffff', [0, 1]);
