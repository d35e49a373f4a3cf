import { Bot } from '../../../core/bot';
import { type Reflex, Reflexes } from '../../../core/reflexes';
import { StarterWorld } from '../rules/world';
import { StarterBot } from './bot';

export class StarterBots {
  private static readonly REFLEXES: Record<string, Reflex> = {
    expert: Reflexes.EXPERT,
    average: Reflexes.AVERAGE,
    novice: Reflexes.NOVICE,
    masher: { reaction_ticks: 0, overlook_odds: 1.0 },
  };

  /** `name` is one of `Bot.NAMES`. */
  static make(world: StarterWorld, name: string, _seat: int, run_seed: int): Bot {
    return new StarterBot(world, StarterBots.REFLEXES[name], run_seed);
  }
}
