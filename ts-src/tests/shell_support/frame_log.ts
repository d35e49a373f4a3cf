import { Buttons } from '../../core/buttons';
import { type GameEvent, Simulation } from '../../core/simulation';
import { Tape } from '../../core/tape';

/** The smallest game: it keeps the frames that it is given, and is lost for as long as pickup is held. */
export class FrameLog extends Simulation {
  frames: int[] = [];
  private events: GameEvent[] = [{ tick: 0, type: 'ready' }];

  step(frames: int[]): void {
    this.tick += 1;
    this.frames.append(frames[0]);
    if (Buttons.holds(frames[0], Buttons.JUMP)) this.events.append({ tick: this.tick, type: 'jump' });
  }

  take_events(): GameEvent[] {
    const taken = this.events;
    this.events = [];
    return taken;
  }

  result(): string {
    return this.tick > 0 && Buttons.holds(this.frames[this.tick - 1], Buttons.PICKUP) ? 'defeat' : 'unfinished';
  }

  total_score(): int {
    return 1500;
  }

  rules_version(): int {
    return 1;
  }

  sync(tape: Tape): void {
    this.frames = tape.wholes(this.frames);
  }
}
