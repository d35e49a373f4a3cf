import { JsonValue } from './json_value';

/** The base of a file format's reader, which keeps the first fault that it meets. */
export class FieldReader {
  /** As `field: cause`. The values read are valid only if this is empty. */
  problem: string = '';

  protected fail(place: string, cause: string): void {
    if (this.problem === '') this.problem = `${place}: ${cause}`;
  }

  protected refuse(place: string, wanted: string, found: JsonValue): void {
    this.fail(place, `must be ${wanted}, but is ${found.describe()}`);
  }

  /** Empty for a list that is missing or invalid. */
  protected read_list(place: string, value: JsonValue, most: int): JsonValue[] {
    if (value.kind === 'list' && value.count <= most) return value.items();
    if (value.is_given()) this.refuse(place, `a list of ${most} at most`, value);
    return [];
  }

  /** `low` for a value that is refused. */
  protected read_whole(place: string, value: JsonValue, low: int, high: int): int {
    if (value.is_whole(low, high)) return Math.trunc(value.amount);
    this.refuse(place, `a whole number from ${low} to ${high}`, value);
    return low;
  }
}
