import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Progress } from '../cli/index.ts';
import { play_bot_run } from './bot_run.ts';
import type { SeedRange } from './seeds.ts';
import { Tally, type Summary } from './summary.ts';

/** One bot's runs at one difficulty. */
export interface Trial {
  bot: string;
  difficulty: string;
  summary: Summary;
}

export function run_trial(fields: Partial<RunSetup>, bot: string, { first, last }: SeedRange): Trial {
  const setup = Object.assign(new RunSetup(), fields);
  const progress = new Progress(`${setup.mode}, ${bot}, ${setup.difficulty}`, last - first + 1, 'runs');
  const tally = new Tally();
  for (setup.run_seed = first; setup.run_seed <= last; setup.run_seed++) {
    tally.add(play_bot_run(setup, bot));
    progress.advance();
  }
  return { bot, difficulty: setup.difficulty, summary: tally.summary() };
}
