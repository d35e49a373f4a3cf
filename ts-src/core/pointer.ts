import { PointerFrames } from './pointer_frames';
import { Tape } from './tape';

/** Reads taps and drags from one seat's input frames. Rules hold one, `step` it on each tick and `sync` it. */
export class Pointer {
  /** A press that strays this far is a drag. A finger rolls a little in any tap. */
  static readonly DRAG_PX: int = 24;

  is_down: boolean = false;
  /** This and the points keep their values until the next press. */
  is_dragging: boolean = false;
  x: int = 0;
  y: int = 0;
  start_x: int = 0;
  start_y: int = 0;
  private was_down: boolean = false;

  step(frame: int): void {
    this.was_down = this.is_down && !PointerFrames.is_cancel(frame);
    this.is_down = PointerFrames.is_down(frame);
    if (!this.is_down) return;
    this.x = PointerFrames.x_of(frame);
    this.y = PointerFrames.y_of(frame);
    if (this.is_pressed()) {
      this.start_x = this.x;
      this.start_y = this.y;
      this.is_dragging = false;
    }
    const strayed_px = Math.max(Math.abs(this.x - this.start_x), Math.abs(this.y - this.start_y));
    if (strayed_px >= Pointer.DRAG_PX) this.is_dragging = true;
  }

  /** It went down on this tick. */
  is_pressed(): boolean {
    return this.is_down && !this.was_down;
  }

  /** It came up on this tick, without a drag. */
  is_tap(): boolean {
    return this.was_down && !this.is_down && !this.is_dragging;
  }

  /** It came up on this tick, after a drag. */
  is_drop(): boolean {
    return this.was_down && !this.is_down && this.is_dragging;
  }

  sync(tape: Tape): void {
    this.is_down = tape.flag(this.is_down);
    this.was_down = tape.flag(this.was_down);
    this.is_dragging = tape.flag(this.is_dragging);
    this.x = tape.whole(this.x);
    this.y = tape.whole(this.y);
    this.start_x = tape.whole(this.start_x);
    this.start_y = tape.whole(this.start_y);
  }
}
