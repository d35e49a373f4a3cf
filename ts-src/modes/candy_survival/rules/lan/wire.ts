import { range } from '../../../../core/math';
import { CandyNames } from './names';

/**
 * Bytes that a packet is written to or read from, as state is with a `Tape`. Every value has a range. Reading never
 * fails and never leaves that range: bad bytes clear `is_sound`.
 */
export class CandyWire {
  /** A number takes seven bits a byte, lowest first. The eighth says that more follow. */
  private static readonly MORE: int = 128;
  private static readonly LONGEST_NUMBER: int = 7;

  bytes: int[] = [];
  is_sound: boolean = true;
  private is_reading: boolean = false;
  private cursor: int = 0;

  open(bytes: int[]): void {
    this.bytes = bytes;
    this.is_reading = true;
  }

  is_used_up(): boolean {
    return this.cursor === this.bytes.length;
  }

  whole(value: int, low: int, high: int): int {
    if (!this.is_reading) {
      this.write(value - low);
      return value;
    }
    const found = low + this.read();
    if (found > high) this.is_sound = false;
    return this.is_sound ? found : low;
  }

  wholes(list: int[], most: int, low: int, high: int): int[] {
    const count = this.whole(list.length, 0, most);
    const synced: int[] = [];
    for (const index of range(count)) synced.push(this.whole(this.is_reading ? low : list[index], low, high));
    return synced;
  }

  player_name(text: string): string {
    const places = this.wholes(CandyNames.to_places(text), CandyNames.LONGEST, 0, [...CandyNames.ALPHABET].length - 1);
    return CandyNames.from_places(places);
  }

  private write(value: int): void {
    let rest = value;
    while (rest >= CandyWire.MORE) {
      this.bytes.push(CandyWire.MORE + (rest % CandyWire.MORE));
      rest = Math.floor(rest / CandyWire.MORE);
    }
    this.bytes.push(rest);
  }

  private read(): int {
    let value: int = 0;
    let weight: int = 1;
    for (const _place of range(CandyWire.LONGEST_NUMBER)) {
      if (this.is_used_up()) break;
      const byte = this.bytes[this.cursor];
      this.cursor += 1;
      value += (byte % CandyWire.MORE) * weight;
      if (byte < CandyWire.MORE) return value;
      weight *= CandyWire.MORE;
    }
    this.is_sound = false;
    return 0;
  }
}
