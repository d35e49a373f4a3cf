import { Bot } from '../../../core/bot';
import { RunnerWorld } from '../rules/world';
import { type Reflexes, RunnerBot } from './bot';
import { RunnerMasher } from './masher';

export class RunnerBots extends RefCounted {
  static readonly REFLEXES: Reflexes[] = [
    { name: 'expert', reaction_ticks: 11, overlook_odds: 0.03, slip_ticks: 2 },
    { name: 'average', reaction_ticks: 17, overlook_odds: 0.1, slip_ticks: 5 },
    { name: 'novice', reaction_ticks: 24, overlook_odds: 0.25, slip_ticks: 8 },
  ];

  /** `name` is one of `Bot.NAMES`. */
  static make(world: RunnerWorld, name: string, _seat: int, run_seed: int): Bot {
    if (name === 'masher') return new RunnerMasher(world);
    return new RunnerBot(world, RunnerBots.REFLEXES.filter((row: Reflexes): boolean => row.name === name)[0], run_seed);
  }
}
