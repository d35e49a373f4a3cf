import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';

/** A player's 5x5 board. It sorts itself, so that its middle 3x3 is always the best block that its tiles can make. */
export class CandyBoard {
  /** The slots, row by row from 0, in the order in which they fill: the middle, then round the edge. */
  static readonly FILL_ORDER: int[] = [
    6, 7, 8, 11, 12, 13, 16, 17, 18, 0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5,
  ];

  /** How many tiles it holds of each colour. */
  counts: int[] = [0, 0, 0, 0];
  /** The colour that it holds most of. A tie leaves it as it was. */
  main_colour: int = CandyColours.NONE;
  /** Until a full board tips its edge out. */
  jam_beats: int = 0;

  total(): int {
    let total: int = 0;
    for (const count of this.counts) total += count;
    return total;
  }

  main_count(): int {
    return this.main_colour === CandyColours.NONE ? 0 : this.counts[this.main_colour];
  }

  is_full(): boolean {
    return this.total() >= CandyTuning.BOARD_SLOTS;
  }

  add(colour: int): void {
    this.counts[colour] += 1;
    this.choose_main();
  }

  /** Its tiles in the order of `FILL_ORDER`: the main colour, then the rest from the scarcest, which fill its gaps. */
  tiles(): int[] {
    const tiles: int[] = [];
    for (const _tile of range(this.main_count())) tiles.push(this.main_colour);
    for (const count of range(1, this.main_count() + 1)) {
      for (const colour of range(CandyColours.COUNT)) {
        if (colour === this.main_colour || this.counts[colour] !== count) continue;
        for (const _tile of range(count)) tiles.push(colour);
      }
    }
    return tiles;
  }

  clear_middle(): void {
    for (const colour of this.tiles().slice(0, CandyTuning.BLUEPRINT_SLOTS)) this.counts[colour] -= 1;
    this.jam_beats = 0;
    this.choose_main();
  }

  /** Keeps only the main colour, and says how many tiles were lost. */
  spill(): int {
    const lost = this.total() - this.main_count();
    for (const colour of range(CandyColours.COUNT)) {
      if (colour !== this.main_colour) this.counts[colour] = 0;
    }
    return lost;
  }

  sync(tape: Tape): void {
    for (const colour of range(CandyColours.COUNT)) {
      const count = tape.whole(this.counts[colour]);
      this.counts[colour] = count;
    }
    this.main_colour = tape.whole(this.main_colour);
    this.jam_beats = tape.whole(this.jam_beats);
  }

  private choose_main(): void {
    for (const colour of range(CandyColours.COUNT)) {
      if (this.counts[colour] > this.main_count()) this.main_colour = colour;
    }
    if (this.main_count() === 0) this.main_colour = CandyColours.NONE;
  }
}
