import { Particle } from '../../../../stagecraft/particle';
import { Particles } from '../../../../stagecraft/particles';
import { CandyProjection } from '../projection';
import { CandyStackView } from './stack_view';

/** Bursts, trails, and candies in flight. A `Vector2` constant is the range of a random number. */
export class CandyEffects extends Particles {
  private static readonly BURST_SIZE: Vector2 = Vector2(0.6, 1.0);
  private static readonly BURST_TICKS: Vector2i = Vector2i(18, 32);
  /** As shares of a burst's reach. */
  private static readonly BURST_DISTANCE: Vector2 = Vector2(0.5, 1.0);
  private static readonly BURST_HOP: float = 0.25;
  private static readonly BURST_CURVE: float = 0.4;
  /** In radians over a piece's life. */
  private static readonly BURST_TURN: Vector2 = Vector2(-4.0, 4.0);
  private static readonly SHRINK_CURVE: float = 3.0;
  private static readonly THROW_TICKS: int = 16;
  private static readonly THROW_HOP: float = 46.0;

  /** One piece that shrinks away where it is. */
  flash(clip: string, at: Vector2, size: float, life_ticks: int): Particle {
    const piece = this.emit(clip, at, size);
    piece.life_ticks = life_ticks;
    piece.shrink_ticks = life_ticks;
    piece.shrink_curve = CandyEffects.SHRINK_CURVE;
    return piece;
  }

  burst(clip: string, at: Vector2, count: int, reach: float, tint: Color, frame: int = 0): void {
    for (const _piece of range(count)) {
      const ticks = this.dice.randi_range(CandyEffects.BURST_TICKS.x, CandyEffects.BURST_TICKS.y);
      const path = Vector2(reach * this.roll(CandyEffects.BURST_DISTANCE), 0.0).rotated(this.dice.randf() * TAU);
      const piece = this.flash(clip, at, this.roll(CandyEffects.BURST_SIZE), ticks);
      piece.travel_to(gd.ops.add(at, path), ticks, CandyEffects.BURST_HOP * reach, CandyEffects.BURST_CURVE);
      piece.frame = frame;
      piece.tint = tint;
      piece.spin = this.roll(CandyEffects.BURST_TURN) / ticks;
    }
  }

  /** Throws a stack's candies, one after another. */
  throw_stack(colour: int, count: int, from: Vector2, to: Vector2): void {
    for (const level of range(count)) {
      const start = CandyProjection.above(from, level * CandyStackView.CANDY_HEIGHT);
      const candy = this.emit('candy', start, CandyStackView.CANDY_SIZE);
      candy.travel_to(to, CandyEffects.THROW_TICKS, CandyEffects.THROW_HOP);
      candy.frame = colour;
      candy.spin = TAU / CandyEffects.THROW_TICKS;
      candy.delay(2 * level);
    }
  }
}
