import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { Dice } from '../../../core/dice';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import { StarterTuning } from '../content/tuning';
import { StarterThing } from '../rules/thing';
import { StarterWorld } from '../rules/world';

export interface StarterSkill {
  /** The bot has a reaction time for each new target. */
  reflex: Reflex;
  chases_hazards: boolean;
}

/** Runs under the lowest prize on the screen. */
export class StarterBot extends Bot {
  private world: StarterWorld;
  private skill: StarterSkill;
  private dice: Dice;
  private target: StarterThing | null = null;
  private sets_off_at: int = 0;

  constructor(world: StarterWorld, skill: StarterSkill, run_seed: int) {
    super();
    this.world = world;
    this.skill = skill;
    // A seed of its own, so that the bot's rolls differ from the world's.
    this.dice = new Dice(run_seed + 1);
  }

  next_frame(): int {
    const lowest = this.lowest_target();
    if (lowest === null) return 0;
    if (lowest !== this.target) this.notice(lowest);
    const gap = lowest.x - this.world.hero.x;
    if (this.world.tick < this.sets_off_at || Math.abs(gap) < StarterTuning.RUN_SPEED) return 0;
    return gap < 0.0 ? Buttons.LEFT : Buttons.RIGHT;
  }

  private notice(thing: StarterThing): void {
    this.target = thing;
    const delay = Reflexes.roll_delay(this.skill.reflex, this.dice);
    const is_overlooked = this.dice.chance(this.skill.reflex.overlook_odds);
    this.sets_off_at = is_overlooked ? StarterTuning.ROUND_TICKS : this.world.tick + delay;
  }

  private lowest_target(): StarterThing | null {
    let lowest: StarterThing | null = null;
    for (const thing of this.world.shower.things) {
      if (!thing.is_falling || thing.y < 0.0 || (thing.is_hazard && !this.skill.chases_hazards)) continue;
      if (lowest === null || thing.y > lowest.y) lowest = thing;
    }
    return lowest;
  }
}
