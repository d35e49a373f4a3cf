import { Bot } from '../../../core/bot';
import { range } from '../../../core/math';
import { RunSetup } from '../../../core/run_setup';
import { CandyWorld } from '../rules/world';
import { CandyBot } from './bot';
import * as CandySkills from './skills';

export class CandyBots {
  /** `name` is one of `Bot.NAMES`. */
  static make(world: CandyWorld, name: string, seat: int, run_seed: int): Bot {
    const skill = CandySkills.ALL.find((row) => row.name === name)!;
    return new CandyBot(world, seat, skill, run_seed);
  }

  /** One for each seat after the players'. */
  static rivals(world: CandyWorld, setup: RunSetup): Bot[] {
    const name = CandyBots.rival_for(setup.difficulty);
    return range(setup.players, world.players.length).map((seat) => CandyBots.make(world, name, seat, setup.run_seed));
  }

  /** The bot that fills an empty seat at a difficulty. */
  private static rival_for(difficulty: string): string {
    if (difficulty === 'easy') return 'novice';
    return difficulty === 'hard' ? 'expert' : 'average';
  }
}
