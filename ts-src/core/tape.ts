import { range } from './math';

/**
 * A flat list of numbers that state is written to or read back from. One `sync(tape)` method per state class, made of
 * lines like `this.x = tape.real(this.x)`, therefore serves the hash, snapshots and restoring alike.
 */
export class Tape {
  private static readonly MODULUS: int = 2147483647;

  cells: float[] = [];
  is_reading: boolean = false;
  private cursor: int = 0;

  /** Switches a written tape to reading, so that the next `sync` restores from it. */
  rewind(): void {
    this.is_reading = true;
    this.cursor = 0;
  }

  real(value: float): float {
    if (!this.is_reading) {
      this.cells.push(value);
      return value;
    }
    this.cursor += 1;
    return this.cells[this.cursor - 1];
  }

  whole(value: int): int {
    const synced = this.real(value);
    return this.is_reading ? Math.trunc(synced) : value;
  }

  flag(value: boolean): boolean {
    return this.whole(value ? 1 : 0) === 1;
  }

  wholes(list: int[]): int[] {
    const count = this.whole(list.length);
    const synced: int[] = [];
    for (const index of range(count)) synced.push(this.whole(this.is_reading ? 0 : list[index]));
    return synced;
  }

  /** Hashes 52 bits of each fraction, in pieces that keep every product exact on both runtimes. */
  digest(): int {
    let sum: float = 17.0;
    for (const cell of this.cells) {
      const scaled = cell * 1048576.0;
      const high: float = Math.floor(scaled);
      const low: float = Math.floor((scaled - high) * 4294967296.0);
      sum = (sum * 8191 + (high % Tape.MODULUS) + Tape.MODULUS) % Tape.MODULUS;
      sum = (sum * 8191 + low) % Tape.MODULUS;
    }
    return Math.trunc(sum);
  }
}
