import { Easing } from '../../../../stagecraft/easing';

/** Big words that pop up for a moment. */
export class CandyBanner extends Label {
  private static readonly LIFE_TICKS: int = 54;
  private static readonly POP_TICKS: int = 8;

  private ticks_left: int = 0;

  announce(words: string): void {
    this.text = words;
    this.ticks_left = CandyBanner.LIFE_TICKS;
  }

  clear(): void {
    this.ticks_left = 0;
  }

  advance(): void {
    this.visible = this.ticks_left > 0;
    if (!this.visible) return;
    this.ticks_left -= 1;
    const swell = lerpf(1.6, 1.0, Easing.ramp(CandyBanner.LIFE_TICKS, this.ticks_left, CandyBanner.POP_TICKS));
    this.scale = Vector2(swell, swell);
    this.modulate = Color(Color.WHITE, Easing.ramp(this.ticks_left, 0, CandyBanner.POP_TICKS));
  }
}
