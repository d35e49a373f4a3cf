import { FieldReader } from '../field_reader';
import { JsonValue } from '../json_value';

/** Reads one kind of saved file. */
export abstract class SaveReader extends FieldReader {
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
}
