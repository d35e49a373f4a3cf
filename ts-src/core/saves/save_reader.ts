import { JsonValue } from '../json_value';

/** Reads one kind of saved file. What it has read counts only while `problem` is empty. */
export abstract class SaveReader extends RefCounted {
  /** The first fault, as `field: cause`. */
  problem: string = '';

  /** The format that this game writes. It reads every one from 1 up to that. */
  abstract newest_format(): int;

  protected abstract read_fields(json: JsonValue): void;

  read(json: JsonValue): boolean {
    this.problem = '';
    const format = json.field('format');
    if (json.kind !== 'object') this.refuse('the file', 'an object', json);
    else if (format.is_whole(1, this.newest_format())) this.read_fields(json);
    else this.refuse('format', `a whole number no higher than ${this.newest_format()}`, format);
    return this.problem === '';
  }

  is_newer(json: JsonValue): boolean {
    const format = json.field('format');
    return format.kind === 'number' && format.amount > this.newest_format();
  }

  protected fail(place: string, cause: string): void {
    if (this.problem === '') this.problem = `${place}: ${cause}`;
  }

  protected refuse(place: string, wanted: string, found: JsonValue): void {
    this.fail(place, `must be ${wanted}, but is ${found.describe()}`);
  }

  protected read_whole(place: string, value: JsonValue, low: int, high: int): int {
    if (value.is_whole(low, high)) return int(value.amount);
    this.refuse(place, `a whole number from ${low} to ${high}`, value);
    return low;
  }
}
