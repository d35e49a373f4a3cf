import { BrawlPalette } from '../palette';

/** A bar. The part that was just lost stays white for a moment, so that the size of a blow can be seen. */
export class BrawlGauge extends Control {
  private static readonly DRAIN_PER_TICK: float = 0.014;
  private static readonly BORDER: float = 2.0;

  share: float = 0.0;
  colour: Color = Color.WHITE;
  /** How many parts the bar is divided into. */
  notches: int = 1;
  /** Where the white part ends. */
  lagging_share: float = 0.0;

  _draw(): void {
    const width = this.size.x;
    const height = this.size.y;
    this.draw_rect(Rect2(0.0, 0.0, width, height).grow(BrawlGauge.BORDER), BrawlPalette.INK);
    this.draw_rect(Rect2(0.0, 0.0, width, height), BrawlPalette.SLATE);
    this.draw_rect(Rect2(0.0, 0.0, width * this.lagging_share, height), Color.WHITE);
    this.draw_rect(Rect2(0.0, 0.0, width * this.share, height), this.colour);
    this.draw_rect(Rect2(0.0, 0.0, width * this.share, 0.3 * height), this.colour.lightened(0.45));
    for (const notch of range(1, this.notches)) {
      const left = roundf((width * notch) / this.notches) - 1.0;
      this.draw_rect(Rect2(left, 0.0, 2.0, height), Color(BrawlPalette.INK, 0.6));
    }
  }

  show_share(share: float, colour: Color): void {
    if (share === this.share && share === this.lagging_share && colour.is_equal_approx(this.colour)) return;
    this.share = share;
    this.colour = colour;
    this.lagging_share = Math.max(share, this.lagging_share - BrawlGauge.DRAIN_PER_TICK);
    this.queue_redraw();
  }
}
