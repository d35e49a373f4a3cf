import { JsonValue } from '../../core/json_value';
import { FileText } from './file_text';

/** Reads a JSON file into a `JsonValue`, as editors on any system save it. */
export class JsonFile extends RefCounted {
  value: JsonValue = new JsonValue('missing');
  /** Why the file could not be read; empty when it could. */
  problem: string = '';

  constructor(path: string, limit_kilobytes: int = JsonValue.MAX_FILE_MEGABYTES * 1024) {
    super();
    const text = this.read_text(path, limit_kilobytes);
    if (this.problem !== '') return;
    const parser = new JSON();
    if (text.strip_edges() === '') this.problem = 'the file is empty';
    else if (parser.parse(text) === Error.OK) this.value = this.convert(parser.data, 1);
    else this.problem = `not valid JSON near line ${parser.get_error_line() + 1}: ${parser.get_error_message()}`;
  }

  private read_text(path: string, limit_kilobytes: int): string {
    const file = FileAccess.open(path, FileAccess.READ);
    if (file === null) {
      if (DirAccess.dir_exists_absolute(path)) this.problem = 'it is a folder, not a file';
      else this.problem = FileAccess.file_exists(path) ? 'the file cannot be read' : 'there is no such file';
      return '';
    }
    if (file.get_length() > limit_kilobytes * 1024) {
      const limit = limit_kilobytes < 1024 ? `${limit_kilobytes} KB` : `${int(limit_kilobytes / 1024)} MB`;
      this.problem = `the file is over the limit of ${limit}`;
      return '';
    }
    const content = new FileText(file.get_buffer(file.get_length()));
    this.problem = content.problem;
    return content.text;
  }

  private convert(data: unknown, depth: int): JsonValue {
    const value = new JsonValue('null');
    if (depth > JsonValue.MAX_DEPTH) {
      this.problem = `the JSON is nested more than ${JsonValue.MAX_DEPTH} levels deep`;
    } else if (gd.is(data, String)) {
      value.kind = 'text';
      value.text = data;
    } else if (gd.is(data, float) || gd.is(data, bool)) {
      value.kind = gd.is(data, bool) ? 'boolean' : 'number';
      value.amount = float(data);
    } else if (gd.typeof(data) === Variant.Type.TYPE_ARRAY) {
      value.kind = 'list';
      for (const item of data as unknown[]) value.items.append(this.convert(item, depth + 1));
    } else if (gd.typeof(data) === Variant.Type.TYPE_DICTIONARY) {
      value.kind = 'object';
      const fields: Dictionary = data as Dictionary;
      for (const key of fields.keys()) value.add_field(String(key), this.convert(fields.get(key), depth + 1));
    }
    return value;
  }
}
