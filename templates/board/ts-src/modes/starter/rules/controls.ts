import { Buttons } from '../../../core/buttons';
import { Pointer } from '../../../core/pointer';
import { Tape } from '../../../core/tape';
import { StarterLayout, type StarterSwap } from '../content/layout';
import { StarterTuning } from '../content/tuning';
import { StarterEvents } from './events';

/** Turns input frames into swaps: by a drag, by two taps, or by picking a gem with the cursor and then a direction. */
export class StarterControls {
  /** The gem that has been picked, and the one under a pointer that is down. */
  picked: int = StarterLayout.NO_CELL;
  held: int = StarterLayout.NO_CELL;
  cursor: int = Math.floor(StarterLayout.CELLS / 2);
  uses_cursor: boolean = false;
  /** The swap that was asked for last. It waits for the board for `buffer_ticks` more. */
  private from: int = 0;
  private to: int = 0;
  private buffer_ticks: int = 0;
  private pointer: Pointer = new Pointer();
  private last_frame: int = 0;

  step(frame: int, events: StarterEvents): void {
    this.buffer_ticks = Math.max(0, this.buffer_ticks - 1);
    this.pointer.step(frame);
    this.read_pointer(events);
    this.read_buttons(frame & ~this.last_frame, events);
    this.last_frame = frame;
  }

  take_swap(): StarterSwap | null {
    if (this.buffer_ticks === 0) return null;
    this.buffer_ticks = 0;
    return { from: this.from, to: this.to };
  }

  sync(tape: Tape): void {
    this.picked = tape.whole(this.picked);
    this.held = tape.whole(this.held);
    this.cursor = tape.whole(this.cursor);
    this.uses_cursor = tape.flag(this.uses_cursor);
    this.from = tape.whole(this.from);
    this.to = tape.whole(this.to);
    this.buffer_ticks = tape.whole(this.buffer_ticks);
    this.pointer.sync(tape);
    this.last_frame = tape.whole(this.last_frame);
  }

  private read_pointer(events: StarterEvents): void {
    const pointer = this.pointer;
    if (pointer.is_pressed()) {
      this.held = StarterLayout.cell_at(pointer.x, pointer.y);
      this.uses_cursor = false;
    }
    if (pointer.is_tap()) this.pick(this.held, events);
    // A drag swaps as soon as its direction is clear, without waiting for the drop.
    if (pointer.is_dragging && this.held !== StarterLayout.NO_CELL) {
      this.push(this.held, pointer.x - pointer.start_x, pointer.y - pointer.start_y);
    }
    if (pointer.is_dragging || !pointer.is_down) this.held = StarterLayout.NO_CELL;
  }

  private read_buttons(presses: int, events: StarterEvents): void {
    if (Buttons.holds(presses, Buttons.JUMP)) {
      this.uses_cursor = true;
      this.pick(this.cursor, events);
    }
    const across = Buttons.axis(presses, Buttons.LEFT, Buttons.RIGHT);
    const down = Buttons.axis(presses, Buttons.UP, Buttons.DOWN);
    if (across === 0 && down === 0) return;
    this.uses_cursor = true;
    if (this.picked !== StarterLayout.NO_CELL) {
      this.cursor = this.picked;
      this.push(this.picked, across, down);
    }
    const next = StarterControls.toward(this.cursor, across, down);
    if (next !== StarterLayout.NO_CELL) this.cursor = next;
  }

  /** A second pick swaps with a neighbour, and otherwise moves or drops the first. */
  private pick(cell: int, events: StarterEvents): void {
    if (cell === this.picked || cell === StarterLayout.NO_CELL) {
      this.picked = StarterLayout.NO_CELL;
    } else if (this.picked !== StarterLayout.NO_CELL && StarterLayout.are_neighbours(this.picked, cell)) {
      this.ask(this.picked, cell);
    } else {
      this.picked = cell;
      events.add('select', cell);
    }
  }

  private push(cell: int, across: int, down: int): void {
    const neighbour = StarterControls.toward(cell, across, down);
    if (neighbour !== StarterLayout.NO_CELL) this.ask(cell, neighbour);
  }

  private ask(from: int, to: int): void {
    this.from = from;
    this.to = to;
    this.buffer_ticks = StarterTuning.SWAP_BUFFER_TICKS;
    this.picked = StarterLayout.NO_CELL;
  }

  /** The neighbour that lies most nearly that way. */
  private static toward(cell: int, across: int, down: int): int {
    if (Math.abs(across) >= Math.abs(down)) return StarterLayout.beside(cell, Math.sign(across), 0);
    return StarterLayout.beside(cell, 0, Math.sign(down));
  }
}
