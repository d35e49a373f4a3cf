import { Buttons } from '../../../core/buttons';
import { lerpf } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyArena } from '../content/arena';
import * as CandyTuning from '../content/tuning';

/**
 * Moves a player from cell to cell. Only walls block a player, so a LAN client can predict its own path from its input.
 */
export class CandyWalker {
  static readonly DIRECTIONS: int[] = [1, 2, 4, 8];

  /** The cell that the player last arrived in. */
  cell: int = 0;
  /** Equal to `cell` while the player stands still. */
  next_cell: int = 0;
  /** Beats into the step. */
  progress: int = 0;
  /** The facing direction, as its button. */
  heading: int = Buttons.DOWN;
  private held: int = 0;
  /** The direction pressed last, which has priority over other held directions. */
  private last_pressed: int = 0;
  /** A tap during a step is buffered for the next step. */
  private has_buffered_tap: boolean = false;

  static neighbour(cell: int, direction: int): int {
    const across = Buttons.axis(direction, Buttons.LEFT, Buttons.RIGHT);
    return CandyArena.beside(cell, across, Buttons.axis(direction, Buttons.UP, Buttons.DOWN));
  }

  read(frame: int): void {
    for (const direction of CandyWalker.DIRECTIONS) {
      if (!Buttons.holds(frame, direction) || Buttons.holds(this.held, direction)) continue;
      this.last_pressed = direction;
      this.has_buffered_tap = true;
    }
    this.held = frame;
  }

  /** Plays one beat. */
  advance(is_ghost: boolean): void {
    if (!this.is_moving()) this.start_step(is_ghost);
    if (!this.is_moving()) return;
    this.progress += 1;
    if (this.progress < CandyTuning.STEP_BEATS) return;
    this.cell = this.next_cell;
    this.progress = 0;
  }

  clear_buffered_tap(): void {
    this.has_buffered_tap = false;
  }

  put(cell: int): void {
    this.cell = cell;
    this.next_cell = cell;
    this.progress = 0;
  }

  is_moving(): boolean {
    return this.next_cell !== this.cell;
  }

  /** Unlike `is_moving`, also true between two steps and while pushing against a wall. */
  is_walking(): boolean {
    return this.is_moving() || Buttons.holds(this.held, this.heading);
  }

  nearest_cell(): int {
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
    this.last_pressed = tape.whole(this.last_pressed);
    this.has_buffered_tap = tape.flag(this.has_buffered_tap);
  }

  private start_step(is_ghost: boolean): void {
    const wants_last_pressed = this.has_buffered_tap || Buttons.holds(this.held, this.last_pressed);
    this.has_buffered_tap = false;
    if (wants_last_pressed && this.try_step(this.last_pressed, is_ghost)) return;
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
