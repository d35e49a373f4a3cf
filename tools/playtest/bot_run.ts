import type { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Simulation, type GameEvent } from '../../ts-src/core/simulation.ts';
import { start_run } from '../modes.ts';

/** A run in which nobody scores for this long will never end. */
const STUCK_TICKS = 3 * 60 * Simulation.TICKS_PER_SECOND;
/** The limit for a run that scores for ever, as it can on the enemies that a boss summons. */
const LONGEST_TICKS = 60 * 60 * Simulation.TICKS_PER_SECOND;

export interface BotRun {
  seed: number;
  result: 'victory' | 'defeat' | 'stuck';
  ticks: number;
  score: number;
  events: GameEvent[];
}

/** Lets a bot play one run to its first result, with no retry. */
export function play_bot_run(setup: RunSetup, bot_name: string): BotRun {
  const { simulation, make_bots } = start_run(setup);
  const bots = make_bots(bot_name);
  let score = 0;
  let scored_tick = 0;
  while (simulation.result() === 'unfinished') {
    if (simulation.tick - scored_tick >= STUCK_TICKS || simulation.tick >= LONGEST_TICKS) break;
    simulation.step(bots.map((bot) => bot.next_frame()));
    if (simulation.total_score() === score) continue;
    score = simulation.total_score();
    scored_tick = simulation.tick;
  }
  const result = simulation.result();
  return {
    seed: setup.run_seed,
    result: result === 'victory' || result === 'defeat' ? result : 'stuck',
    ticks: simulation.tick,
    score,
    events: simulation.take_events(),
  };
}
