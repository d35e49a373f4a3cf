import { CandyLan } from '../../content/lan';

/** One client's frames on the host. They arrive in bursts and repeats, and leave one a tick. */
export class CandyInbox extends RefCounted {
  private queue: int[] = [];
  private received: int = 0;
  private last_frame: int = 0;
  private starved_ticks: int = 0;

  /** How many of the client's frames have been used or passed over. */
  played(): int {
    return this.received - this.queue.size();
  }

  /** `frames` are those that the client made after its first `skipped`. */
  accept(skipped: int, frames: int[]): void {
    for (const index of range(maxi(this.received - skipped, 0), frames.size())) this.queue.append(frames[index]);
    this.received = maxi(this.received, skipped + frames.size());
    this.shorten();
  }

  next_frame(): int {
    if (this.queue.is_empty()) {
      this.starved_ticks += 1;
      return this.starved_ticks > CandyLan.COAST_TICKS ? 0 : this.last_frame;
    }
    this.starved_ticks = 0;
    this.last_frame = this.queue.pop_front();
    return this.last_frame;
  }

  /** A backlog is lag. Frames that repeat the one before go first, so that no press is lost. */
  private shorten(): void {
    let index: int = 1;
    while (this.queue.size() > CandyLan.SLACK_TICKS && index < this.queue.size()) {
      if (this.queue[index] === this.queue[index - 1]) this.queue.remove_at(index);
      else index += 1;
    }
    while (this.queue.size() > CandyLan.MOST_INPUTS) this.queue.remove_at(0);
  }
}
