import type { Figure } from '../kit/figure.ts';
import { type Point, curve, move, oval } from '../kit/geometry.ts';
import { INK, unshaded } from '../kit/palette.ts';

export type EyeShape = 'bright' | 'keen' | 'fierce' | 'wide' | 'happy' | 'blink' | 'squeezed' | 'crossed_out';

export interface EyeSocket {
  x: number;
  radius: Point;
  /** 1 if the nose is to the right of this eye, -1 if it is to the left. */
  inward: number;
  /** How far the iris sits off centre, as a share of the eye's half-width. */
  gaze: number;
}

const LIDS = {
  bright: { height: -15.5, slope: 0.2 },
  keen: { height: -13.5, slope: 0.32 },
  fierce: { height: -10.5, slope: 0.5 },
  wide: { height: -40, slope: 0 },
};

export const is_shut = (shape: EyeShape): boolean => !(shape in LIDS);

/** Draws one eye in the head's own units. */
export function draw_eye(figure: Figure, socket: EyeSocket, shape: EyeShape, iris_colour: string): void {
  const reach = socket.radius[0];
  // Every eye is drawn with the nose on its right, and flipped if need be.
  figure.at([socket.x, -1], 0, [socket.inward, 1], () => {
    if (shape === 'happy') figure.stroke(`${-reach},5 0,-8 ${reach},5`, 6.5);
    else if (shape === 'blink') figure.stroke(`${-reach - 3},0 0,7 ${reach},4`, 6);
    else if (shape === 'squeezed') figure.stroke(`${-reach},-13 ${reach * 0.9},1! ${-reach},8`, 6.5);
    else if (shape === 'crossed_out') draw_cross(figure, reach * 0.75);
    else draw_open_eye(figure, socket, shape, iris_colour);
  });
}

function draw_cross(figure: Figure, reach: number): void {
  for (const rise of [10, -10]) figure.stroke(`${-reach},${rise} ${reach},${-rise}`, 5.5, INK, [0.7, 1, 0.7]);
}

function draw_open_eye(figure: Figure, socket: EyeSocket, shape: keyof typeof LIDS, iris_colour: string): void {
  const [reach, height] = socket.radius;
  const upper_lid = (x: number): number => LIDS[shape].height + x * LIDS[shape].slope;
  const lower_lid = (x: number): number => height * 0.8 + (x / reach) ** 2 * 2;
  const white = oval(0, 0, reach, height).map(([x, y]): Point => [
    x,
    Math.min(Math.max(y, upper_lid(x)), lower_lid(x)),
  ]);

  figure.flat(move(white, -2, -3.6), INK);
  figure.part(white, unshaded('#ffffff'), {
    shade: 0,
    ink: 0.45,
    cast: 0,
    // Flipped back, so that both glints face the same light.
    inside: () =>
      figure.at([0, 0], 0, [socket.inward, 1], () => {
        if (shape === 'wide') figure.flat(oval(1, 0, 3.6, 4.8), INK);
        else draw_iris(figure, reach * socket.gaze, reach * 0.74, iris_colour);
      }),
  });

  const [outer, inner] = [-reach - 4, reach + 0.5];
  if (shape === 'bright') figure.stroke(`${outer},-8 ${-reach * 0.5},-18 ${reach * 0.3},-17 ${inner},-10`, 5);
  if (shape === 'keen') figure.stroke(`${outer},-15 ${-reach * 0.4},-18.5 ${reach * 0.4},-14.5 ${inner - 1},-8.5`, 5.6);
  if (shape === 'fierce') {
    const brow = curve(`${outer},${upper_lid(outer) - 2} 0,${upper_lid(0) - 2.6} ${inner},${upper_lid(inner)}`);
    figure.stroke(brow, 6, INK, [0.3, 0.9, 1, 0.9, 0.5]);
  }
}

function draw_iris(figure: Figure, x: number, radius: number, colour: string): void {
  figure.flat(oval(x, 1, radius, 15), '#1a1a55');
  figure.flat(oval(x, 8, radius * 0.76, 6.4), colour);
  figure.flat(oval(x + 0.4, 0.5, radius * 0.62, 8.6), INK);
  figure.flat(oval(x + radius * 0.3, -4.5, radius * 0.4, 4.4), '#ffffff');
}
