import { Buttons } from '../buttons';

/** One player's input frames, as stretches during which the same buttons are held. */
export class InputTrack {
  /** Each stretch's ticks, in step with `frames`. */
  lengths: int[] = [];
  frames: int[] = [];
  total_ticks: int = 0;
  has_joined: boolean = false;
  /** The last tick on which `retry` is held, or 0. */
  last_retry_tick: int = 0;

  add(ticks: int, frame: int): void {
    if (ticks === 0) return;
    this.total_ticks += ticks;
    if ((frame & Buttons.JOIN) !== 0) this.has_joined = true;
    if ((frame & Buttons.RETRY) !== 0) this.last_retry_tick = this.total_ticks;
    const last = this.frames.length - 1;
    if (last >= 0 && this.frames[last] === frame) {
      this.lengths[last] += ticks;
      return;
    }
    this.lengths.push(ticks);
    this.frames.push(frame);
  }

  copy(): InputTrack {
    const copy = new InputTrack();
    copy.lengths = this.lengths.slice();
    copy.frames = this.frames.slice();
    copy.total_ticks = this.total_ticks;
    copy.has_joined = this.has_joined;
    copy.last_retry_tick = this.last_retry_tick;
    return copy;
  }
}
