import type { Node } from 'ts-morph';
import type { Unit } from '../unit.ts';

/** What a rewrite needs of the transpiler. */
export interface Emitter {
  unit: Unit;
  /** An expression's GDScript, rewrites included. */
  emit(node: Node): string;
  /** The same for a condition's value, before it is made a test. */
  value(node: Node): string;
  /** The transpiler's own GDScript for a node, with rewrites only inside it. */
  stock(node: Node): string;
  /** Stands in for a lambda's body, which is written when its line is. */
  block(body: Node): string;
}

/** Starts a line of output and says which source line it came from, until `lay_out` takes the mark off. */
export function line_mark(line: number): string {
  return `\uE000${line}\uE001`;
}

export const LINE_MARKS = /\uE000(\d+)\uE001/g;

/** Godot reads a lambda's block by its indentation, so the lines round one are never broken. */
export function holds_block(text: string): boolean {
  return text.includes('\0');
}

export function starts_line(node: Node): boolean {
  return node.getSourceFile().getFullText().slice(node.getPos(), node.getStart()).includes('\n');
}

/** A bracketed list that breaks where the source does. */
export function list(open: string, items: { node: Node; text: string }[], close: string): string {
  const is_broken = items.some(({ node }) => starts_line(node)) && !items.some(({ text }) => holds_block(text));
  if (!is_broken) return `${open}${items.map(({ text }) => text).join(', ')}${close}`;
  const parts = items.map(({ node, text }, index) => {
    const gap = index === 0 || starts_line(node) ? `\n\t${line_mark(node.getStartLineNumber())}` : ' ';
    return `${gap}${text.replaceAll('\n', '\n\t')},`;
  });
  return `${open}${parts.join('')}\n${close}`;
}

export function quote(text: string): string {
  const escape = (letter: string): string => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(text).replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069\uE000\uE001]/g, escape);
}
