import { SheetCanvas } from '../../../../stagecraft/sheet_canvas';
import { CandyPlayer } from '../../rules/player';

/** The candies on a player's head, which lag behind each turn on a spring, and the marks that ride on top. */
export class CandyStackView extends SheetCanvas {
  static readonly CANDY_HEIGHT: float = 10.0;
  static readonly CANDY_SIZE: float = 0.9;
  private static readonly STIFFNESS: float = 0.05;
  private static readonly DAMPING: float = 0.9;
  /** Radians of lean for each pixel a tick. */
  private static readonly DRAG: float = 0.09;
  private static readonly DROP_TICKS: float = 8.0;

  /** The arrow that marks a local player; transparent for anyone else. */
  arrow_hue: Color = Color.TRANSPARENT;
  private player: CandyPlayer | null = null;
  private count: int = 0;
  private clock: int = 0;
  private grown_tick: int = 0;
  private lean: float = 0.0;
  private lean_speed: float = 0.0;

  _draw(): void {
    if (this.player === null) return;
    const colour = this.player.stack_colour;
    let top = Vector2.ZERO;
    for (const level of range(this.player.stack)) {
      const turn = (this.lean + 0.09 * Math.sin(this.clock * 0.06 - level * 0.35)) * (0.3 + 0.14 * level);
      const falling = level === this.count - 1 ? 1.0 - (this.clock - this.grown_tick) / CandyStackView.DROP_TICKS : 0.0;
      const at = Vector2(top.x, top.y - 26.0 * Math.max(falling, 0.0));
      this.stamp('candy', colour, at, CandyStackView.CANDY_SIZE, Color.WHITE, turn);
      top = gd.ops.add(top, Vector2(0.0, -CandyStackView.CANDY_HEIGHT).rotated(turn));
    }
    const arrow_y = Math.min(top.y - 12.0, -26.0) + 2.0 * Math.sin(this.clock * 0.12);
    this.stamp('arrow', 0, Vector2(top.x, arrow_y), 0.9, this.arrow_hue);
    if (this.player.is_dazed()) this.draw_stars();
  }

  /** `speed` is the player's, across the screen. */
  show_state(player: CandyPlayer, speed: float): void {
    this.player = player;
    this.clock += 1;
    if (player.stack > this.count) this.grown_tick = this.clock;
    this.count = player.stack;
    const rest = -CandyStackView.DRAG * clampf(speed, -5.0, 5.0);
    this.lean_speed = (this.lean_speed + (rest - this.lean) * CandyStackView.STIFFNESS) * CandyStackView.DAMPING;
    this.lean += this.lean_speed;
    this.queue_redraw();
  }

  private draw_stars(): void {
    for (const index of range(3)) {
      const turn = this.clock * 0.16 + (index * TAU) / 3.0;
      this.stamp('sparkle', 0, Vector2(20.0 * Math.cos(turn), 6.0 * Math.sin(turn)), 0.8, Color.YELLOW, turn);
    }
  }
}
