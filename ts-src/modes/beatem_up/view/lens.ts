import * as Format from '../content/districts/format';
import { BrawlBody } from '../rules/body';

/** Turns places on the rules' street into points on the screen. */
export class BrawlLens {
  static readonly ZOOM: float = Format.ZOOM;
  static readonly DEPTH_ZOOM: float = Format.DEPTH_ZOOM;
  static readonly BAND_TOP: float = Format.BAND_TOP;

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
