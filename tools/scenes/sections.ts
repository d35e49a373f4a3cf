// Parses Godot's text format for scenes and resources. As in the engine, spacing is free and `;` starts a comment.
// The tree-sitter grammar for it has no StringName, which the editor writes all the time.
import { UserError } from '../cli/errors.ts';
import { show_path } from '../paths.ts';
import { read_text } from '../text_file.ts';

/** Such as `Vector2(1, 2)`. A dictionary is the type `Dictionary`, with its keys and values in turn. */
export interface Constructed {
  type: string;
  args: Value[];
}

export type Value = null | boolean | number | string | Value[] | Constructed;

/** `[tag attribute=value]`, and the properties below it. */
export interface Section {
  tag: string;
  attributes: Record<string, Value>;
  properties: Record<string, Value>;
}

const GAP = /(?:[ \t\r\n]+|;[^\n]*)*/y;
const STRING = /[&^]?"[^"\\]*(?:\\.[^"\\]*)*"/sy;
const NUMBER = /-?\d+\.?\d*(?:e[+-]?\d+)?/iy;
const HEX_COLOUR = /#[\da-f]+/iy;
const WORD = /-?[a-z_]\w*/iy;
const PROPERTY_NAME = /(?!#)[^\s=";[]+/y;
const ESCAPE = /\\(?:u([\da-fA-F]{4})|U(0[\da-fA-F]{5})|(.))/gs;
const ESCAPED_LETTERS: Record<string, string> = { b: '\b', f: '\f', n: '\n', r: '\r', t: '\t' };
const CONSTANTS = new Map<string, Value>(
  Object.entries({
    true: true,
    false: false,
    null: null,
    nan: NaN,
    inf: Infinity,
    '-inf': -Infinity,
    inf_neg: -Infinity,
  }),
);
const MAX_DEPTH = 100;

/** The arguments of a value of this type. */
export function args_of(value: Value | undefined, type: string): Value[] | undefined {
  return typeof value === 'object' && value !== null && 'type' in value && value.type === type ? value.args : undefined;
}

/** Throws a `UserError` that names the file, the line and the cause. */
export function read_sections(file: string): Section[] {
  return parse_sections(read_text(file), show_path(file));
}

export function parse_sections(text: string, file_name: string): Section[] {
  return new Parser(text, file_name).sections();
}

function unquote(token: string): string {
  const unescape = (_escape: string, short?: string, long?: string, letter?: string): string =>
    letter === undefined ? String.fromCodePoint(parseInt(short ?? long!, 16)) : (ESCAPED_LETTERS[letter] ?? letter);
  return token.slice(token.indexOf('"') + 1, -1).replace(ESCAPE, unescape);
}

class Parser {
  private offset = 0;

  constructor(
    private readonly text: string,
    private readonly file_name: string,
  ) {
    this.advance(0);
  }

  sections(): Section[] {
    const sections: Section[] = [];
    while (!this.is_at_end()) {
      this.expect('[');
      const section: Section = { tag: this.take(WORD) ?? this.fail('a tag'), attributes: {}, properties: {} };
      while (!this.accept(']')) section.attributes[this.take(WORD) ?? this.fail('"]"')] = this.assigned_value();
      while (!this.is_at_end() && this.text[this.offset] !== '[') {
        const quoted = this.take(STRING);
        const name = quoted === undefined ? (this.take(PROPERTY_NAME) ?? this.fail('a property')) : unquote(quoted);
        section.properties[name] = this.assigned_value();
      }
      sections.push(section);
    }
    return sections;
  }

  private assigned_value(): Value {
    this.expect('=');
    return this.value(1);
  }

  /** `is_type` lets a bare name stand, as in `Array[String]`. */
  private value(depth: number, is_type: boolean = false): Value {
    if (depth > MAX_DEPTH) this.fail(`a value nested at most ${MAX_DEPTH} deep`);
    if (this.accept('[')) return this.values_until(']', depth);
    if (this.accept('{')) return { type: 'Dictionary', args: this.values_until('}', depth) };
    const quoted = this.take(STRING);
    if (quoted !== undefined) return unquote(quoted);
    const number = this.take(NUMBER);
    if (number !== undefined) return Number(number);
    const colour = this.take(HEX_COLOUR);
    if (colour !== undefined) return { type: 'Color', args: [colour] };

    const start = this.offset;
    const type = this.take(WORD) ?? this.fail('a value');
    if (CONSTANTS.has(type)) return CONSTANTS.get(type)!;
    if (/^(Array|Dictionary)$/.test(type) && this.accept('[')) this.values_until(']', depth, true);
    if (this.accept('(')) return { type, args: this.values_until(')', depth, type === 'Object') };
    if (is_type) return type;
    this.offset = start;
    return this.fail('a value');
  }

  private values_until(closer: string, depth: number, has_types: boolean = false): Value[] {
    const values: Value[] = [];
    while (!this.accept(closer)) {
      values.push(this.value(depth + 1, has_types));
      if (!this.accept(',') && !this.accept(':') && this.text[this.offset] !== closer) this.fail(`"," or "${closer}"`);
    }
    return values;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const token = pattern.exec(this.text)?.[0];
    if (token !== undefined) this.advance(token.length);
    return token;
  }

  private accept(mark: string): boolean {
    const is_next = this.text[this.offset] === mark;
    if (is_next) this.advance(1);
    return is_next;
  }

  private expect(mark: string): void {
    if (!this.accept(mark)) this.fail(`"${mark}"`);
  }

  /** Also passes over the spaces and comments that follow. */
  private advance(length: number): void {
    GAP.lastIndex = this.offset + length;
    GAP.test(this.text);
    this.offset = GAP.lastIndex;
  }

  private is_at_end(): boolean {
    return this.offset === this.text.length;
  }

  private fail(wanted: string): never {
    const line = this.text.slice(0, this.offset).split('\n').length;
    const [rest] = this.text.slice(this.offset, this.offset + 30).split('\n');
    // A no-break space would look like the space that was meant.
    const found = this.is_at_end() ? 'the end of the file' : JSON.stringify(rest).replaceAll('\u00A0', '\\u00a0');
    throw new UserError(`${this.file_name}: line ${line}: expected ${wanted}, but found ${found}`);
  }
}
