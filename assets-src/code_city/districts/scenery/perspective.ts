// Whatever turns away from the viewer: side walls, alleys and cylinders.
import { type Point, type Shape, box, move, times } from '../../../kit/geometry.ts';
import { type Svg, clip, fill, line, rect } from '../../../kit/svg.ts';
import { LINE, darker, layers, lighter, outlined, random_at, veil } from './brush.ts';
import { BASE_Y, HORIZON_Y } from './stage.ts';

/** Carries a shape onto a receding wall: its x is how far back (0 to 1), its y the height at the near edge. */
export type Facet = (shape: Shape) => Shape;

/** A wall from `near_x` to `far_x`, where everything has shrunk to `far_scale`. */
export const facet =
  (near_x: number, far_x: number, far_scale: number): Facet =>
  (shape) =>
    shape.map(([depth, y]): Point => {
      const scale = 1 / (1 + depth * (1 / far_scale - 1));
      return [near_x + ((far_x - near_x) * (1 - scale)) / (1 - far_scale), HORIZON_Y + (y - HORIZON_Y) * scale];
    });

/** The side of a building, with `bays` windows to a floor, some lit by `lamp`, and the sky's `rim` on its far edge. */
export function flank(side: Facet, top: number, colour: string, rim: string, lamp: string, bays = 2): Svg {
  const shape = side(box(0, top, 1, BASE_Y - top));
  const random = random_at(...shape[1], top);
  const floors = times(Math.floor((BASE_Y - top - 30) / 96), (floor) => {
    const y = top + 26 + floor * 96;
    const windows = times(bays, (bay) => {
      const glass = side(box((bay + 0.22) / bays, y, 0.5 / bays, 52));
      return fill(move(glass, 0, 3), lighter(colour, 0.14)) + fill(glass, random() < 0.4 ? lamp : darker(colour, 0.5));
    });
    return layers(windows, fill(side(box(0, y + 70, 1, 5)), darker(colour, 0.35)));
  });
  return layers(
    outlined(shape, colour),
    floors,
    veil(shape, rim, [0, 0.22]),
    line(`M${shape[0]}L${shape[1]}L${shape[2]}`, rim, 1.8),
  );
}

/** Turns a flat drawing about the upright through `x`: `slope` is how far it drops for each pixel to the right. */
export const turned = (x: number, squeeze: number, slope: number, body: Svg): Svg =>
  `<g transform="matrix(${squeeze} ${slope} 0 1 ${x} 0)">${body}</g>`;

/** The near half of a level ring. It bows up above the horizon and down below it. */
export const hoop = (centre_x: number, y: number, radius: number): Shape =>
  times(25, (_, share): Point => {
    const bow = Math.sin(share * Math.PI) * radius * (y - HORIZON_Y) * 0.0009;
    return [centre_x - Math.cos(share * Math.PI) * radius, y + bow];
  });

export const band = (centre_x: number, top: number, radius: number, height: number): Shape => [
  ...hoop(centre_x, top, radius),
  ...hoop(centre_x, top + height, radius).toReversed(),
];

/** An upright cylinder, shaded in stripes. */
export function drum(
  centre_x: number,
  top: number,
  radius: number,
  height: number,
  colour: string,
  markings: Svg = '',
): Svg {
  const shape = band(centre_x, top, radius, height);
  const stripe = (from: number, to: number, tint: string, opacity: number): Svg =>
    rect(centre_x + from * radius, top - 60, (to - from) * radius, height + 120, tint, opacity);
  const shading = [
    stripe(-1, -0.45, LINE, 0.26),
    stripe(-1, -0.78, LINE, 0.26),
    stripe(0.25, 0.58, '#e6dcff', 0.13),
    stripe(0.88, 1, LINE, 0.22),
  ];
  return outlined(shape, colour) + clip([shape], layers(markings, shading));
}
