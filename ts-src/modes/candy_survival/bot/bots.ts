import { Bot } from '../../../core/bot';
import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { CandyWorld } from '../rules/world';
import { CandyBot } from './bot';
import * as CandySkills from './skills';

export class CandyBots {
  /** `name` is one of `Bot.NAMES`. */
  static make(world: CandyWorld, name: string, seat: int, run_seed: int): Bot {
    let skill = CandySkills.ALL[0];
    for (const row of CandySkills.ALL) {
      if (row.name === name) skill = row;
    }
    return new CandyBot(world, seat, skill, run_seed);
  }

  /** One for each seat after the players'. */
  static rivals(world: CandyWorld, setup: RunSetup): Bot[] {
    const bots: Bot[] = [];
    for (const seat of range(setup.players, world.players.length)) {
      bots.push(CandyBots.make(world, CandyBots.rival_for(setup.difficulty), seat, setup.run_seed));
    }
    return bots;
  }

  /** The bot that fills an empty seat at a difficulty. */
  static rival_for(difficulty: string): string {
    if (difficulty === 'easy') return 'novice';
    return difficulty === 'hard' ? 'expert' : 'average';
  }
}
