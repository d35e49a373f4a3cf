/** The hub's row of cabinets. When there are more than fit, it glides after the focus and shows which way the rest are. */
export class Aisle extends ScrollContainer {
  /** The hall's mascot covers this much of each end of the row. */
  private static readonly END_PX: float = 190.0;
  private static readonly GLIDE_PX_PER_SECOND: float = 1800.0;

  @exports row: Control | null = null;
  @exports earlier_button: Button | null = null;
  @exports later_button: Button | null = null;
  /** The cabinet that had the focus last. */
  private chosen: Control | null = null;

  _ready(): void {
    this.earlier_button!.pressed.connect(() => this.choose_past_end(-1));
    this.later_button!.pressed.connect(() => this.choose_past_end(1));
  }

  _process(delta: float): void {
    const is_first_look = this.chosen === null;
    const focus = this.get_viewport().gui_get_focus_owner();
    if (focus !== null && focus.get_parent() === this.row) this.chosen = focus;
    if (this.chosen === null) return;
    const glide = is_first_look ? Infinity : Aisle.GLIDE_PX_PER_SECOND * delta;
    this.scroll_horizontal += roundi(clampf(this.overhang(this.chosen), -glide, glide));
    this.earlier_button!.visible = this.overhang(this.row!.get_child(0) as Control) < -1.0;
    this.later_button!.visible = this.overhang(this.row!.get_child(-1) as Control) > 1.0;
  }

  /** How far a cabinet is past the left end, below 0, or past the right end. */
  private overhang(cabinet: Control): float {
    const left = this.row!.position.x + cabinet.position.x - this.scroll_horizontal;
    return Math.min(0.0, left - Aisle.END_PX) + Math.max(0.0, left + cabinet.size.x - this.size.x + Aisle.END_PX);
  }

  private choose_past_end(way: int): void {
    const cabinets = this.row!.get_children();
    if (way < 0) cabinets.reverse();
    for (const node of cabinets) {
      const cabinet: Control = node as Control;
      if (way * this.overhang(cabinet) <= 1.0) continue;
      cabinet.grab_focus();
      return;
    }
  }
}
