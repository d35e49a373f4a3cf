import { lerpf, range, roundi } from './math';
import { PointerFrames } from './pointer_frames';

/** A queue of input frames, for a bot that plans a whole move at once. Each gesture ends with an empty frame. */
export class Gestures {
  private static readonly PRESS_TICKS: int = 3;
  private static readonly DRAG_TICKS: int = 8;

  private frames: int[] = [];

  wait(ticks: int): void {
    for (const _tick of range(ticks)) this.frames.push(0);
  }

  /** Holds a frame briefly, such as a button's. */
  press(frame: int): void {
    for (const _tick of range(Gestures.PRESS_TICKS)) this.frames.push(frame);
    this.wait(1);
  }

  tap(x: int, y: int): void {
    this.press(PointerFrames.at(x, y));
  }

  drag(from_x: int, from_y: int, to_x: int, to_y: int): void {
    for (const tick of range(Gestures.DRAG_TICKS + 1)) {
      const share = tick / Gestures.DRAG_TICKS;
      this.frames.push(PointerFrames.at(roundi(lerpf(from_x, to_x, share)), roundi(lerpf(from_y, to_y, share))));
    }
    this.wait(1);
  }

  is_idle(): boolean {
    return this.frames.length === 0;
  }

  next_frame(): int {
    return this.frames.shift() ?? 0;
  }
}
