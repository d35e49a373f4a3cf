import { Platform } from '../platform';

/** What the system says of its screen, in the pixels that scenes are laid out in. */
export class ScreenMetrics {
  /** The design size. A window of another aspect ratio extends its width or its height. */
  static readonly PICTURE: Vector2 = Vector2(1280.0, 720.0);
  private static readonly DP_PER_INCH: float = 160.0;
  private static readonly THUMB_DP: float = 48.0;

  /** The part of the window that no cut-out or system bar covers. */
  static safe_area(window: Window): Rect2 {
    const area = Platform.current.safe_area();
    const whole = window.get_visible_rect();
    if (!area.has_area()) return whole;
    const shrink = ScreenMetrics.shrink(window);
    return whole.intersection(Rect2(gd.ops.mul(area.position, shrink), gd.ops.mul(area.size, shrink)));
  }

  /** The least that a thumb can be sure of hitting. */
  static thumb_width(window: Window): float {
    const dpi = Platform.current.dpi();
    return ScreenMetrics.THUMB_DP * (dpi / ScreenMetrics.DP_PER_INCH) * ScreenMetrics.shrink(window);
  }

  /** From the window's top left corner to the picture's. */
  static margin(window: Window): Vector2 {
    return gd.ops.mul(gd.ops.sub(window.get_visible_rect().size, ScreenMetrics.PICTURE), 0.5);
  }

  /** From a picture's pixels to the window's. The picture is centred, and as large as fits. No camera affects this. */
  static placement(window: Window, picture: Vector2): Transform2D {
    const room = window.get_visible_rect().size;
    const zoom = Math.min(room.x / picture.x, room.y / picture.y);
    const corner = gd.ops.mul(gd.ops.sub(room, gd.ops.mul(picture, zoom)), 0.5);
    return Transform2D(0.0, Vector2(zoom, zoom), 0.0, corner);
  }

  private static shrink(window: Window): float {
    return window.get_visible_rect().size.y / window.size.y;
  }
}
