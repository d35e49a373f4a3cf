import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';

/** The host's jitter buffer for one client. Frames arrive in bursts and with duplicates, and are used one a tick. */
export class CandyInputBuffer {
  private queue: int[] = [];
  private received: int = 0;
  private last_frame: int = 0;
  private starved_ticks: int = 0;

  /** How many of the client's frames have been used or dropped. */
  played(): int {
    return this.received - this.queue.length;
  }

  /** `frames` are the client's frames from index `skipped` on. */
  accept(skipped: int, frames: int[]): void {
    for (const index of range(Math.max(this.received - skipped, 0), frames.length)) this.queue.push(frames[index]);
    this.received = Math.max(this.received, skipped + frames.length);
    this.trim_backlog();
  }

  next_frame(): int {
    if (this.queue.length === 0) {
      this.starved_ticks += 1;
      return this.starved_ticks > CandyLan.INPUT_HOLD_TICKS ? 0 : this.last_frame;
    }
    this.starved_ticks = 0;
    this.last_frame = this.queue.shift()!;
    return this.last_frame;
  }

  /** A backlog adds input lag. Frames equal to the one before are dropped first, so that no press is lost. */
  private trim_backlog(): void {
    let index: int = 1;
    while (this.queue.length > CandyLan.MAX_QUEUED_TICKS && index < this.queue.length) {
      if (this.queue[index] === this.queue[index - 1]) this.queue.splice(index, 1);
      else index += 1;
    }
    while (this.queue.length > CandyLan.MAX_INPUTS) this.queue.shift();
  }
}
