import { Buttons } from '../../../core/buttons';
import { clampf } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { StarterTuning } from '../content/tuning';
import { StarterEvents } from './events';

/** The player: a circle that runs and jumps. */
export class StarterHero {
  static readonly STANDING_Y: float = StarterTuning.GROUND_Y - StarterTuning.HERO_RADIUS;

  x: float = StarterTuning.WIDTH / 2.0;
  y: float = StarterHero.STANDING_Y;
  /** -1, 0 or 1. */
  heading: int = 0;
  hearts: int = 0;
  /** No hazard hurts while this counts down. */
  safe_ticks: int = 0;
  private rise: float = 0.0;
  private buffered_ticks: int = 0;
  private last_held: int = 0;

  step(held: int, events: StarterEvents): void {
    this.safe_ticks = Math.max(0, this.safe_ticks - 1);
    this.heading = Buttons.axis(held, Buttons.LEFT, Buttons.RIGHT);
    const wanted_x = this.x + this.heading * StarterTuning.RUN_SPEED;
    this.x = clampf(wanted_x, StarterTuning.MARGIN_PX, StarterTuning.WIDTH - StarterTuning.MARGIN_PX);
    this.jump_if_asked(held, events);
    this.fly(events);
  }

  is_in_air(): boolean {
    return this.y < StarterHero.STANDING_Y;
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
    this.heading = tape.whole(this.heading);
    this.hearts = tape.whole(this.hearts);
    this.safe_ticks = tape.whole(this.safe_ticks);
    this.rise = tape.real(this.rise);
    this.buffered_ticks = tape.whole(this.buffered_ticks);
    this.last_held = tape.whole(this.last_held);
  }

  private jump_if_asked(held: int, events: StarterEvents): void {
    const is_pressed = Buttons.holds(held & ~this.last_held, Buttons.JUMP);
    this.last_held = held;
    this.buffered_ticks = is_pressed ? StarterTuning.JUMP_BUFFER_TICKS : Math.max(0, this.buffered_ticks - 1);
    if (this.buffered_ticks === 0 || this.is_in_air()) return;
    this.buffered_ticks = 0;
    this.rise = StarterTuning.JUMP_SPEED;
    events.add('jump', this.x, this.y);
  }

  private fly(events: StarterEvents): void {
    if (this.rise <= 0.0 && !this.is_in_air()) return;
    this.y = Math.min(this.y - this.rise, StarterHero.STANDING_Y);
    this.rise -= StarterTuning.GRAVITY;
    if (!this.is_in_air()) events.add('land', this.x, this.y);
  }
}
