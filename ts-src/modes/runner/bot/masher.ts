import { Bot } from '../../../core/bot';
import { Buttons } from '../../../core/buttons';
import { RunnerWorld } from '../rules/world';

/** Presses jump repeatedly, and ignores the track. */
export class RunnerMasher extends Bot {
  private static readonly PRESS_TICKS: int = 10;

  private world: RunnerWorld;

  constructor(world: RunnerWorld) {
    super();
    this.world = world;
  }

  next_frame(): int {
    return this.world.tick % RunnerMasher.PRESS_TICKS === 0 ? 0 : Buttons.JUMP;
  }
}
