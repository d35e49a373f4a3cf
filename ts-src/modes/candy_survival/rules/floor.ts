import { Dice } from '../../../core/dice';
import { clampi, posmod, range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { CandyArena } from '../content/arena';
import { CandyColours } from '../content/colours';
import * as CandyTuning from '../content/tuning';

/** The tiles that lie in the arena. */
export class CandyFloor {
  /** Each row is stored on the tape as one number in this base, with a digit for each cell. */
  private static readonly ROW_BASE: int = 5;

  /** A colour or `NONE` for each cell. Change it through `lay` and `take`, which keep the counts. */
  tiles: int[] = [];
  counts: int[] = [0, 0, 0, 0];

  constructor() {
    for (const _cell of range(CandyArena.CELLS)) this.tiles.push(CandyColours.NONE);
  }

  /** Scatters tiles at random, and starts again until the floor is playable. */
  deal(dice: Dice): void {
    while (!this.is_playable()) {
      this.clear();
      for (const colour of range(CandyColours.COUNT)) {
        this.scatter(dice, colour, CandyTuning.DEALT_PER_COLOUR, CandyArena.SPAWNS);
      }
    }
  }

  /** Each colour can make a blueprint, every tile can be walked to, and every spawn has tiles close by. */
  is_playable(): boolean {
    if (this.counts.some((count) => count < CandyTuning.BLUEPRINT_SLOTS)) return false;
    for (const cell of range(CandyArena.CELLS)) {
      if (this.tiles[cell] !== CandyColours.NONE && CandyArena.is_sticky(cell)) return false;
    }
    return CandyArena.SPAWNS.every((spawn) => this.count_near(spawn) >= CandyTuning.SPAWN_TILES);
  }

  /** Adds tiles on free cells until there are `wanted` of the colour, and returns how many were added. */
  scatter(dice: Dice, colour: int, wanted: int, taken_cells: int[]): int {
    const free_cells: int[] = [];
    for (const cell of range(CandyArena.CELLS)) {
      if (this.tiles[cell] !== CandyColours.NONE || CandyArena.is_sticky(cell)) continue;
      if (!taken_cells.includes(cell) && !CandyArena.PADS.includes(cell)) free_cells.push(cell);
    }
    const added = clampi(wanted - this.counts[colour], 0, free_cells.length);
    for (const _tile of range(added)) {
      const index = dice.roll(0, free_cells.length - 1);
      this.lay(free_cells[index], colour);
      free_cells.splice(index, 1);
    }
    return added;
  }

  lay(cell: int, colour: int): void {
    this.take(cell);
    this.tiles[cell] = colour;
    if (colour !== CandyColours.NONE) this.counts[colour] += 1;
  }

  /** Removes the cell's tile and returns its colour, or `NONE`. */
  take(cell: int): int {
    const colour = this.tiles[cell];
    this.tiles[cell] = CandyColours.NONE;
    if (colour !== CandyColours.NONE) this.counts[colour] -= 1;
    return colour;
  }

  clear(): void {
    this.tiles.fill(CandyColours.NONE);
    this.counts.fill(0);
  }

  total(): int {
    let total: int = 0;
    for (const count of this.counts) total += count;
    return total;
  }

  sync(tape: Tape): void {
    for (const y of range(CandyArena.SIZE)) {
      const row = tape.whole(this.packed_row(y));
      if (tape.is_reading) this.unpack_row(y, row);
    }
  }

  private packed_row(y: int): int {
    let row: int = 0;
    for (const cell of range((y + 1) * CandyArena.SIZE - 1, y * CandyArena.SIZE - 1, -1)) {
      row = row * CandyFloor.ROW_BASE + this.tiles[cell] + 1;
    }
    return row;
  }

  private unpack_row(y: int, row: int): void {
    let rest = row;
    for (const x of range(CandyArena.SIZE)) {
      this.lay(CandyArena.cell(x, y), posmod(rest, CandyFloor.ROW_BASE) - 1);
      rest = Math.floor(rest / CandyFloor.ROW_BASE);
    }
  }

  private count_near(spawn: int): int {
    let count: int = 0;
    for (const cell of range(CandyArena.CELLS)) {
      if (this.tiles[cell] === CandyColours.NONE) continue;
      if (CandyArena.steps(spawn, cell) <= CandyTuning.SPAWN_STEPS) count += 1;
    }
    return count;
  }
}
