/** One piece of an effect. It hops from one point to another, and shrinks away unless it is being handed over. */
export class CandySpeck {
  clip: string = '';
  index: int = 0;
  start: Vector2 = Vector2.ZERO;
  end: Vector2 = Vector2.ZERO;
  hop: float = 0.0;
  zoom: float = 1.0;
  spin: float = 0.0;
  tint: Color = Color.WHITE;
  keeps_size: boolean = false;
  /** Below 0 while it waits for its turn. */
  age: int = 0;
  life_ticks: int = 1;
}
