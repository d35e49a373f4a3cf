import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';

/** One client's frames on the host. They arrive in bursts and repeats, and leave one a tick. */
export class CandyInbox {
  private queue: int[] = [];
  private received: int = 0;
  private last_frame: int = 0;
  private starved_ticks: int = 0;

  /** How many of the client's frames have been used or passed over. */
  played(): int {
    return this.received - this.queue.length;
  }

  /** `frames` are those that the client made after its first `skipped`. */
  accept(skipped: int, frames: int[]): void {
    for (const index of range(Math.max(this.received - skipped, 0), frames.length)) this.queue.push(frames[index]);
    this.received = Math.max(this.received, skipped + frames.length);
    this.shorten();
  }

  next_frame(): int {
    if (this.queue.length === 0) {
      this.starved_ticks += 1;
      return this.starved_ticks > CandyLan.COAST_TICKS ? 0 : this.last_frame;
    }
    this.starved_ticks = 0;
    this.last_frame = this.queue.shift()!;
    return this.last_frame;
  }

  /** A backlog is lag. Frames that repeat the one before go first, so that no press is lost. */
  private shorten(): void {
    let index: int = 1;
    while (this.queue.length > CandyLan.SLACK_TICKS && index < this.queue.length) {
      if (this.queue[index] === this.queue[index - 1]) this.queue.splice(index, 1);
      else index += 1;
    }
    while (this.queue.length > CandyLan.MOST_INPUTS) this.queue.shift();
  }
}
