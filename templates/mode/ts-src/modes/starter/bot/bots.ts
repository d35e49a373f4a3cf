import { Bot } from '../../../core/bot';
import { Reflexes } from '../../../core/reflexes';
import { StarterWorld } from '../rules/world';
import { StarterBot, type StarterSkill } from './bot';

export class StarterBots {
  private static readonly SKILLS: Record<string, StarterSkill> = {
    expert: { reflex: Reflexes.EXPERT, chases_hazards: false },
    average: { reflex: Reflexes.AVERAGE, chases_hazards: false },
    novice: { reflex: Reflexes.NOVICE, chases_hazards: false },
    masher: { reflex: { reaction_ticks: 0, overlook_odds: 0.0 }, chases_hazards: true },
  };

  /** `name` is one of `Bot.NAMES`. */
  static make(world: StarterWorld, name: string, _seat: int, run_seed: int): Bot {
    return new StarterBot(world, StarterBots.SKILLS[name], run_seed);
  }
}
