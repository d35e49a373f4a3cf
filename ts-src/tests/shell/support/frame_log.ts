import { Buttons } from '../../../core/buttons';
import { type GameEvent, Simulation } from '../../../core/simulation';
import { Tape } from '../../../core/tape';

/** The smallest game: it keeps the frames that it is given, and is lost for as long as pickup is held. */
export class FrameLog extends Simulation {
  /** Player 1's. */
  frames: int[] = [];
  /** Every seat's, on the latest tick. */
  latest: int[] = [];
  /** Each frame that held anything, as its tick, seat and buttons. */
  private history: int[] = [];
  private events: GameEvent[] = [{ tick: 0, type: 'ready' }];

  step(frames: int[]): void {
    this.tick += 1;
    this.frames.push(frames[0]);
    this.latest = frames;
    for (const seat of range(frames.length)) {
      if (frames[seat] !== 0) this.history.push(this.tick, seat, frames[seat]);
    }
    if (Buttons.holds(frames[0], Buttons.JUMP)) this.events.push({ tick: this.tick, type: 'jump' });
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

  /** A wave is a tick. */
  summary(): Record<string, int> {
    return { wave: this.tick };
  }

  rules_version(): int {
    return 1;
  }

  sync(tape: Tape): void {
    this.frames = tape.wholes(this.frames);
    this.history = tape.wholes(this.history);
  }
}
