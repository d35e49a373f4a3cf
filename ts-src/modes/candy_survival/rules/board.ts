import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';

/** A player's 5x5 board. Tiles are kept sorted, so the middle 3x3 is always the best block that they can make. */
export class CandyBoard {
  /** The slots, row by row from 0, in the order in which they fill: the middle, then round the edge. */
  static readonly FILL_ORDER: int[] = [
    6, 7, 8, 11, 12, 13, 16, 17, 18, 0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5,
  ];

  /** How many tiles of each colour the board holds. */
  counts: int[] = [0, 0, 0, 0];
  /** The colour with the most tiles. A tie does not change it. */
  main_colour: int = CandyColours.NONE;
  /** Beats until a full board drops every tile that is not of the main colour. */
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

  /** The tiles in `FILL_ORDER`: the main colour first, then the other colours, scarcest first. */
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

  /** Keeps only the main colour, and returns how many tiles were lost. */
  spill(): int {
    const lost = this.total() - this.main_count();
    for (const colour of range(CandyColours.COUNT)) {
      if (colour !== this.main_colour) this.counts[colour] = 0;
    }
    return lost;
  }

  sync(tape: Tape): void {
    for (const colour of range(CandyColours.COUNT)) this.counts[colour] = tape.whole(this.counts[colour]);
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
