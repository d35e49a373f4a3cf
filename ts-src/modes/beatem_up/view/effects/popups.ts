import { BrawlEasing } from '../easing';

/** Points and short words that pop up over the street. Its labels are used in turn. */
export class BrawlPopups extends Node2D {
  private static readonly LIFE_TICKS: int = 50;
  private static readonly RISE: float = 1.0;
  /** One that would cover another starts this much higher. */
  private static readonly LINE_HEIGHT: float = 32.0;

  labels: Label[] = [];
  private ages: int[] = [];
  private next_index: int = 0;

  _ready(): void {
    for (const child of this.get_children()) {
      this.labels.push(child as Label);
      this.ages.push(0);
    }
    this.clear();
  }

  clear(): void {
    for (const label of this.labels) label.visible = false;
  }

  say(words: string, at: Vector2, colour: Color): void {
    const label = this.labels[this.next_index];
    label.visible = false;
    label.position = this.free_spot(Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y));
    label.text = words;
    label.self_modulate = colour;
    label.visible = true;
    this.ages[this.next_index] = 0;
    this.next_index = (this.next_index + 1) % this.labels.length;
  }

  advance(): void {
    for (const index of range(this.labels.length)) {
      const label = this.labels[index];
      if (!label.visible) continue;
      this.ages[index] += 1;
      const age = this.ages[index];
      label.position = Vector2(label.position.x, label.position.y - BrawlPopups.RISE);
      label.scale = BrawlEasing.evenly(BrawlEasing.pop(age, -2, 10));
      label.modulate = BrawlEasing.faded(BrawlEasing.ramp(BrawlPopups.LIFE_TICKS - age, 0, 10));
      label.visible = age < BrawlPopups.LIFE_TICKS;
    }
  }

  private free_spot(wanted: Vector2): Vector2 {
    let top = wanted.y;
    for (const other of this.labels) {
      const is_beside = Math.abs(other.position.x - wanted.x) < 3.0 * BrawlPopups.LINE_HEIGHT;
      if (!other.visible || !is_beside || Math.abs(other.position.y - top) >= BrawlPopups.LINE_HEIGHT) continue;
      top = other.position.y - BrawlPopups.LINE_HEIGHT;
    }
    return Vector2(wanted.x, top);
  }
}
