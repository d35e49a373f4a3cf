import { RunSetup } from '../../../core/run_setup';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';
import { StarterTuning } from '../content/tuning';
import { StarterControls } from './controls';
import { StarterEvents } from './events';
import { StarterJourney } from './journey';

/** A run: cross the map, build a deck on the way, and beat the boss. */
export class StarterWorld extends Simulation {
  journey: StarterJourney;
  controls: StarterControls;
  private events: StarterEvents = new StarterEvents();

  constructor(setup: RunSetup) {
    super();
    this.journey = new StarterJourney(setup, this.events);
    this.controls = new StarterControls(this.journey, this.events);
  }

  step(frames: int[]): void {
    if (this.result() !== 'unfinished') return;
    this.tick += 1;
    this.events.tick = this.tick;
    this.controls.step(frames[0]);
    this.journey.step();
  }

  take_events(): GameEvent[] {
    return this.events.take();
  }

  result(): string {
    if (this.journey.is_lost()) return 'defeat';
    return this.journey.is_won() ? 'victory' : 'unfinished';
  }

  total_score(): int {
    return this.journey.score;
  }

  rules_version(): int {
    return StarterTuning.RULES_VERSION;
  }

  /** The place and the health stand in for x and y, so that a replay that goes astray is stopped early. */
  positions(): int[] {
    return [this.journey.trail[this.journey.trail.length - 1], this.journey.hero.hp];
  }

  sync(tape: Tape): void {
    this.tick = tape.whole(this.tick);
    this.journey.sync(tape);
    this.controls.sync(tape);
  }
}
