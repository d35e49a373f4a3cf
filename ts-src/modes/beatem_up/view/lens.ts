import { BrawlBody } from '../rules/body';

/** Where the rules' street lies on the screen: length and height are magnified, and depth is foreshortened. */
export class BrawlLens {
  static readonly ZOOM: float = 1.6;
  static readonly DEPTH_ZOOM: float = 0.875;
  static readonly BAND_TOP: float = 490.0;

  static point(x: float, y: float, z: float = 0.0): Vector2 {
    return Vector2(x * BrawlLens.ZOOM, BrawlLens.BAND_TOP + y * BrawlLens.DEPTH_ZOOM - z * BrawlLens.ZOOM);
  }

  static over(body: BrawlBody, height_px: float): Vector2 {
    return BrawlLens.point(body.x, body.y, body.z + height_px);
  }

  static raised(point: Vector2, height_px: float): Vector2 {
    return Vector2(point.x, point.y - height_px * BrawlLens.ZOOM);
  }
}
