// The on-screen controls, as arcade buttons and a ball-top stick seen from above. Each is centred on (0, 0).
import { type Shape, blob, box, curve, oval, poly, polar, rotate, star, times, tube } from '../../kit/geometry.ts';
import { GUNMETAL, INK, type Material } from '../../kit/palette.ts';
import { type Svg, at, clip, fill, inked, line, radial, ramp } from '../../kit/svg.ts';

const PAPER = '#fffbf0';

/** White shapes inside one shared outline. */
const glyph = (shapes: Shape[]): Svg =>
  shapes.map((shape) => inked(shape, INK, 3.2)).join('') + shapes.map((shape) => fill(shape, PAPER)).join('');

export const ICONS = {
  fist: (): Svg =>
    at(
      0,
      0,
      glyph([
        box(-20, -12, 42, 28, 10),
        ...times(4, (finger) => box(-20 + finger * 10.5, -21 + Math.abs(finger - 1.2) * 1.4, 10.5, 22, 5)),
        box(-25, -6, 16, 17, 7),
        box(-11, 12, 25, 12, 3),
      ]) + line('M-9.5,-18V-4M1,-18V-1M11.5,-17V-1M-20,-4H-3Q3,2 -3,6H-10M-11,16H14', INK, 2.4),
      1,
      14,
    ),
  leap: (): Svg =>
    glyph([poly('0,-25 23,0 9,0 9,10 -9,10 -9,0 -23,0', 2.5), box(-9, 14, 18, 4, 1.5), box(-9, 22, 18, 2.5, 1)]),
  hand: (): Svg =>
    glyph([
      blob('-13,0 2,-3 17,0 15,17 2,24 -10,18'),
      ...['-8,4 -11,-17', '0,4 -1,-22', '7,4 9,-19', '12,8 19,-10', '-6,16 -21,4'].map((finger) =>
        tube(curve(finger), [4.2, 4]),
      ),
    ]),
  roll: (): Svg =>
    glyph([
      tube(
        times(24, (_step, share) => polar(55 + share * 240, 16)),
        [2, 4, 5.5],
      ),
      rotate(poly('-1,-29 18,-16 -1,-3', 2), 22),
    ]),
  star: (): Svg => glyph([poly(star(0, 1, 27, 12.5, 5), 2)]),
  pause: (): Svg => glyph([box(-16, -11, 11, 38, 3), box(5, -11, 11, 38, 3)]),
};

function dome(radius: number, [base, shade, light]: Required<Material>): Svg {
  const face = oval(0, 0, radius);
  return (
    inked(face, shade, 2.5) +
    clip(
      [face],
      ramp(oval(0, -radius * 0.13, radius), [
        [0, light],
        [0.35, base],
        [1, base],
      ]),
    ) +
    fill(rotate(oval(0, -radius * 0.8, radius * 0.26, radius * 0.085), -38), '#ffffff', 0.85)
  );
}

/** The icon sits high, since the game writes the button's name under it. */
export const button = (colour: Required<Material>, icon: Svg): Svg =>
  inked(oval(0, 0, 60), INK, 3) +
  ramp(oval(0, 0, 60), [
    [0, GUNMETAL[2]],
    [1, GUNMETAL[1]],
  ]) +
  dome(52, colour) +
  at(0, -9, icon, 1.08);

export const stick_ball = (colour: Required<Material>): Svg => dome(40, colour);

export const stick_ring = (): Svg =>
  radial(0, 0, 84, 84, [
    [0, INK, 0.25],
    [1, INK, 0.75],
  ]) +
  `<circle r="83" fill="none" stroke="${INK}" stroke-width="9"/>` +
  `<circle r="83" fill="none" stroke="${GUNMETAL[2]}" stroke-width="4"/>` +
  times(4, (side) => inked(rotate(poly('0,-72 12,-57 -12,-57', 2), side * 90), PAPER, 2)).join('');
