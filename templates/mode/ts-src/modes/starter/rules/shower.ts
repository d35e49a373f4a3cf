import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { StarterTuning } from '../content/tuning';
import { StarterThing } from './thing';

/**
 * Drops prizes and hazards in turn. Each prize is within a run of the last, even at top speed, and the hazard between
 * them falls clear of that run. So every prize can be caught, and no hazard has to be.
 */
export class StarterShower {
  private static readonly START_Y: float = -60.0;
  /** Wide enough for a hero who took a prize at the very edge of his reach. */
  private static readonly CLEARANCE_PX: float = 2.0 * StarterThing.REACH_PX;

  /** A fixed pool, so that the view needs no new node during play. */
  things: StarterThing[] = [];
  private dice: Dice;
  private drops: int = 0;
  private until_drop_px: float = 0.0;
  private prize_x: float = StarterTuning.WIDTH / 2.0;

  constructor(run_seed: int) {
    this.dice = new Dice(run_seed);
    const count = Math.ceil((StarterTuning.HEIGHT - StarterShower.START_Y) / StarterTuning.SPACING_PX);
    for (const _index of range(count)) this.things.push(new StarterThing());
  }

  step(fall_speed: float): void {
    for (const thing of this.things) {
      if (thing.is_falling) thing.y += fall_speed;
    }
    this.until_drop_px -= fall_speed;
    if (this.until_drop_px > 0.0) return;
    this.until_drop_px += StarterTuning.SPACING_PX;
    this.drop(this.things[this.drops % this.things.length]);
    this.drops += 1;
  }

  sync(tape: Tape): void {
    for (const thing of this.things) thing.sync(tape);
    this.dice.sync(tape);
    this.drops = tape.whole(this.drops);
    this.until_drop_px = tape.real(this.until_drop_px);
    this.prize_x = tape.real(this.prize_x);
  }

  private drop(thing: StarterThing): void {
    thing.is_falling = true;
    thing.is_hazard = this.drops % 2 === 1;
    thing.x = this.prize_x;
    thing.y = StarterShower.START_Y;
    if (!thing.is_hazard) return;
    const last_x = this.prize_x;
    this.prize_x = this.place_within_a_run_of(last_x);
    this.place_clear_of(thing, Math.min(last_x, this.prize_x), Math.max(last_x, this.prize_x));
  }

  private place_within_a_run_of(x: float): float {
    const ticks_between = (2.0 * StarterTuning.SPACING_PX) / StarterTuning.MAX_FALL_SPEED;
    const stride = StarterTuning.RUN_SPEED * ticks_between * StarterTuning.STRIDE_SHARE;
    const last_x = StarterTuning.WIDTH - StarterTuning.MARGIN_PX;
    return this.dice.between(Math.max(x - stride, StarterTuning.MARGIN_PX), Math.min(x + stride, last_x));
  }

  /** Puts the hazard just outside the hero's path between two prizes. With room on neither side, it does not fall. */
  private place_clear_of(hazard: StarterThing, from_x: float, to_x: float): void {
    const places: float[] = [];
    for (const x of [from_x - StarterShower.CLEARANCE_PX, to_x + StarterShower.CLEARANCE_PX]) {
      if (x >= StarterTuning.MARGIN_PX && x <= StarterTuning.WIDTH - StarterTuning.MARGIN_PX) places.push(x);
    }
    hazard.is_falling = places.length > 0;
    if (!hazard.is_falling) return;
    const choice = this.dice.roll(0, places.length - 1);
    hazard.x = places[choice];
  }
}
