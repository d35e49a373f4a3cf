/**
 * A flat list of numbers that state is written to or read back from. One `sync(tape)` method per state class, made of
 * lines like `this.x = tape.real(this.x)`, therefore serves the hash, snapshots and restoring alike.
 */
export class Tape extends RefCounted {
  private static readonly MODULUS: int = 2147483647;

  cells: float[] = [];
  is_reading: boolean = false;
  private cursor: int = 0;

  /** Turns a written tape round, so that the next `sync` restores from it. */
  rewind(): void {
    this.is_reading = true;
    this.cursor = 0;
  }

  real(value: float): float {
    if (!this.is_reading) {
      this.cells.append(value);
      return value;
    }
    this.cursor += 1;
    return this.cells[this.cursor - 1];
  }

  whole(value: int): int {
    return int(this.real(float(value)));
  }

  flag(value: boolean): boolean {
    return this.whole(value ? 1 : 0) === 1;
  }

  wholes(list: int[]): int[] {
    const count = this.whole(list.size());
    const synced: int[] = [];
    for (const index of range(count)) synced.append(this.whole(this.is_reading ? 0 : list[index]));
    return synced;
  }

  /** Takes in 52 bits of each fraction, in pieces that keep every product exact on both runtimes. */
  digest(): int {
    let sum: int = 17;
    for (const cell of this.cells) {
      const scaled = cell * 1048576.0;
      const high = floori(scaled);
      const low = floori((scaled - high) * 4294967296.0);
      sum = (sum * 8191 + posmod(high, Tape.MODULUS)) % Tape.MODULUS;
      sum = (sum * 8191 + low) % Tape.MODULUS;
    }
    return sum;
  }
}
