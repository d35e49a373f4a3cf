import { StarterBot } from '../modes/starter/bot/bot';
import { StarterWorld } from '../modes/starter/rules/world';
import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _StarterPlaytest extends ModePlaytest {
  route(): string {
    return 'starter';
  }

  judge(run: ModeRun): void {
    this.equal(run.simulation.result(), 'victory', "the expert's result");
    this.equal(run.count('refuse'), 0, 'the swaps that missed');
  }

  test_the_way_that_the_solver_found_wins_on_hard(): void {
    for (const run_seed of range(1, 6)) {
      const setup = this.setup_for(run_seed, '');
      setup.difficulty = 'hard';
      const world = new StarterWorld(setup);
      const flawless = new StarterBot(world, { reaction_ticks: 0, overlook_odds: 0.0 }, run_seed);
      new ModeRun(setup, world).play(flawless, this.longest_ticks());
      this.equal(world.result(), 'victory', `the result on seed ${run_seed}`);
    }
  }

  test_swapping_at_random_mostly_loses(): void {
    let wins: int = 0;
    for (const run_seed of range(1, 11)) {
      const run = this.rules(run_seed);
      run.play(this.bot_for(run, 'masher'), this.longest_ticks());
      if (run.simulation.result() !== 'defeat') wins += 1;
    }
    this.check(wins < 5, `the masher wins under half of 10 runs, but won ${wins}`);
  }
}
