/** So many out of so many, as hearts or pips. They shrink to fit, and the one that has just changed pops. */
export class BrawlIconRow extends Control {
  private static readonly POP_TICKS: int = 14;

  @exports full_icon: Texture2D | null = null;
  @exports empty_icon: Texture2D | null = null;
  /** More than this many go on two lines. */
  @exports line_limit: int = 99;
  count: int = 0;
  total: int = 0;
  private changed_index: int = -1;
  private pop_ticks: int = 0;

  _draw(): void {
    if (this.full_icon === null || this.empty_icon === null || this.total === 0) return;
    const aspect = this.full_icon.get_size().aspect();
    const lines: int = this.total > this.line_limit ? 2 : 1;
    const per_line = Math.ceil(this.total / lines);
    const line_height = this.size.y / lines;
    const pitch = Math.min(line_height * aspect, this.size.x / per_line);
    for (const index of range(this.total)) {
      const swell: float = index === this.changed_index ? (0.6 * this.pop_ticks) / BrawlIconRow.POP_TICKS : 0.0;
      const width = pitch * (1.0 + swell);
      const height = width / aspect;
      const top = (int(index / per_line) + 0.5) * line_height - 0.5 * height;
      const place = Rect2(((index % per_line) + 0.5) * pitch - 0.5 * width, top, width, height);
      this.draw_texture_rect(index < this.count ? this.full_icon : this.empty_icon, place, false);
    }
  }

  show_count(count: int, total: int): void {
    if (count !== this.count || total !== this.total) {
      this.changed_index = total === this.total ? Math.max(count, this.count) - 1 : -1;
      this.pop_ticks = BrawlIconRow.POP_TICKS;
      this.count = count;
      this.total = total;
    }
    if (this.pop_ticks === 0) return;
    this.pop_ticks -= 1;
    this.queue_redraw();
  }
}
