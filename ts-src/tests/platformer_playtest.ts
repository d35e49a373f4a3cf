import { type PlatformerClearEvent } from '../modes/platformer/rules/events';
import { ModePlaytest } from './mode_support/playtest';
import { ModeRun } from './mode_support/run';

export class _PlatformerPlaytest extends ModePlaytest {
  route(): string {
    return 'platformer';
  }

  longest_ticks(): int {
    return 36000;
  }

  judge(run: ModeRun): void {
    this.equal(run.simulation.result(), 'victory', 'the result');
    this.equal(run.count('clear'), run.setup.levels.length, 'the levels cleared');
    for (const event of run.events) {
      if (event.type !== 'clear') continue;
      const clear = event as PlatformerClearEvent;
      this.check(clear.ticks >= 45 * 60, `level ${clear.level} takes 45 s or more, not ${clear.ticks} ticks`);
    }
  }
}
