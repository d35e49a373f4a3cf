import { Buttons } from '../../../core/buttons';
import { lerpf } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';

/** Walks from cell to cell. Only walls stop it, so its path follows from its own input alone. */
export class CandyWalker {
  static readonly DIRECTIONS: int[] = [1, 2, 4, 8];

  /** The cell that it last arrived in. */
  cell: int = 0;
  /** Equal to `cell` while it stands. */
  next_cell: int = 0;
  /** Beats into the step. */
  progress: int = 0;
  /** A direction's button. */
  heading: int = Buttons.DOWN;
  private held: int = 0;
  /** The direction pressed last, which outranks others that are held. */
  private newest: int = 0;
  /** A tap in mid-step is kept for the next one. */
  private is_tap_waiting: boolean = false;

  static neighbour(cell: int, direction: int): int {
    const across = Buttons.axis(direction, Buttons.LEFT, Buttons.RIGHT);
    return CandyArena.beside(cell, across, Buttons.axis(direction, Buttons.UP, Buttons.DOWN));
  }

  read(frame: int): void {
    for (const direction of CandyWalker.DIRECTIONS) {
      if (!Buttons.holds(frame, direction) || Buttons.holds(this.held, direction)) continue;
      this.newest = direction;
      this.is_tap_waiting = true;
    }
    this.held = frame;
  }

  /** Plays one beat. */
  advance(is_ghost: boolean): void {
    if (!this.is_moving()) this.set_off(is_ghost);
    if (!this.is_moving()) return;
    this.progress += 1;
    if (this.progress < CandyTuning.STEP_BEATS) return;
    this.cell = this.next_cell;
    this.progress = 0;
  }

  forget_tap(): void {
    this.is_tap_waiting = false;
  }

  put(cell: int): void {
    this.cell = cell;
    this.next_cell = cell;
    this.progress = 0;
  }

  is_moving(): boolean {
    return this.next_cell !== this.cell;
  }

  /** Also true between two steps, and against a wall. */
  is_walking(): boolean {
    return this.is_moving() || Buttons.holds(this.held, this.heading);
  }

  /** The cell that it is mostly in. */
  place(): int {
    return this.progress * 2 >= CandyTuning.STEP_BEATS ? this.next_cell : this.cell;
  }

  column(): float {
    return lerpf(CandyArena.x_of(this.cell), CandyArena.x_of(this.next_cell), this.progress / CandyTuning.STEP_BEATS);
  }

  row(): float {
    return lerpf(CandyArena.y_of(this.cell), CandyArena.y_of(this.next_cell), this.progress / CandyTuning.STEP_BEATS);
  }

  sync(tape: Tape): void {
    this.cell = tape.whole(this.cell);
    this.next_cell = tape.whole(this.next_cell);
    this.progress = tape.whole(this.progress);
    this.heading = tape.whole(this.heading);
    this.held = tape.whole(this.held);
    this.newest = tape.whole(this.newest);
    this.is_tap_waiting = tape.flag(this.is_tap_waiting);
  }

  private set_off(is_ghost: boolean): void {
    const wants_newest = this.is_tap_waiting || Buttons.holds(this.held, this.newest);
    this.is_tap_waiting = false;
    if (wants_newest && this.try_step(this.newest, is_ghost)) return;
    // A diagonal into a wall slides along it.
    for (const direction of CandyWalker.DIRECTIONS) {
      if (Buttons.holds(this.held, direction) && this.try_step(direction, is_ghost)) return;
    }
  }

  private try_step(direction: int, is_ghost: boolean): boolean {
    const next = CandyWalker.neighbour(this.cell, direction);
    this.heading = direction;
    if (next === CandyArena.NOWHERE || (!is_ghost && CandyArena.is_sticky(next))) return false;
    this.next_cell = next;
    return true;
  }
}
