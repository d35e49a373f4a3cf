// A pinhole camera, so that a scene can look up a street or down from a roof in true perspective.
// In the world x runs right, y up and z away.
import { type Point, type Shape, add, mul, rotate, sub } from '../../kit/geometry.ts';
import type { Svg } from '../../kit/svg.ts';

export type Spot = [x: number, y: number, z: number];

export const WIDTH = 1600;
export const HEIGHT = 900;
const NEAREST = 4;

export interface Shot {
  eye: Spot;
  /** Degrees: up, to the right and clockwise. */
  pitch: number;
  yaw: number;
  roll: number;
  focal_length: number;
  /** Where the line of sight meets the picture. */
  centre?: Point;
}

export const shifted = (spot: Spot, by: Spot, share = 1): Spot => [
  spot[0] + by[0] * share,
  spot[1] + by[1] * share,
  spot[2] + by[2] * share,
];

export class Camera {
  constructor(readonly shot: Shot) {}

  point = (spot: Spot): Point => this.flatten(this.seen(spot));

  /** Picture pixels for each unit of the world at `spot`. */
  scale_at = (spot: Spot): number => this.shot.focal_length / this.seen(spot)[2];

  /** A flat shape in the world, without whatever part of it is behind the camera. */
  shape(corners: Spot[]): Shape {
    const seen = corners.map((corner) => this.seen(corner));
    return seen.flatMap((corner, index) => {
      const next = seen[(index + 1) % seen.length];
      const kept = corner[2] >= NEAREST ? [corner] : [];
      if (corner[2] >= NEAREST !== next[2] >= NEAREST) {
        kept.push(shifted(corner, shifted(next, corner, -1), (NEAREST - corner[2]) / (next[2] - corner[2])));
      }
      return kept.map((spot) => this.flatten(spot));
    });
  }

  /** Lays a small drawing on a surface. One of its pixels covers `right` and `down` in the world. */
  decal(origin: Spot, right: Spot, down: Spot, drawing: Svg): Svg {
    const centre = this.point(origin);
    const axes = [right, down].flatMap((axis) => sub(this.point(shifted(origin, axis)), centre));
    return `<g transform="matrix(${[...axes, ...centre].map((term) => term.toFixed(4)).join(' ')})">${drawing}</g>`;
  }

  private seen(spot: Spot): Spot {
    const [x, y, z] = shifted(spot, this.shot.eye, -1);
    const [[across, ahead]] = rotate([[x, z]], this.shot.yaw);
    const [[up, depth]] = rotate([[y, ahead]], this.shot.pitch);
    return [across, up, depth];
  }

  private flatten([across, up, depth]: Spot): Point {
    const { focal_length, roll, centre = [WIDTH / 2, HEIGHT / 2] } = this.shot;
    return add(centre, rotate([mul([across, -up], focal_length / depth)], roll)[0]);
  }
}
