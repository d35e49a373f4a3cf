/** One player's input frames, as stretches during which the same buttons are held. */
export class InputTrack extends RefCounted {
  /** Each stretch's ticks, in step with `frames`. */
  lengths: int[] = [];
  frames: int[] = [];
  total_ticks: int = 0;

  add(ticks: int, frame: int): void {
    if (ticks === 0) return;
    this.total_ticks += ticks;
    const last = this.frames.size() - 1;
    if (last >= 0 && this.frames[last] === frame) {
      this.lengths[last] += ticks;
      return;
    }
    this.lengths.append(ticks);
    this.frames.append(frame);
  }
}
