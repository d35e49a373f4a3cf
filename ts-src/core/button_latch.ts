import { Buttons } from './buttons';
import { count_of } from './lists';

/** Turns presses that come at any moment into one frame a tick. No tap is lost, and two taps never merge into one. */
export class ButtonLatch {
  /** Caps the queue, so that presses made during a long stall are not all played afterwards. */
  private static readonly MAX_WAITING: int = 3;

  /** The buttons that are down right now. */
  held: int = 0;
  /** Presses that no frame has shown yet, one entry each. */
  private waiting: int[] = [];
  private last_frame: int = 0;

  /** The press gets a frame of its own, however soon the button is released. */
  press(button: int): void {
    if (count_of(this.waiting, button) < ButtonLatch.MAX_WAITING) this.waiting.push(button);
  }

  forget_presses(): void {
    this.waiting.length = 0;
  }

  next_frame(): int {
    if (this.waiting.length === 0) {
      this.last_frame = this.held;
      return this.held;
    }
    let frame: int = this.held;
    let seen: int = 0;
    const still_waiting: int[] = [];
    for (const button of this.waiting) {
      // The rules see a press only after a frame without the button.
      const needs_gap = Buttons.holds(this.last_frame, button);
      if (needs_gap || Buttons.holds(seen, button)) still_waiting.push(button);
      frame = needs_gap ? frame & ~button : frame | button;
      seen = seen | button;
    }
    this.waiting = still_waiting;
    this.last_frame = frame;
    return frame;
  }
}
