import { Dice } from './dice';
import { roundi } from './math';

export interface Reflex {
  /** From seeing a threat to reacting, give or take 30%. */
  reaction_ticks: int;
  /** The chance that the bot never notices a threat. */
  overlook_odds: float;
}

/** Each bot's reaction time and chance of error, which are the same in every game. */
export class Reflexes {
  static readonly EXPERT: Reflex = { reaction_ticks: 11, overlook_odds: 0.03 };
  static readonly AVERAGE: Reflex = { reaction_ticks: 17, overlook_odds: 0.1 };
  static readonly NOVICE: Reflex = { reaction_ticks: 24, overlook_odds: 0.25 };

  /** The ticks that one reaction takes. */
  static roll_delay(reflex: Reflex, dice: Dice): int {
    return roundi(reflex.reaction_ticks * dice.between(0.7, 1.3));
  }
}
