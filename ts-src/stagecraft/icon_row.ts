/** So many out of so many, as hearts or gems. The icons shrink to fit, and the one that changed last swells briefly. */
export class IconRow extends Control {
  private static readonly SWELL_TICKS: int = 14;

  @exports full_icon: Texture2D | null = null;
  @exports empty_icon: Texture2D | null = null;
  /** An icon's size, and the distance between icons' middles, while there is room for all. */
  @exports icon_size: Vector2 = Vector2(40.0, 40.0);
  @exports spacing: float = 40.0;
  /** An icon shrinks once it is this many times as wide as its share of the row. */
  @exports overlap: float = 1.0;
  /** More icons than this go on two lines, at half size. */
  @exports line_limit: int = 99;
  /** The share by which an icon grows as it changes. */
  @exports swell: float = 0.6;

  count: int = 0;
  total: int = 0;
  private changed_index: int = -1;
  private swell_ticks: int = 0;

  _draw(): void {
    if (this.total === 0) return;
    const lines: int = this.total > this.line_limit ? 2 : 1;
    const per_line = Math.ceil(this.total / lines);
    const pitch = Math.min(this.spacing / lines, this.size.x / per_line);
    const fit = Math.min(1.0 / lines, (this.overlap * pitch) / this.icon_size.x);
    for (const index of range(this.total)) {
      const growth: float = index === this.changed_index ? (this.swell * this.swell_ticks) / IconRow.SWELL_TICKS : 0.0;
      const extent = gd.ops.mul(this.icon_size, fit * (1.0 + growth));
      const left = ((index % per_line) + 0.5) * pitch - 0.5 * extent.x;
      const top = ((Math.floor(index / per_line) + 0.5) * this.size.y) / lines - 0.5 * extent.y;
      this.draw_icon(Rect2(Vector2(left, top), extent), index < this.count);
    }
  }

  /** Call it once a tick. */
  show_count(count: int, total: int): void {
    if (count !== this.count || total !== this.total) {
      this.changed_index = total === this.total ? Math.max(count, this.count) - 1 : -1;
      this.swell_ticks = IconRow.SWELL_TICKS;
      this.count = count;
      this.total = total;
    }
    if (this.swell_ticks === 0) return;
    this.swell_ticks -= 1;
    this.queue_redraw();
  }

  /** Override it to draw icons without textures. */
  protected draw_icon(area: Rect2, is_full: boolean): void {
    this.draw_texture_rect(is_full ? this.full_icon! : this.empty_icon!, area, false);
  }
}
