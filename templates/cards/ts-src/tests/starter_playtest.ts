import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _StarterPlaytest extends ModePlaytest {
  private static readonly RUNS: int = 10;

  route(): string {
    return 'starter';
  }

  judge(run: ModeRun): void {
    this.check(run.is_over(), 'the run has ended');
    this.check(run.count('take') >= 4 && run.count('payoff') > 0, 'the expert takes offers, and exploits a burn');
    this.check(run.count('hurt') > 0, 'the expert gets hurt');
  }

  test_sensible_play_usually_wins(): void {
    const wins = this.wins_of('expert');
    this.check(wins >= 8, `the expert wins ${wins} of ${_StarterPlaytest.RUNS} runs`);
  }

  test_careless_play_usually_loses(): void {
    const wins = this.wins_of('masher');
    this.check(wins <= 3, `the masher wins ${wins} of ${_StarterPlaytest.RUNS} runs`);
  }

  private wins_of(bot_name: string): int {
    let wins: int = 0;
    for (const run_seed of range(1, _StarterPlaytest.RUNS + 1)) {
      const run = this.rules(run_seed);
      run.play(this.bot_for(run, bot_name), this.longest_ticks());
      this.check(run.is_over(), `seed ${run_seed} ends`);
      if (run.simulation.result() === 'victory') wins += 1;
    }
    return wins;
  }
}
