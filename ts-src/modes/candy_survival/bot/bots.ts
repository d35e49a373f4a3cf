import { Bot } from '../../../core/bot';
import { CandyWorld } from '../rules/world';
import { CandyBot } from './bot';
import { CandySkills } from './skills';

export class CandyBots extends RefCounted {
  /** `name` is one of `Bot.NAMES`. */
  static make(world: CandyWorld, name: string, seat: int, run_seed: int): Bot {
    let skill = CandySkills.ALL[0];
    for (const row of CandySkills.ALL) {
      if (row.name === name) skill = row;
    }
    return new CandyBot(world, seat, skill, run_seed);
  }

  /** The bot that fills an empty seat at a difficulty. */
  static rival_for(difficulty: string): string {
    if (difficulty === 'easy') return 'novice';
    return difficulty === 'hard' ? 'expert' : 'average';
  }
}
