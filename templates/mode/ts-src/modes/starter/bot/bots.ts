import { Bot } from '../../../core/bot';
import { StarterWorld } from '../rules/world';
import { StarterBot, type StarterSkill } from './bot';

export class StarterBots extends RefCounted {
  private static readonly SKILLS: Record<string, StarterSkill> = {
    expert: { reaction_ticks: 11, overlooks: 0.03, chases_hazards: false },
    average: { reaction_ticks: 17, overlooks: 0.1, chases_hazards: false },
    novice: { reaction_ticks: 24, overlooks: 0.25, chases_hazards: false },
    masher: { reaction_ticks: 0, overlooks: 0.0, chases_hazards: true },
  };

  /** `name` is one of `Bot.NAMES`. */
  static make(world: StarterWorld, name: string, _seat: int, run_seed: int): Bot {
    return new StarterBot(world, StarterBots.SKILLS[name], run_seed);
  }
}
