/** The colours that scripts draw with. Those of text and panels are in the theme. */
export class BrawlPalette {
  static readonly DANGER: Color = Color(1.0, 0.176, 0.302);
  static readonly GOLD: Color = Color(1.0, 0.851, 0.231);
  static readonly MINT: Color = Color(0.122, 0.878, 0.769);
  static readonly CYAN: Color = Color(0.184, 0.902, 1.0);
  static readonly PINK: Color = Color(1.0, 0.31, 0.62);
  static readonly SLATE: Color = Color(0.239, 0.196, 0.451);
  static readonly INK: Color = Color(0.09, 0.047, 0.169);
  /** As a tint, this turns all of a sprite white except its outline. */
  static readonly FLASH: Color = Color(3.2, 3.2, 3.2);
  static readonly ORANGE: Color = Color(1.0, 0.647, 0.0);
  static readonly LIME: Color = Color(0.4, 0.95, 0.35);

  static of_seat(seat: int): Color {
    return seat === 0 ? BrawlPalette.ORANGE : BrawlPalette.LIME;
  }
}
