import { Tape } from '../../../core/tape';
import { StarterTuning } from '../content/tuning';

/** A prize or a hazard. One that is not falling waits to be dropped again. */
export class StarterThing {
  /** The distance from the thing's middle to the hero's when they touch. */
  static readonly REACH_PX: float = StarterTuning.HERO_RADIUS + StarterTuning.THING_RADIUS;

  is_falling: boolean = false;
  is_hazard: boolean = false;
  x: float = 0.0;
  y: float = 0.0;

  touches(hero_x: float, hero_y: float): boolean {
    const across = hero_x - this.x;
    const down = hero_y - this.y;
    return Math.sqrt(across * across + down * down) < StarterThing.REACH_PX;
  }

  sync(tape: Tape): void {
    this.is_falling = tape.flag(this.is_falling);
    this.is_hazard = tape.flag(this.is_hazard);
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
  }
}
