import { range } from '../../../../core/math';
import { CandyNames } from './names';

/**
 * Writes a packet to bytes or reads it back, as `Tape` does for state. Every value has a range, and a read always
 * returns a value in that range: bad bytes only clear `is_valid`.
 */
export class CandyWire {
  /** Numbers are varints: seven bits a byte, lowest first, with the top bit set when more bytes follow. */
  private static readonly CONTINUATION_BIT: int = 128;
  private static readonly MAX_NUMBER_BYTES: int = 7;

  bytes: int[] = [];
  is_valid: boolean = true;
  private is_reading: boolean = false;
  private cursor: int = 0;

  open(bytes: int[]): void {
    this.bytes = bytes;
    this.is_reading = true;
  }

  is_at_end(): boolean {
    return this.cursor === this.bytes.length;
  }

  whole(value: int, low: int, high: int): int {
    if (!this.is_reading) {
      this.write(value - low);
      return value;
    }
    const found = low + this.read();
    if (found > high) this.is_valid = false;
    return this.is_valid ? found : low;
  }

  wholes(list: int[], max_count: int, low: int, high: int): int[] {
    const count = this.whole(list.length, 0, max_count);
    const synced: int[] = [];
    for (const index of range(count)) synced.push(this.whole(this.is_reading ? low : list[index], low, high));
    return synced;
  }

  player_name(text: string): string {
    const indexes = this.wholes(
      CandyNames.to_indexes(text),
      CandyNames.MAX_LENGTH,
      0,
      [...CandyNames.ALPHABET].length - 1,
    );
    return CandyNames.from_indexes(indexes);
  }

  private write(value: int): void {
    let rest = value;
    while (rest >= CandyWire.CONTINUATION_BIT) {
      this.bytes.push(CandyWire.CONTINUATION_BIT + (rest % CandyWire.CONTINUATION_BIT));
      rest = Math.floor(rest / CandyWire.CONTINUATION_BIT);
    }
    this.bytes.push(rest);
  }

  private read(): int {
    let value: int = 0;
    let weight: int = 1;
    for (const _byte of range(CandyWire.MAX_NUMBER_BYTES)) {
      if (this.is_at_end()) break;
      const byte = this.bytes[this.cursor];
      this.cursor += 1;
      value += (byte % CandyWire.CONTINUATION_BIT) * weight;
      if (byte < CandyWire.CONTINUATION_BIT) return value;
      weight *= CandyWire.CONTINUATION_BIT;
    }
    this.is_valid = false;
    return 0;
  }
}
