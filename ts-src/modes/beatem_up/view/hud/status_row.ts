import { Sheets } from '../../../../stagecraft/sheets';
import { STATUSES } from '../../content/statuses';
import { BrawlStatuses } from '../../rules/hero/statuses';
import { BrawlLook } from '../look';
import { BrawlPalette } from '../palette';

/** An icon for each of Hoppy's statuses, over a bar of the time that it has left. */
export class BrawlStatusRow extends Control {
  private static readonly PITCH: float = 50.0;
  private static readonly ICON_SIDE: float = 46.0;
  private static readonly BAR: Rect2 = Rect2(5.0, 46.0, 36.0, 5.0);

  /** The share of its time that each row of `STATUSES` has left. */
  shares: float[] = [];
  private icons: Texture2D[] = [];

  apply_look(look: BrawlLook): void {
    for (const status of STATUSES) {
      this.icons.push(Sheets.icon_of(look.items, status.name));
      this.shares.push(0.0);
    }
  }

  /** All the icons, then all the bars: taking turns would cost a draw call each time. */
  _draw(): void {
    const rows: int[] = range(this.shares.length).filter((row: int): boolean => this.shares[row] > 0.0);
    const side = BrawlStatusRow.ICON_SIDE;
    for (const place of range(rows.length)) {
      this.draw_texture_rect(this.icons[rows[place]], Rect2(place * BrawlStatusRow.PITCH, 0.0, side, side), false);
    }
    for (const place of range(rows.length)) this.draw_bar(rows[place], place * BrawlStatusRow.PITCH);
  }

  show_statuses(statuses: BrawlStatuses): void {
    if (!this.visible && !statuses.has_any()) return;
    this.visible = statuses.has_any();
    for (const row of range(this.shares.length)) {
      const share = statuses.ticks_left[row] / STATUSES[row].ticks;
      if (share !== this.shares[row]) this.queue_redraw();
      this.shares[row] = share;
    }
  }

  private draw_bar(row: int, left: float): void {
    const bar = BrawlStatusRow.BAR;
    const colour: Color = STATUSES[row].is_harmful ? BrawlPalette.PINK : BrawlPalette.MINT;
    this.draw_set_transform(Vector2(left, 0.0));
    this.draw_rect(bar.grow(2.0), BrawlPalette.INK);
    this.draw_rect(Rect2(bar.position, Vector2(bar.size.x * this.shares[row], bar.size.y)), colour);
  }
}
