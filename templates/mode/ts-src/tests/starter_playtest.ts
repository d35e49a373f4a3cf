import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _StarterPlaytest extends ModePlaytest {
  route(): string {
    return 'starter';
  }

  judge(run: ModeRun): void {
    this.equal(run.simulation.result(), 'victory', "the expert's result");
    this.check(run.count('catch') > 4 * run.count('miss'), 'the expert catches four prizes in five');
  }

  test_chasing_everything_loses(): void {
    const run = this.rules();
    run.play(this.bot_for(run, 'masher'), this.longest_ticks());
    this.equal(run.simulation.result(), 'defeat', "the masher's result");
  }
}
