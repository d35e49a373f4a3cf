// JSON as its author spelt it. Parsing and printing it again would round long numbers, and drop or reorder fields.
import { applyEdits, createScanner, parseTree, type Edit, type Node } from 'jsonc-parser';
import { Words } from '../../ts-src/core/words.ts';

export type { Node };

export interface SourceField {
  name: string;
  value: Node;
}

const INDENT = '  ';

/** `text` must be valid JSON. */
export const parse_source = (text: string): Node => parseTree(text, [], { allowTrailingComma: true })!;

/** Whether its lists and objects go deeper than `limit`. It stops there, so any text is safe. */
export function is_nested_beyond(text: string, limit: number): boolean {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (depth <= limit && scanner.getPosition() < text.length) {
    scanner.scan();
    const mark = text[scanner.getTokenOffset()];
    if (mark === '[' || mark === '{') depth += 1;
    if (mark === ']' || mark === '}') depth -= 1;
  }
  return depth > limit;
}

export function fields_of(node: Node): SourceField[] {
  if (node.type !== 'object') return [];
  return node.children!.map(({ children }) => ({ name: children![0].value, value: children![1] }));
}

/** Found as the game finds it: letter case and stray spaces do not matter. */
export function find_field(node: Node | undefined, name: string): Node | undefined {
  return node && fields_of(node).find((field) => Words.plain(field.name) === name)?.value;
}

/** Merges `changes` into the text: an object field by field, and a list onto the end of a list. The rest stays as it is. */
export function merge_into(text: string, changes: object): string {
  return applyEdits(text, merge(text, parse_source(text), changes, ''));
}

function merge(text: string, node: Node, change: unknown, indent: string): Edit[] {
  const last = node.children?.at(-1);
  if (last === undefined) return [{ offset: node.offset, length: node.length, content: print(change, indent) }];
  const before_last = text.slice(text.lastIndexOf('\n', last.offset) + 1, last.offset);
  const inner = before_last.trim() === '' ? before_last : indent + INDENT;
  const append = (lines: string[]): Edit => ({
    offset: last.offset + last.length,
    length: 0,
    content: lines.map((line) => `,\n${inner}${line}`).join(''),
  });
  if (Array.isArray(change)) return [append(change.map(print_inline))];

  const edits: Edit[] = [];
  const added: string[] = [];
  for (const [name, value] of Object.entries(change as object)) {
    const found = find_field(node, name);
    if (found) edits.push(...merge(text, found, value, inner));
    else added.push(print_field(name, value, inner));
  }
  return [...edits, append(added)];
}

const print_inline = (value: unknown): string =>
  JSON.stringify(value, null, 1)
    .replace(/\n */g, ' ')
    .replace(/^\[ (.*) \]$/, '[$1]');

const print_field = (name: string, value: unknown, indent: string): string => `"${name}": ${print(value, indent)}`;

/** In the style of the other manifests: a line for each field, and one for each object in a list. */
function print(value: unknown, indent: string): string {
  if (typeof value !== 'object' || (Array.isArray(value) && typeof value[0] !== 'object')) return print_inline(value);
  const inner = indent + INDENT;
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  const lines = Array.isArray(value)
    ? value.map(print_inline)
    : Object.entries(value!).map(([name, item]) => print_field(name, item, inner));
  return `${open}\n${inner}${lines.join(`,\n${inner}`)}\n${indent}${close}`;
}
