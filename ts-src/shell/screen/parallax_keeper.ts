import { ScreenMetrics } from './screen_metrics';

/**
 * Godot measures parallax from the window's corner, so a wider window would slide the layers and show their ends. This
 * keeps the layers of each scene that is put under it where they are at 16:9.
 */
export class ParallaxKeeper extends Node2D {
  _ready(): void {
    this.get_tree().root.size_changed.connect(this.line_up);
    this.child_entered_tree.connect((_scenery: Node) => this.line_up());
    this.line_up();
  }

  /** Call it after adding a layer or changing its rate, unless a whole scene has just been added. */
  line_up(): void {
    const margin = ScreenMetrics.margin(this.get_tree().root);
    for (const node of this.find_children('*', 'Parallax2D', true, false)) {
      const layer: Parallax2D = node as Parallax2D;
      layer.scroll_offset = gd.ops.mul(margin, gd.ops.sub(Vector2.ONE, layer.scroll_scale));
    }
  }
}
