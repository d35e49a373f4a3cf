import { Bot } from '../../../core/bot';
import { Dice } from '../../../core/dice';
import { Gestures } from '../../../core/gestures';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import { StarterFighter } from '../rules/fighter';
import { StarterJourney } from '../rules/journey';
import { type StarterSpot, StarterSpots } from '../rules/spots';
import { StarterJudge } from './judge';

/** Taps its choices and drags its cards. When it overlooks the best choice, it makes any that is allowed. */
export class StarterBot extends Bot {
  private journey: StarterJourney;
  private reflex: Reflex;
  private dice: Dice;
  private gestures: Gestures = new Gestures();

  constructor(journey: StarterJourney, reflex: Reflex, run_seed: int) {
    super();
    this.journey = journey;
    this.reflex = reflex;
    // A seed of its own, so that the bot's rolls differ from the world's.
    this.dice = new Dice(run_seed + 1);
  }

  next_frame(): int {
    if (this.gestures.is_idle()) this.plan();
    return this.gestures.next_frame();
  }

  private plan(): void {
    const fight = this.journey.fight;
    const spots = StarterSpots.open(this.journey).filter(
      (spot) => spot.kind !== 'card' || fight.can_afford(spot.index),
    );
    if (spots.length === 0) return;
    const is_careless = this.dice.chance(this.reflex.overlook_odds);
    let best = spots[0];
    let best_target: StarterFighter | null = null;
    let best_worth: float = -Infinity;
    for (const spot of spots) {
      const targets: readonly (StarterFighter | null)[] = spot.kind === 'card' ? fight.standing() : [null];
      for (const target of targets) {
        const worth = is_careless ? this.whim(spot) : StarterJudge.worth(this.journey, spot, target);
        if (worth <= best_worth) continue;
        best = spot;
        best_target = target;
        best_worth = worth;
      }
    }
    this.gestures.wait(2 * Reflexes.roll_delay(this.reflex, this.dice));
    if (best_target === null) return this.gestures.tap(best.x, best.y);
    const goal = StarterSpots.enemy(best_target.id, fight.enemies.length);
    this.gestures.drag(best.x, best.y, goal.x, goal.y);
  }

  /** Even careless play spends its energy and takes its rewards. */
  private whim(spot: StarterSpot): float {
    return spot.kind === 'end_turn' || spot.kind === 'skip' ? -1.0 : this.dice.fraction();
  }
}
