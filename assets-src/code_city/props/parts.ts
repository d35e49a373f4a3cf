// What the breakable props are built from, and what happens to them.
import type { Figure } from '../../kit/figure.ts';
import {
  type Point,
  type Shape,
  add,
  blob,
  box,
  curve,
  move,
  oval,
  poly,
  star,
  times,
  tube,
} from '../../kit/geometry.ts';
import { GOLD, HIT_RED, HIT_YELLOW, INK, type Material, mix, unshaded } from '../../kit/palette.ts';
import { type Svg, at, fill, glow } from '../../kit/svg.ts';
import { puffs } from '../effects/shapes.ts';

export const DAMAGE_STATES = ['intact', 'damaged', 'broken'] as const;
export type DamageState = (typeof DAMAGE_STATES)[number];
export type Prop = (state: DamageState) => Svg;

export const PROP_LINE = 0.85;
export const HOLLOW: Material = ['#2a2052', '#170c2b'];

/** A box standing on (0, 0), seen from above and to the left. `flare` widens its top. */
export function cuboid(
  figure: Figure,
  [width, height, depth]: [number, number, number],
  [base, shade, light = base]: Material,
  front?: () => unknown,
  flare = 0,
): void {
  const [half, top_half, rise] = [width / 2, width / 2 + flare, depth * 0.55];
  const corners: Shape = [
    [-half, 0],
    [half, 0],
    [top_half, -height],
    [-top_half, -height],
  ];
  const [foot, , far_top, near_top] = corners;
  const back = (point: Point): Point => add(point, [-depth, -rise]);
  figure.part(poly([...corners.slice(0, 3), back(far_top), back(near_top), back(foot)], 2), unshaded(shade), {
    shade: 0,
    inside() {
      figure.part([near_top, far_top, back(far_top), back(near_top)], unshaded(mix(base, light, 0.7)), {
        shade: 0,
        ink: 0.4,
      });
      figure.part(poly(corners, 1), [base, mix(base, shade, 0.45), light], { shade: 2.2, ink: 0.5, inside: front });
    },
  });
}

/** Lit glass with scan lines and a glint. */
export function screen(figure: Figure, [x, y, width, height]: number[], colour: string, show: () => unknown): void {
  figure.part(box(x, y, width, height, 3), [colour, mix(colour, INK, 0.4)], {
    shade: -1.8,
    inside() {
      times(Math.floor(height / 2.4), (row) => figure.flat(box(x, y + row * 2.4, width, 0.8), INK, 0.12));
      show();
      figure.flat(
        move(poly(`${width * 0.62},0 ${width * 0.85},0 ${width * 0.45},${height} ${width * 0.22},${height}`), x, y),
        '#ffffff',
        0.1,
      );
    },
  });
}

/** A few short lines of lettering, centred on `x`, the first with its baseline at `y`. */
export function legend(figure: Figure, lines: string[], x: number, y: number, size: number, colour: string): void {
  lines.forEach((words, row) => figure.text(words, x, y + row * size * 0.98, size, colour));
}

/** A forked crack that runs in from an edge. */
export function cracks(figure: Figure, origin: Point, heading: number, length: number, colour = INK): void {
  figure.at(origin, heading, length / 20, () => {
    figure.flat(poly('-3,-2.6 6,0.6 10,-3 20,1 10.4,-0.8 6.4,3 -3,2.4'), colour);
    figure.flat(poly('5,1.6 8,6 14,8 7,7.2 3.4,2'), colour);
    figure.flat(poly('9,-2.2 12,-7.6 10.6,-1.8'), colour);
  });
}

export function torn_cable(figure: Figure, path: string, material: Material): void {
  const spine = curve(path);
  figure.part(tube(spine, [1.3, 1.2]), material, { shade: 0.8, cast: 0 });
  figure.part(oval(...spine.at(-1)!, 1.5), GOLD, { shade: 0, cast: 0 });
}

export function shard(figure: Figure, place: Point, turn: number, size: number, material: Material): void {
  figure.at(place, turn, size / 5, () =>
    figure.part(poly('-5,2 -2,-4 4,-3 6,2 0,3', 0.6), material, { shade: 1.4, cast: 1 }),
  );
}

export function sticky_note(figure: Figure, place: Point, turn: number, lines: string[]): void {
  figure.at(place, turn, 1, () =>
    figure.part(blob('-13,-9! 13,-9! 13,3 14.5,9! -11.5,9! -13,3'), ['#fff06a', '#f0b63a'], {
      shade: 1.2,
      inside: () => legend(figure, lines, 0.3, -0.8, 6.6, '#4a2030'),
    }),
  );
}

export const short_circuit = (x: number, y: number, turn = 0): Svg =>
  at(
    x,
    y,
    glow(0, 0, 13, 13, HIT_YELLOW, 0.55) +
      fill(poly('0,-9 1.5,-2.5 7,-5 3,0 8,4 1.5,2.5 -1,8 -2,2 -8,1 -2.5,-1.5'), HIT_YELLOW) +
      fill(star(0, 0, 3.6, 1.4, 4), '#ffffff'),
    1,
    turn,
  );

export const smoke = (x: number, y: number): Svg =>
  at(
    x,
    y,
    puffs(
      [
        [2, 5, 2.5],
        [1, 1, 3.4],
        [-1, -4, 4.6],
        [-7, -11, 5.5],
        [3, -12, 6],
        [-3, -17, 7],
        [-11, -19, 4],
        [-9, -29, 2.4],
      ],
      ['#b0a8e6', '#7468b8'],
    ),
  );

export function flame(x: number, y: number, size: number): Svg {
  const tongue = blob('0,0 -8,-5 -8,-15! -4,-11 -2,-20 2,-27! 4,-16 6,-13! 9,-18! 9,-6');
  const layers = [HIT_RED, '#ff9420', '#fff06a'].map((colour, layer) =>
    at(0, 0, fill(tongue, colour), 1 - layer * 0.27),
  );
  return at(x, y, glow(0, -10, 20, 22, '#ff9420', 0.5) + layers.join(''), size);
}
