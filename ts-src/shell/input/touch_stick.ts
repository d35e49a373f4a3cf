import { ButtonLatch } from '../../core/button_latch';
import { Buttons } from '../../core/buttons';

/**
 * A floating stick, as input frames. It centres on where the thumb lands, and is dragged along when the thumb leaves its
 * ring. A flick, which drags it far and fast, comes out as a double tap; no other movement does.
 */
export class TouchStick {
  /** Lengths are in the stick's own pixels, before the controls are scaled. */
  static readonly RADIUS: float = 64.0;
  /** A direction presses further out than it releases, by length and by angle, so that a resting thumb does not jitter. */
  private static readonly PRESS_LENGTH: float = 20.0;
  private static readonly RELEASE_LENGTH: float = 14.0;
  private static readonly PRESS_SHARE: float = 0.46;
  private static readonly RELEASE_SHARE: float = 0.34;
  private static readonly FLICK_LENGTH: float = 90.0;
  private static readonly FLICK_TICKS: int = 6;
  /** Longer than any game waits for the second tap of a double tap. */
  private static readonly DOUBLE_TAP_TICKS: int = 30;
  private static readonly SIDEWAYS: int = Buttons.LEFT | Buttons.RIGHT;

  is_held: boolean = false;
  centre: Vector2 = Vector2.ZERO;
  /** From the centre to the thumb. */
  tilt: Vector2 = Vector2.ZERO;
  private latch: ButtonLatch = new ButtonLatch();
  /** Where the centre was on each of the last few ticks, oldest first. */
  private trail: Vector2[] = [];
  /** One stroke is one flick, however long it is. */
  private has_flicked: boolean = false;
  private flick_taps_left: int = 0;
  private last_frame: int = 0;
  private last_tap: int = 0;
  private last_tap_ticks: int = 0;

  grab(point: Vector2): void {
    this.is_held = true;
    this.centre = point;
    this.trail = [point];
    this.has_flicked = false;
  }

  drag(point: Vector2): void {
    const reach = gd.ops.sub(point, this.centre);
    this.tilt = reach.limit_length(TouchStick.RADIUS);
    this.centre = gd.ops.sub(point, this.tilt);
    const held = this.lean(this.tilt.x, Buttons.LEFT, Buttons.RIGHT) | this.lean(this.tilt.y, Buttons.UP, Buttons.DOWN);
    // A nudge between two ticks still turns the hero round.
    const fresh = held & ~this.latch.held & TouchStick.SIDEWAYS;
    if (fresh !== 0) {
      this.forget_presses();
      this.latch.press(fresh);
    }
    this.latch.held = held;
    this.watch_for_flick();
  }

  release(): void {
    this.is_held = false;
    this.tilt = Vector2.ZERO;
    this.latch.held = 0;
  }

  forget_presses(): void {
    this.latch.forget_presses();
    this.flick_taps_left = 0;
  }

  next_frame(): int {
    this.last_tap_ticks += 1;
    if (this.is_held) {
      this.trail.push(this.centre);
      if (this.trail.length > TouchStick.FLICK_TICKS) this.trail.pop_front();
      if (this.trail[0].is_equal_approx(this.centre)) this.has_flicked = false;
    }
    this.last_frame = this.without_stray_double_tap(this.latch.next_frame());
    return this.last_frame;
  }

  private lean(along: float, negative: int, positive: int): int {
    const way: int = along < 0.0 ? negative : positive;
    const length = this.tilt.length();
    const least_length: float = this.latch.held === 0 ? TouchStick.PRESS_LENGTH : TouchStick.RELEASE_LENGTH;
    const least_share: float = Buttons.holds(this.latch.held, way) ? TouchStick.RELEASE_SHARE : TouchStick.PRESS_SHARE;
    return length >= least_length && Math.abs(along) >= least_share * length ? way : 0;
  }

  private watch_for_flick(): void {
    const drag = gd.ops.sub(this.centre, this.trail[0]);
    if (this.has_flicked || Math.abs(drag.x) < Math.max(TouchStick.FLICK_LENGTH, Math.abs(drag.y))) return;
    this.has_flicked = true;
    this.latch.forget_presses();
    this.flick_taps_left = 2;
    for (const _tap of range(this.flick_taps_left)) this.latch.press(drag.x < 0.0 ? Buttons.LEFT : Buttons.RIGHT);
  }

  /** When the stick returns to the same side, both sides are sent first. They cancel, so it is not a double tap. */
  private without_stray_double_tap(frame: int): int {
    const tap = frame & ~this.last_frame & TouchStick.SIDEWAYS;
    if (tap === 0) return frame;
    const is_second = tap === this.last_tap && this.last_tap_ticks <= TouchStick.DOUBLE_TAP_TICKS;
    if (is_second && this.flick_taps_left === 0) {
      // The two cancel only when they go down together.
      return Buttons.holds(this.last_frame, TouchStick.SIDEWAYS) ? frame & ~tap : frame | TouchStick.SIDEWAYS;
    }
    this.flick_taps_left = Math.max(0, this.flick_taps_left - 1);
    this.last_tap = tap;
    this.last_tap_ticks = 0;
    return frame;
  }
}
