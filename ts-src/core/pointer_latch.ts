import { PointerFrames } from './pointer_frames';

/**
 * Turns pointer events that come at any moment into one frame a tick. The first point of a press, its last point and its
 * release each get a tick, so no tap or flick is too short.
 */
export class PointerLatch {
  /** Caps the queue, so that taps made during a long stall are not all played afterwards. */
  private static readonly MAX_WAITING: int = 9;

  /** Where the device is down right now, as a frame; 0 when it is up. */
  private held: int = 0;
  private waiting: int[] = [];
  private last_frame: int = 0;

  is_held(): boolean {
    return this.held !== 0;
  }

  press(x: int, y: int): void {
    // The system can lose a release.
    if (this.is_held()) this.cancel();
    if (this.waiting.length >= PointerLatch.MAX_WAITING) return;
    this.held = PointerFrames.at(x, y);
    this.waiting.push(this.held);
  }

  move(x: int, y: int): void {
    const frame = PointerFrames.at(x, y);
    if (!this.is_held() || frame === this.held) return;
    this.held = frame;
    if (this.ends_with_move()) this.waiting.pop();
    this.waiting.push(frame);
  }

  release(): void {
    if (this.is_held()) this.waiting.push(0);
    this.held = 0;
  }

  /** Drops what no tick has seen yet. A press that the rules have seen ends with `PointerFrames.CANCEL`. */
  cancel(): void {
    this.held = 0;
    this.waiting.length = 0;
    if (PointerFrames.is_down(this.last_frame)) this.waiting.push(PointerFrames.CANCEL);
  }

  next_frame(): int {
    this.last_frame = this.waiting.shift() ?? this.held;
    return this.last_frame;
  }

  private ends_with_move(): boolean {
    const count = this.waiting.length;
    return count > 0 && PointerFrames.is_down(count > 1 ? this.waiting[count - 2] : this.last_frame);
  }
}
