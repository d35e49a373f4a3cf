/** One puff, chip or figure. Its whole flight follows from its age. */
export class PlatformerParticle {
  /** A clip of the sheet, or the words to show. */
  clip: string = '';
  is_text: boolean = false;
  origin: Vector2 = Vector2.ZERO;
  speed: Vector2 = Vector2.ZERO;
  gravity: float = 0.0;
  spin: float = 0.0;
  stretch: Vector2 = Vector2.ONE;
  tint: Color = Color.WHITE;
  life_ticks: int = 16;
  /** Below 0 it has yet to appear. */
  age: int = 0;

  place_at(ticks: float): Vector2 {
    const drop = 0.5 * this.gravity * ticks * ticks;
    return Vector2(this.origin.x + this.speed.x * ticks, this.origin.y + this.speed.y * ticks + drop);
  }
}
