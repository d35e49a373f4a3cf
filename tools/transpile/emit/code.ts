// An expression in GDScript, with what the rewrites need to know to build a larger one from it.
import type { Node } from 'ts-morph';
import { BOOL, INT, MIXED, NULL, STRING, UNDEFINED, type GdType } from '../types/gd_type.ts';
import { line_mark } from './lines.ts';

/** How tightly GDScript's operators bind, loosest first. */
export enum Level {
  Lambda,
  Cast,
  Ternary,
  Or,
  And,
  Not,
  In,
  Comparison,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Product,
  Sign,
  BitNot,
  Is,
  Await,
  Atom,
}

/**
 * `fixed` never changes, and `pure` can be worked out twice. Godot reads a `local` or a `member` of `self` only when it
 * uses it. A `call` can stand as a statement.
 */
export type Form = 'fixed' | 'local' | 'member' | 'pure' | 'call' | 'other';

export interface Code {
  text: string;
  level: Level;
  form: Form;
  /** The type at run time. */
  type: GdType;
  /** The type that Godot's analyser sees. The analyser has no narrowing, no generics and no typed records. */
  held: GdType;
  /** A new array, which can be copied to give it another element type. Godot types a `literal` by where it goes. */
  novelty?: 'fresh' | 'literal';
  /** What the source's own brackets hold. */
  inner?: Code;
}

export function make(text: string, type: GdType, details: Partial<Code> = {}): Code {
  return { text, level: Level.Atom, form: 'other', type, held: type, ...details };
}

export const fixed = (text: string, type: GdType): Code =>
  make(text, type, { form: 'fixed', level: text.startsWith('-') ? Level.Sign : Level.Atom });
export const int_code = (value: number): Code => fixed(String(value), INT);
export const text_code = (text: string): Code => fixed(quote(text), STRING);
export const NULL_CODE = fixed('null', NULL);
export const UNDEFINED_CODE = fixed('null', UNDEFINED);

/** `undefined`, as a value of this type has it. */
export function missing_for(type: GdType): Code {
  return type.nullish === 'both'
    ? { ...fixed('Js.UNDEFINED', { ...NULL, nullish: 'both' }), held: STRING }
    : UNDEFINED_CODE;
}

export const is_repeatable = (code: Code): boolean => code.form !== 'call' && code.form !== 'other';
export const form_of = (...parts: Code[]): Form => (parts.every(is_repeatable) ? 'pure' : 'other');

/** Its text, for a place where only operators of this level or above can stand. */
export function at_level(code: Code, level: Level): string {
  return code.level >= level ? code.text : `(${code.text})`;
}

export const atom = (code: Code): string => at_level(code, Level.Atom);

export function binary(
  left: Code,
  operator: string,
  right: Code,
  level: Level,
  type: GdType,
  held: GdType = type,
): Code {
  // GDScript would read `not a == b` and `a < b == c` in ways of its own.
  const first = at_level(left, level === Level.Comparison ? level + 1 : level);
  return make(`${first} ${operator} ${at_level(right, level + 1)}`, type, { level, held, form: form_of(left, right) });
}

export const compare = (left: Code, operator: string, right: Code): Code =>
  binary(left, operator, right, Level.Comparison, BOOL);

export function negate(test: Code): Code {
  return make(`not ${at_level(test, Level.BitOr)}`, BOOL, { level: Level.Not, form: form_of(test) });
}

export function call(callee: string, values: Code[], type: GdType, held: GdType = type): Code {
  return make(`${callee}(${values.map(({ text }) => text).join(', ')})`, type, { form: 'call', held });
}

/** A call that changes nothing. */
export function pure_call(callee: string, values: Code[], type: GdType, held: GdType = type): Code {
  return { ...call(callee, values, type, held), form: form_of(...values) };
}

/** A call whose result Godot takes for a Variant. */
export const loose_call = (callee: string, values: Code[], type: GdType): Code => call(callee, values, type, MIXED);

export function starts_line(node: Node): boolean {
  return node.getSourceFile().getFullText().slice(node.getPos(), node.getStart()).includes('\n');
}

/** A bracketed list that breaks where the source does. */
export function list(open: string, items: { node?: Node; text: string }[], close: string): string {
  if (!items.some(({ node }) => node && starts_line(node)))
    return `${open}${items.map(({ text }) => text).join(', ')}${close}`;
  const parts = items.map(({ node, text }, index) => {
    const gap = node && (index === 0 || starts_line(node)) ? `\n\t${line_mark(node.getStartLineNumber())}` : ' ';
    return `${gap}${text.replaceAll('\n', '\n\t')},`;
  });
  return `${open}${parts.join('')}\n${close}`;
}

export function quote(text: string): string {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\uE000\uE001]/g, escape);
}
