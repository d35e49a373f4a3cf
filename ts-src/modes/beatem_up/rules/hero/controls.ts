import { Buttons } from '../../../../core/buttons';
import { Tape } from '../../../../core/tape';
import * as BrawlHero from '../../content/hero';

/** Turns input frames into presses. It reads on every tick, hit-stop included, so no tap is lost. */
export class BrawlControls {
  held: int = 0;
  /** The direction of a double tap that has not been acted on, or 0. */
  dash_x: int = 0;
  /** The last way that was pressed, until it is taken. */
  private turn_x: int = 0;
  /** The presses made since Hoppy's last tick. */
  private fresh: int = 0;
  private queued: int = 0;
  private queued_ticks: int = 0;
  private tap_x: int = 0;
  private tap_ticks: int = 0;

  read(frame: int): void {
    const pressed = frame & ~this.held;
    this.held = frame;
    this.tap_ticks = Math.min(this.tap_ticks + 1, BrawlHero.DOUBLE_TAP_TICKS + 1);
    if (pressed === 0) return;
    const tapped_x = Buttons.axis(pressed, Buttons.LEFT, Buttons.RIGHT);
    if (tapped_x !== 0) this.count_tap(tapped_x);
    const actions = pressed & ~(Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN);
    if (actions === 0) return;
    this.fresh = this.fresh | actions;
    this.queued = this.queued | actions;
    this.queued_ticks = 0;
  }

  axis_x(): int {
    return Buttons.axis(this.held, Buttons.LEFT, Buttons.RIGHT);
  }

  axis_y(): int {
    return Buttons.axis(this.held, Buttons.UP, Buttons.DOWN);
  }

  /** Uses up a waiting press of this button, if there is one. */
  take(button: int): boolean {
    if ((this.queued & button) === 0) return false;
    this.queued -= button;
    return true;
  }

  is_fresh(button: int): boolean {
    return Buttons.holds(this.fresh, button);
  }

  /** The direction last pressed, however briefly, or else the direction held. */
  take_facing(): int {
    const way = this.turn_x === 0 ? this.axis_x() : this.turn_x;
    this.turn_x = 0;
    return way;
  }

  /** While Hoppy is busy, presses stay buffered and taps do not count toward a dash. */
  end_tick(is_busy: boolean): void {
    this.fresh = 0;
    this.dash_x = 0;
    if (is_busy) {
      this.tap_x = 0;
      return;
    }
    this.turn_x = 0;
    this.queued_ticks = Math.min(this.queued_ticks, BrawlHero.BUFFER_TICKS) + 1;
    if (this.queued_ticks > BrawlHero.BUFFER_TICKS) this.queued = 0;
  }

  clear_presses(): void {
    this.fresh = 0;
    this.queued = 0;
    this.turn_x = 0;
    this.dash_x = 0;
  }

  sync(tape: Tape): void {
    this.held = tape.whole(this.held);
    this.dash_x = tape.whole(this.dash_x);
    this.turn_x = tape.whole(this.turn_x);
    this.fresh = tape.whole(this.fresh);
    this.queued = tape.whole(this.queued);
    this.queued_ticks = tape.whole(this.queued_ticks);
    this.tap_x = tape.whole(this.tap_x);
    this.tap_ticks = tape.whole(this.tap_ticks);
  }

  private count_tap(way: int): void {
    this.turn_x = way;
    const is_double = way === this.tap_x && this.tap_ticks <= BrawlHero.DOUBLE_TAP_TICKS;
    if (is_double) this.dash_x = way;
    this.tap_x = is_double ? 0 : way;
    this.tap_ticks = 0;
  }
}
