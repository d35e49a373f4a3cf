// Node's twin of `JsonFile`: the same files are accepted, and refused in the same words.
import fs from 'node:fs';
import { JsonValue } from '../../ts-src/core/json_value.ts';
import { describe_error, UsageError } from '../cli/index.ts';
import { decode_text } from '../text_file.ts';
import { to_json_value } from './parsed_json.ts';

export { to_json_value };

/** Godot's parser forgives the comma that cutting lines out of a list leaves behind. Texts are matched to pass over them. */
const TEXT_OR_TRAILING_COMMA = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[\]}])/g;

/** Throws a `UsageError` that names the file and the cause. */
export function read_json_file(file: string): JsonValue {
  try {
    return to_json_value(parse(decode_text(read_bytes(file))));
  } catch (error) {
    throw new UsageError(`${file}: ${describe_error(error)}`);
  }
}

function read_bytes(file: string): Buffer {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Error('there is no such file');
  if (stats.isDirectory()) throw new Error('it is a folder, not a file');
  if (stats.size > JsonValue.MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Error(`the file is over the limit of ${JsonValue.MAX_FILE_MEGABYTES} MB`);
  }
  return fs.readFileSync(file);
}

function parse(text: string): unknown {
  if (text.trim() === '') throw new Error('the file is empty');
  try {
    return JSON.parse(text.replaceAll(TEXT_OR_TRAILING_COMMA, '$1'));
  } catch (error) {
    throw new Error(`not valid JSON: ${describe_error(error)}`, { cause: error });
  }
}
