import { Easing } from './easing';

/** Big words that shrink into place, stay for a moment and fade. */
export class Banner extends Label {
  private static readonly START_SCALE: float = 1.6;

  @exports life_ticks: int = 54;
  /** How long the words take to arrive, and to fade. */
  @exports fade_ticks: int = 8;
  /** The arrival's curve, as in Godot's `ease`. */
  @exports curve: float = 1.0;
  @exports fades_in: boolean = false;
  private ticks_left: int = 0;

  announce(words: string): void {
    this.text = words;
    this.ticks_left = this.life_ticks;
  }

  clear(): void {
    this.ticks_left = 0;
  }

  /** Call it once a tick. */
  advance(): void {
    this.visible = this.ticks_left > 0;
    if (!this.visible) return;
    this.ticks_left -= 1;
    const arrival = Easing.ramp(this.life_ticks - this.ticks_left, 0, this.fade_ticks);
    const opacity = Easing.ramp(this.ticks_left, 0, this.fade_ticks);
    this.scale = gd.ops.mul(Vector2.ONE, lerpf(Banner.START_SCALE, 1.0, ease(arrival, this.curve)));
    this.modulate = Color(Color.WHITE, this.fades_in ? Math.min(arrival, opacity) : opacity);
  }
}
