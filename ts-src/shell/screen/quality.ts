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

  static set_high(root: Window, is_high: boolean): void {
    if (is_high === Quality.is_high(root)) return;
    root.set_canvas_cull_mask_bit(Quality.LAYER, is_high);
    for (const emitter of root.find_children('*', 'CPUParticles2D', true, false)) Quality.stop_if_hidden(emitter);
    if (is_high) root.get_tree().node_added.disconnect(Quality.stop_if_hidden);
    else root.get_tree().node_added.connect(Quality.stop_if_hidden);
  }

  /** An emitter that is not drawn would still move its particles. */
  private static stop_if_hidden(node: Node): void {
    if (!(node instanceof CPUParticles2D) || node.visibility_layer !== 1 << Quality.LAYER) return;
    const is_drawn = Quality.is_high(node.get_tree().root);
    node.process_mode = is_drawn ? Node.PROCESS_MODE_INHERIT : Node.PROCESS_MODE_DISABLED;
  }
}
