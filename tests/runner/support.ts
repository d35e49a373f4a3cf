import { ButtonNames } from '../../ts-src/core/button_names.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { RunnerObstacles } from '../../ts-src/modes/runner/content/obstacles.ts';
import { type Pace, RunnerPaces } from '../../ts-src/modes/runner/content/paces.ts';
import * as RunnerPatterns from '../../ts-src/modes/runner/content/patterns.ts';
import { RunnerTrack } from '../../ts-src/modes/runner/rules/track.ts';
import type { RunnerEvent } from '../../ts-src/modes/runner/rules/events.ts';
import { RunnerWorld } from '../../ts-src/modes/runner/rules/world.ts';

export class Run {
  events: RunnerEvent[] = [];
  highest = 0;

  constructor(readonly world: RunnerWorld) {}

  /** Steps the rules with buttons held, as a replay does. */
  hold(ticks: number, buttons = ''): this {
    const frame = ButtonNames.to_frame(buttons.split(' ').filter(Boolean));
    for (let tick = 0; tick < ticks; tick++) {
      this.world.step([frame]);
      this.highest = Math.max(this.highest, this.world.body.y);
    }
    this.events.push(...(this.world.take_events() as RunnerEvent[]));
    return this;
  }

  all(type: string): RunnerEvent[] {
    return this.events.filter((event) => event.type === type);
  }

  put(obstacle: string, x: number, width = RunnerObstacles.ALL[RunnerObstacles.index_of(obstacle)].width_px): this {
    this.world.track.add_piece(obstacle, x, width);
    return this;
  }

  /** A coin, or a power-up by its name. */
  put_pickup(label: string, x: number, y = 50): this {
    this.world.track.add_pickup(RunnerPatterns.POWERS.indexOf(label), x, y);
    return this;
  }
}

export const new_run = (fields: Partial<RunSetup> = {}): Run =>
  new Run(new RunnerWorld(Object.assign(new RunSetup(), { mode: 'runner' }, fields)));

/** One speed throughout, with the shortest rests of any difficulty. */
export const steady_pace = (speed: number): Pace => ({
  ...RunnerPaces.named('hard'),
  first_speed: speed,
  top_speed: speed,
  first_rest_ticks: RunnerPaces.named('hard').last_rest_ticks,
});

/** Bare ground at a steady speed, and two hearts. */
export function empty_run(speed = 10): Run {
  const run = new_run();
  run.world.track = new RunnerTrack();
  run.world.layer.pace = steady_pace(speed);
  run.world.layer.cursor = 1e9;
  return run;
}
