import { JsonValue } from '../../core/json_value';
import { FileText } from './file_text';
import { ParsedJson } from './parsed_json';

/** Reads a JSON file into a `JsonValue`, as editors on any system save it. */
export class JsonFile {
  value: JsonValue = new JsonValue('missing');
  /** Why the file could not be read; empty when it could. */
  problem: string = '';
  is_missing: boolean = false;

  constructor(path: string, limit_kilobytes: int = JsonValue.MAX_FILE_MEGABYTES * 1024) {
    const text = this.read_text(path, limit_kilobytes);
    if (this.problem !== '') return;
    const parser = new JSON();
    if (parser.parse(text) === Error.OK) this.value = ParsedJson.wrap(parser.data);
    else if (text.strip_edges() === '') this.problem = 'the file is empty';
    else this.problem = `not valid JSON near line ${parser.get_error_line() + 1}: ${parser.get_error_message()}`;
  }

  private read_text(path: string, limit_kilobytes: int): string {
    const file = FileAccess.open(path, FileAccess.READ);
    if (file === null) {
      // Uses the open error, since another process may have created the file by now.
      const is_not_found = FileAccess.get_open_error() === Error.ERR_FILE_NOT_FOUND;
      const is_folder = DirAccess.dir_exists_absolute(path);
      this.is_missing = !is_folder && (is_not_found || !FileAccess.file_exists(path));
      if (is_folder) this.problem = 'it is a folder, not a file';
      else this.problem = this.is_missing ? 'there is no such file' : 'the file cannot be read';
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
}
