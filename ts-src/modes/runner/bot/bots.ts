import { Bot } from '../../../core/bot';
import { Reflexes } from '../../../core/reflexes';
import { RunnerWorld } from '../rules/world';
import { RunnerBot, type RunnerSkill } from './bot';
import { RunnerMasher } from './masher';

export class RunnerBots {
  private static readonly SKILLS: Record<string, RunnerSkill> = {
    expert: { reflex: Reflexes.EXPERT, error_ticks: 2 },
    average: { reflex: Reflexes.AVERAGE, error_ticks: 5 },
    novice: { reflex: Reflexes.NOVICE, error_ticks: 8 },
  };

  /** `name` is one of `Bot.NAMES`. */
  static make(world: RunnerWorld, name: string, _seat: int, run_seed: int): Bot {
    if (name === 'masher') return new RunnerMasher(world);
    return new RunnerBot(world, RunnerBots.SKILLS[name], run_seed);
  }
}
