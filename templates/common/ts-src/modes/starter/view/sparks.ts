import { Particles } from '../../../stagecraft/particles';

/** Bursts of small squares, which fly up and fall. */
export class StarterSparks extends Particles {
  private static readonly LIFE_TICKS: int = 27;
  private static readonly GRAVITY: float = 0.27;
  /** Each is the range of a random number. Angles are in radians from straight up, and speeds in pixels a tick. */
  private static readonly SIZE: Vector2 = Vector2(5.0, 11.0);
  private static readonly ANGLE: Vector2 = Vector2(-1.9, 1.9);
  private static readonly SPEED: Vector2 = Vector2(3.3, 7.0);

  burst(point: Vector2, colour: Color, count: int = 18): void {
    for (const _spark of range(count)) {
      const spark = this.emit('spark', point, this.roll(StarterSparks.SIZE));
      spark.rotation = this.roll(StarterSparks.ANGLE);
      spark.velocity = Vector2(0.0, -this.roll(StarterSparks.SPEED)).rotated(spark.rotation);
      spark.gravity = StarterSparks.GRAVITY;
      spark.tint = colour;
      spark.life_ticks = StarterSparks.LIFE_TICKS;
      spark.fade_ticks = Math.floor(StarterSparks.LIFE_TICKS / 2);
    }
  }
}
