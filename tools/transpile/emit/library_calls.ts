// Calls of Godot's own library that would not do what their typings, or their twins on Node, do.
import { Node, type CallExpression } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { LIBRARY_SOURCE, library_call } from '../library.ts';
import { bounds_of } from '../types/bounds.ts';
import { is_inert } from '../types/inert.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, method_call, unwrap } from '../types/nodes.ts';
import type { Emitter } from './emitter.ts';
import { emit_test } from './logic.ts';

/** Godot's own skip items, never end or crash when the callback changes the array. */
const WALKS = new Set(['filter', 'map', 'any', 'all', 'find_custom', 'sort_custom']);
/** JavaScript has no twin of these, so they search a copy. */
const SEARCHES = new Set(['rfind_custom', 'bsearch_custom']);

/** Null for a call that can stay as it is. */
export function emit_library_call(call: CallExpression, out: Emitter): string | null {
  if (out.unit.source === LIBRARY_SOURCE || !is_engine_declaration(declaration_of(call.getExpression()))) return null;
  const method = method_call(call);
  if (method === null) return emit_conversion(call, out);
  if (type_of(method.receiver).family !== 'array') return null;
  const { name, receiver } = method;
  const values = call.getArguments();
  const replaced = (by: string): string => library_call(by, ...[receiver, ...values].map(out.emit));
  if (name === 'reduce') return replaced(values.length > 1 ? name : 'reduce_from_first');
  if (name === 'slice') return values.length === 2 && may_be_reversed(receiver, values) ? replaced(name) : null;
  if ((!WALKS.has(name) && !SEARCHES.has(name)) || !values.some(may_change_arrays)) return null;
  if (WALKS.has(name)) return replaced(name);
  return `${out.emit(receiver)}.duplicate().${name}(${values.map(out.emit).join(', ')})`;
}

function may_change_arrays(value: Node): boolean {
  return type_of(value).family === 'callable' && !(Node.isArrowFunction(unwrap(value)) && is_inert(value));
}

function may_be_reversed(list: Node, ends: Node[]): boolean {
  if (ends[1].getText() === `${list.getText()}.size()`) return false;
  const [begin, end] = ends.map(bounds_of);
  return begin.low < 0 || (begin.high > 0 && begin.high > end.low);
}

/** The typings let these take anything, and Godot does not. */
function emit_conversion(call: CallExpression, out: Emitter): string | null {
  const name = call.getExpression().getText();
  const [value] = call.getArguments();
  if (value === undefined) return name === 'str' ? '""' : null;
  if (name === 'String') return type_of(value).family === 'string' ? null : `str(${out.emit(value)})`;
  if (name !== 'bool') return null;
  const type = type_of(value);
  const is_plain = (type.family === 'bool' || type.family === 'int') && !type.is_nullable;
  return is_plain ? null : `(true if (${emit_test(unwrap(value), out)}) else false)`;
}
