/** The shape language: flat colour, an ink line and a glow. */
export class StarterPaint {
  static readonly INK: Color = Color(0.09, 0.047, 0.169);
  private static readonly LINE_PX: float = 4.0;
  private static readonly GLOW_RINGS: int = 8;

  /** Faint discs out to twice the radius, which add up to a halo. Draw the crisp shape over it. */
  static glow(canvas: CanvasItem, centre: Vector2, radius: float, colour: Color): void {
    for (const ring of range(StarterPaint.GLOW_RINGS)) {
      canvas.draw_circle(centre, radius * (2.0 - ring / StarterPaint.GLOW_RINGS), Color(colour, 0.045));
    }
  }

  static inked(canvas: CanvasItem, outline: PackedVector2Array, colour: Color): void {
    canvas.draw_colored_polygon(outline, colour);
    StarterPaint.trace(canvas, outline, StarterPaint.INK, StarterPaint.LINE_PX);
  }

  /** A smooth line round a shape. */
  static trace(canvas: CanvasItem, outline: PackedVector2Array, colour: Color, width: float): void {
    const loop = PackedVector2Array();
    loop.append_array(outline);
    loop.append_array(outline.slice(0, 2));
    canvas.draw_polyline(loop, colour, width, true);
  }

  /** A rectangle that shades from top to bottom. */
  static band(canvas: CanvasItem, area: Rect2, top: Color, bottom: Color): void {
    const corners = [
      area.position,
      Vector2(area.end.x, area.position.y),
      area.end,
      Vector2(area.position.x, area.end.y),
    ];
    canvas.draw_polygon(PackedVector2Array(corners), PackedColorArray([top, top, bottom, bottom]));
  }

  static oval(centre: Vector2, half_width: float, half_height: float, tilt: float = 0.0): PackedVector2Array {
    const outline = PackedVector2Array();
    for (const corner of range(32)) {
      const angle = (TAU * corner) / 32.0;
      outline.append(
        gd.ops.add(centre, Vector2(half_width * Math.cos(angle), half_height * Math.sin(angle)).rotated(tilt)),
      );
    }
    return outline;
  }

  static star(points: int, outer_radius: float, inner_radius: float): PackedVector2Array {
    const outline = PackedVector2Array();
    for (const corner of range(2 * points)) {
      outline.append(
        Vector2(0.0, corner % 2 === 0 ? -outer_radius : -inner_radius).rotated((Math.PI * corner) / points),
      );
    }
    return outline;
  }

  static heart(centre: Vector2, radius: float): PackedVector2Array {
    const outline = PackedVector2Array();
    for (const corner of range(24)) {
      const angle = (TAU * corner) / 24.0;
      const height = 0.8 * Math.cos(angle) - 0.3 * Math.cos(2.0 * angle) - 0.12 * Math.cos(3.0 * angle);
      const across = Math.sin(angle) * Math.abs(Math.sin(angle));
      outline.append(Vector2(centre.x + radius * across, centre.y - radius * height));
    }
    return outline;
  }
}
