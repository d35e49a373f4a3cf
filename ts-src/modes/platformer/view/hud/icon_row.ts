/** Hearts or gems: so many full out of so many. The one that changed last gives a pop. */
export class PlatformerIconRow extends Control {
  private static readonly POP_DECAY: float = 0.86;

  @exports full_icon: Texture2D | null = null;
  @exports empty_icon: Texture2D | null = null;
  full: int = 0;
  private total: int = 0;
  private pop: float = 0.0;
  private popped: int = 0;

  show_count(full: int, total: int): void {
    if (full === this.full && total === this.total && this.pop === 0.0) return;
    this.pop = this.pop < 0.02 ? 0.0 : this.pop * PlatformerIconRow.POP_DECAY;
    if (full !== this.full && total === this.total) {
      this.pop = 0.7;
      this.popped = Math.max(full, this.full) - 1;
    }
    this.full = full;
    this.total = total;
    this.queue_redraw();
  }

  _draw(): void {
    const spacing = Math.min(this.size.y, this.size.x / Math.max(1, this.total));
    for (const index of range(this.total)) {
      const side = Math.min(this.size.y, 1.5 * spacing) * (index === this.popped ? 1.0 + this.pop : 1.0);
      const area = Rect2((index + 0.5) * spacing - 0.5 * side, 0.5 * (this.size.y - side), side, side);
      this.draw_texture_rect(index < this.full ? this.full_icon! : this.empty_icon!, area, false);
    }
  }
}
