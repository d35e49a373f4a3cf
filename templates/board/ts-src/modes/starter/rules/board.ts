import { Dice } from '../../../core/dice';
import { range } from '../../../core/math';
import { Tape } from '../../../core/tape';
import { StarterLayout, type StarterSwap } from '../content/layout';
import { StarterTuning } from '../content/tuning';

/** The grid of gems. Its seed decides the deal and every gem that falls in later. */
export class StarterBoard {
  private static readonly EMPTY: int = -1;

  /** The kind of gem in each cell. */
  gems: int[] = [];
  /** How many rows each gem fell, in the last deal or refill. */
  drops: int[] = [];
  private kinds: int;
  private dice: Dice;

  constructor(kinds: int, deal_seed: int) {
    this.kinds = kinds;
    this.dice = new Dice(deal_seed);
    this.deal();
  }

  /** Fills the board afresh, with no match made and at least one to make. */
  deal(): void {
    this.drops = range(StarterLayout.CELLS).map(() => StarterLayout.SIZE);
    do {
      this.gems = this.drops.map(() => StarterBoard.EMPTY);
      for (const cell of range(StarterLayout.CELLS)) {
        do this.gems[cell] = this.dice.roll(0, this.kinds - 1);
        while (this.match_size(cell) > 0);
      }
    } while (this.is_dead());
  }

  swap(from: int, to: int): void {
    const gem = this.gems[from];
    this.gems[from] = this.gems[to];
    this.gems[to] = gem;
  }

  /** How many gems would match the one in `from`, itself included, if it changed places with the one in `to`. */
  match_size_after(from: int, to: int): int {
    this.swap(from, to);
    const size = this.match_size(to);
    this.swap(from, to);
    return size;
  }

  is_legal(swap: StarterSwap): boolean {
    return this.match_size_after(swap.from, swap.to) > 0 || this.match_size_after(swap.to, swap.from) > 0;
  }

  is_dead(): boolean {
    return !StarterLayout.SWAPS.some((swap) => this.is_legal(swap));
  }

  matched_cells(): int[] {
    return range(StarterLayout.CELLS).filter((cell) => this.match_size(cell) > 0);
  }

  /** Removes these cells' gems. Those above fall, and new ones follow them. */
  refill(cleared: int[]): void {
    for (const column of range(StarterLayout.SIZE)) {
      let drop: int = 0;
      for (const row of range(StarterLayout.SIZE - 1, -1, -1)) {
        while (cleared.includes(StarterLayout.cell(column, row - drop))) drop += 1;
        const cell = StarterLayout.cell(column, row);
        const is_new = drop > row;
        this.gems[cell] = is_new ? this.dice.roll(0, this.kinds - 1) : this.gems[cell - drop * StarterLayout.SIZE];
        this.drops[cell] = drop;
      }
    }
  }

  sync(tape: Tape): void {
    this.gems = tape.wholes(this.gems);
    this.drops = tape.wholes(this.drops);
    this.kinds = tape.whole(this.kinds);
    this.dice.sync(tape);
  }

  /** The gems in the lines through a cell, across and down; 0 when neither is long enough. */
  private match_size(cell: int): int {
    const size = StarterLayout.SIZE;
    const column = cell % size;
    const across = this.line_length(cell, 1, cell - column, cell - column + size);
    const down = this.line_length(cell, size, 0, StarterLayout.CELLS);
    return across > 0 && down > 0 ? across + down - 1 : across + down;
  }

  /** Follows the cell's kind both ways in steps of `step`, from cell `first` up to but not including `end`. */
  private line_length(cell: int, step: int, first: int, end: int): int {
    const gem = this.gems[cell];
    let length: int = 1;
    for (let next = cell - step; next >= first && this.gems[next] === gem; next -= step) length += 1;
    for (let next = cell + step; next < end && this.gems[next] === gem; next += step) length += 1;
    return length >= StarterTuning.SHORTEST_LINE ? length : 0;
  }
}
