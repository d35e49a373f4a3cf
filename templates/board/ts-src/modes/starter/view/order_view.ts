import { StarterGemView } from './gem_view';

/** A gem to collect, and how many are left. It swells when that number falls. */
export class StarterOrderView extends Control {
  @onready count: Label = this.get_node('Count') as Label;
  @onready private gem: StarterGemView = this.get_node('Gem') as StarterGemView;
  private left: int = 0;
  private swell: float = 0.0;

  show_order(kind: int, left: int): void {
    this.swell = left < this.left ? 0.4 : 0.86 * this.swell;
    this.left = left;
    this.gem.show_kind(kind);
    this.gem.scale = gd.ops.mul(Vector2.ONE, (left > 0 ? 0.95 : 0.65) + this.swell);
    this.count.text = left > 0 ? str(left) : this.tr('OK');
  }
}
