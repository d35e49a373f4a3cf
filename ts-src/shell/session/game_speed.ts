import { RunSetup } from '../../core/run_setup';
import { Simulation } from '../../core/simulation';

/** Slows a run by playing fewer ticks a second. Each tick stays what it was, to the rules and to the view alike. */
export class GameSpeed {
  private percent: int = RunSetup.FULL_SPEED;

  change(percent: int): void {
    if (percent === this.percent) return;
    this.percent = percent;
    Engine.physics_ticks_per_second = roundi((Simulation.TICKS_PER_SECOND * percent) / RunSetup.FULL_SPEED);
    Engine.time_scale = percent / RunSetup.FULL_SPEED;
  }
}
