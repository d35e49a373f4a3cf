/** Points and short words that rise over the arena. Its labels are used in turn. */
export class CandyPopups extends Node2D {
  private static readonly LIFE_TICKS: int = 54;
  private static readonly FADE_TICKS: float = 10.0;
  private static readonly RISE: float = 0.7;

  labels: Label[] = [];
  private ticks_left: int[] = [];
  private next_index: int = 0;

  _ready(): void {
    for (const child of this.get_children()) {
      this.labels.push(child as Label);
      this.ticks_left.push(0);
    }
  }

  clear(): void {
    this.ticks_left.fill(0);
  }

  say(words: string, at: Vector2, hue: Color, size: float = 1.0): void {
    const label = this.labels[this.next_index];
    label.text = words;
    label.position = Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y);
    label.scale = Vector2(size, size);
    label.self_modulate = hue;
    this.ticks_left[this.next_index] = CandyPopups.LIFE_TICKS;
    this.next_index = (this.next_index + 1) % this.labels.length;
  }

  advance(): void {
    for (const index of range(this.labels.length)) {
      const label = this.labels[index];
      label.visible = this.ticks_left[index] > 0;
      if (!label.visible) continue;
      this.ticks_left[index] -= 1;
      label.position = Vector2(label.position.x, label.position.y - CandyPopups.RISE);
      label.modulate = Color(Color.WHITE, Math.min(this.ticks_left[index] / CandyPopups.FADE_TICKS, 1.0));
    }
  }
}
