import { Easing } from './easing';

/** Points and short words that rise and fade. The node's one child is a `Label`, which is copied for each pop-up. */
export class Popups extends Node2D {
  private static readonly FADE_TICKS: int = 10;
  private static readonly GROW_TICKS: int = 10;
  /** Pop-ups this many line heights apart, from side to side, do not cover each other. */
  private static readonly CLEAR_LINES: float = 3.0;

  /** Beyond this many, the oldest pop-up is reused. */
  @exports capacity: int = 8;
  @exports life_ticks: int = 50;
  /** In pixels a tick, and how much of that speed is lost on each tick. */
  @exports rise_speed: float = 1.0;
  @exports slowing: float = 0.0;
  /** Whether a pop-up grows to its size, with an overshoot. */
  @exports grows_in: boolean = false;
  /** A pop-up that would cover another starts this much higher. With 0 they may overlap. */
  @exports line_height: float = 0.0;

  labels: Label[] = [];
  private ages: int[] = [];
  private sizes: Vector2[] = [];
  private next_index: int = 0;
  /** Until the newest pop-up has gone. */
  private ticks_left: int = 0;

  _ready(): void {
    while (this.get_child_count() < this.capacity) this.add_child(this.get_child(0)!.duplicate()!);
    for (const child of this.get_children()) this.labels.push(child as Label);
    this.ages.resize(this.labels.length);
    this.sizes.resize(this.labels.length);
    this.clear();
  }

  clear(): void {
    for (const label of this.labels) label.visible = false;
  }

  /** `at` is the middle of the label's bottom edge. */
  say(words: string, at: Vector2, colour: Color, size: float = 1.0): void {
    const label = this.labels[this.next_index];
    label.visible = false;
    label.position = this.free_spot(Vector2(at.x - 0.5 * label.size.x, at.y - label.size.y));
    label.scale = Vector2(size, size);
    label.text = words;
    label.self_modulate = colour;
    label.visible = true;
    label.reset_physics_interpolation();
    this.ticks_left = this.life_ticks;
    this.ages[this.next_index] = 0;
    this.sizes[this.next_index] = label.scale;
    this.next_index = (this.next_index + 1) % this.labels.length;
  }

  /** Call it once a tick. */
  advance(): void {
    if (this.ticks_left === 0) return;
    this.ticks_left -= 1;
    for (const index of range(this.labels.length)) {
      const label = this.labels[index];
      if (!label.visible) continue;
      this.ages[index] += 1;
      const age = this.ages[index];
      label.position = Vector2(label.position.x, label.position.y - this.rise_speed + this.slowing * age);
      if (this.grows_in) label.scale = gd.ops.mul(this.sizes[index], Easing.overshoot(age, -2, Popups.GROW_TICKS));
      label.modulate = Color(Color.WHITE, Easing.ramp(this.life_ticks - age, 0, Popups.FADE_TICKS));
      label.visible = age < this.life_ticks;
    }
  }

  private free_spot(wanted: Vector2): Vector2 {
    let top = wanted.y;
    for (const other of this.labels) {
      const is_beside = Math.abs(other.position.x - wanted.x) < Popups.CLEAR_LINES * this.line_height;
      if (!other.visible || !is_beside || Math.abs(other.position.y - top) >= this.line_height) continue;
      top = other.position.y - this.line_height;
    }
    return Vector2(wanted.x, top);
  }
}
