/**
 * Low quality hides every canvas item whose Visibility Layer is 2, "High quality only": reflections, weather and
 * full-screen effects. Nothing that a player needs to see may be on that layer.
 */
export class Quality {
  static readonly LOW: int = 0;
  /** High, until the device misses its frame rate. */
  static readonly AUTO: int = 1;
  static readonly HIGH: int = 2;
  /** Counted from 0. */
  private static readonly LAYER: int = 1;

  static is_high(viewport: Viewport): boolean {
    return viewport.get_canvas_cull_mask_bit(Quality.LAYER);
  }

  static set_high(viewport: Viewport, is_high: boolean): void {
    viewport.set_canvas_cull_mask_bit(Quality.LAYER, is_high);
  }
}
