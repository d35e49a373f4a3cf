// The one reader on Node of Godot's text format for scenes and resources, `.tscn` and `.tres`.
import { UserError } from '../cli/errors.ts';
import { show_path } from '../paths.ts';
import { read_text } from '../text_file.ts';
import { parse_syntax, type SyntaxTree } from './syntax_tree.ts';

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

/** The grammar also takes numbers that Godot does not, such as `0x10` and `1-2`. */
const NUMBER = /^-?\d+\.?\d*(?:e[+-]?\d+)?$/i;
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
/** How much of a line an error shows on each side of the fault. */
const SHOWN_LETTERS = 40;

/** The arguments of a value of this type. */
export function args_of(value: Value | undefined, type: string): Value[] | undefined {
  return typeof value === 'object' && value !== null && 'type' in value && value.type === type ? value.args : undefined;
}

/** Throws a `UserError` that names the file, the line and the cause. */
export function read_sections(file: string): Section[] {
  return parse_sections(read_text(file), show_path(file));
}

export function parse_sections(text: string, file_name: string): Section[] {
  return new SectionReader(text, file_name).sections();
}

function unquote(token: string): string {
  const unescape = (_escape: string, short?: string, long?: string, letter?: string): string =>
    letter === undefined ? String.fromCodePoint(parseInt(short ?? long!, 16)) : (ESCAPED_LETTERS[letter] ?? letter);
  return token.slice(token.indexOf('"') + 1, -1).replace(ESCAPE, unescape);
}

class SectionReader {
  constructor(
    private readonly text: string,
    private readonly file_name: string,
  ) {}

  sections(): Section[] {
    const tree = parse_syntax(this.text);
    if ('offset' in tree) this.refuse(tree.offset, tree.missing ? `"${tree.missing}" is missing` : 'bad syntax');
    return tree.children.map((node) => this.section(node));
  }

  private section(node: SyntaxTree): Section {
    if (node.type !== 'section') this.refuse(node.start, 'a property before the first section');
    const [tag, ...entries] = node.children;
    const section: Section = { tag: this.text_of(tag), attributes: {}, properties: {} };
    for (const {
      type,
      children: [key, value],
    } of entries) {
      const name = this.text_of(key);
      const table = type === 'attribute' ? section.attributes : section.properties;
      table[name.startsWith('"') ? unquote(name) : name] = this.value(value, 1);
    }
    return section;
  }

  /** `is_type` allows a bare name, as in `Object(InputEventKey, ...)`. */
  private value(node: SyntaxTree, depth: number, is_type = false): Value {
    if (depth > MAX_DEPTH) this.refuse(node.start, `a value nested more than ${MAX_DEPTH} deep`);
    const items = (list: SyntaxTree, has_types = false): Value[] =>
      list.children
        .flatMap((item) => (item.type === 'pair' ? item.children : item))
        .map((item) => this.value(item, depth + 1, has_types));
    if (node.type === 'array') return items(node);
    if (node.type === 'dictionary') return { type: 'Dictionary', args: items(node) };
    if (node.type === 'constructor') {
      const type = this.text_of(node.children[0]);
      return { type, args: items(node.children.at(-1)!, type === 'Object') };
    }
    const token = this.text_of(node);
    if (node.type === 'string') return unquote(token);
    if (NUMBER.test(token)) return Number(token);
    if (token.startsWith('#')) return { type: 'Color', args: [token] };
    if (CONSTANTS.has(token)) return CONSTANTS.get(token)!;
    return is_type ? token : this.refuse(node.start, `${token.slice(0, SHOWN_LETTERS)} is not a value`);
  }

  private text_of({ start, end }: SyntaxTree): string {
    return this.text.slice(start, end);
  }

  private refuse(offset: number, cause: string): never {
    const lines = this.text.slice(0, offset).split('\n');
    const [rest] = this.text.slice(offset, offset + SHOWN_LETTERS).split('\n');
    // A no-break space would look like the space that was meant.
    const shown = JSON.stringify(lines.at(-1)!.slice(-SHOWN_LETTERS) + rest).replaceAll('\u00A0', '\\u00a0');
    throw new UserError(`${this.file_name}: line ${lines.length}: ${cause}, in ${shown}`);
  }
}
