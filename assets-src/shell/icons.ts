// The app's icons and the boot splash.
import { draw_head } from '../hoppy/head.ts';
import { Figure } from '../kit/figure.ts';
import { type Point, type Shape, polar, star, times } from '../kit/geometry.ts';
import { type Svg, at, clip, fill, filter, glow, radial, rect } from '../kit/svg.ts';
import { NIGHT, PINK, VIOLET } from './colours.ts';
import { LOGO_SIZE, logo } from './logo.ts';

/** Android's adaptive layers. Only a circle of 264 at the centre is sure to show. */
export const ICON_SIZE: Point = [432, 432];

const SQUIRCLE: Shape = times(180, (step): Point => {
  const [x, y] = polar(step * 2).map((reach) => 216 + 208 * Math.sign(reach) * Math.abs(reach) ** 0.42);
  return [x, y];
});

function face(): Svg {
  const figure = new Figure(0.85);
  const ears = { near: [-112, -122, -142], far: [-80, -74, -66, 32] };
  figure.at([0, 0], -4, 0.375, () => draw_head(figure, { face: 'cocky', ears }));
  return figure.svg();
}

export const icon_background = (): Svg =>
  radial(216, 216, 320, 320, [
    [0, '#ff5cb0'],
    [0.55, '#8a2ac8'],
    [1, '#2a1070'],
  ]) + fill(star(216, 236, 420, 80, 12), '#ffffff', 0.13);

export const icon_foreground = (): Svg => at(222, 274, face(), 3.3);

/** Android tints the opaque parts, so light fur stays and dark ink is cut away. */
export const icon_monochrome = (): Svg =>
  filter('<feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  1.5 1.5 0 0 -0.7"/>', icon_foreground());

export const icon = (): Svg => clip([SQUIRCLE], icon_background() + at(222, 296, face(), 5.3));

export const boot_splash = (): Svg =>
  rect(0, 0, 1280, 720, NIGHT) +
  glow(640, 360, 560, 330, VIOLET, 0.3) +
  glow(640, 370, 400, 190, PINK, 0.3) +
  at(640 - LOGO_SIZE[0] * 0.65, 345 - LOGO_SIZE[1] * 0.65, logo(), 1.3);
