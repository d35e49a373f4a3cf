// A tower's roof, seen from on top of it.
import { LINE, darker, layers, lighter, wash } from '../districts/scenery/brush.ts';
import { type Shape, times } from '../../kit/geometry.ts';
import { mix } from '../../kit/palette.ts';
import { type Svg, clip, fill, inked } from '../../kit/svg.ts';
import type { Camera } from './camera.ts';
import { type Lighting, block } from './towers.ts';

export interface Roof {
  left: number;
  right: number;
  near: number;
  far: number;
  level: number;
}

const TILE = 5;
const PARAPET = 1.5;

/** The tiled deck and its parapets. `markings` are lights and shadows that fall on the deck. */
export function rooftop(
  camera: Camera,
  { left, right, near, far, level }: Roof,
  lighting: Lighting,
  markings: Svg,
): Svg {
  const patch = (x: number, z: number, width: number, depth: number): Shape =>
    camera.shape([
      [x, level, z],
      [x + width, level, z],
      [x + width, level, z + depth],
      [x, level, z + depth],
    ]);
  const deck = patch(left, near, right - left, far - near);
  const tiles = times(Math.ceil((far - near) / TILE), (row) =>
    layers(
      times(Math.ceil((right - left) / TILE), (column) => {
        const tile = patch(
          right - (column + 1) * TILE + (row % 2) * 2.5,
          far - (row + 1) * TILE,
          TILE - 0.14,
          TILE - 0.18,
        );
        return fill(tile, (row * 3 + column * 7) % 5 < 2 ? lighter(lighting.roof, 0.16) : lighting.roof, 0.5);
      }),
    ),
  );
  const stone = { ...lighting, roof: mix(lighting.roof, lighting.rim, 0.3), street: lighting.front };
  const coping = (x: number, z: number, width: number, depth: number): Svg =>
    block(camera, { x, z, width, depth, height: PARAPET, base: level }, stone, false);
  const [eye_x] = camera.shot.eye;
  const far_copings = times(Math.ceil((right - left) / TILE), (index) => right - TILE / 2 - index * TILE).toSorted(
    (a, b) => Math.abs(b - eye_x) - Math.abs(a - eye_x),
  );
  return layers(
    inked(deck, LINE, 2, LINE),
    wash(deck, darker(lighting.roof, 0.2), darker(lighting.roof, 0.8)),
    clip([deck], layers(tiles, markings)),
    far_copings.map((x) => coping(x, far - 2, TILE - 0.1, 2)),
    times(Math.ceil((far - near) / TILE), (index) => coping(right - 1, far - 2 - (index + 1) * TILE, 2, TILE - 0.1)),
  );
}
