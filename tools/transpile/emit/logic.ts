// Conditions, `&&` and `||`. GDScript calls an empty array false and NaN true, and its `and` and `or` give only booleans.
import { Node, type BinaryExpression } from 'ts-morph';
import { library_call } from '../library.ts';
import { BOOL, FLOAT, INT, NULL, type GdType } from '../types/gd_type.ts';
import { is_inert } from '../types/inert.ts';
import { is_choice, type_of } from '../types/infer.ts';
import {
  declaration_of,
  descendants,
  is_operation,
  is_tested,
  is_wrapper,
  operator_of,
  unwrap,
} from '../types/nodes.ts';
import { slot_of } from '../types/slots.ts';
import { is_record_field } from '../types/static_type.ts';
import { emit_branches } from './branches.ts';
import { holds_block, line_mark, quote, starts_line, type Emitter } from './emitter.ts';

/** These are true and false for the same values on both runtimes. */
const SAME_TRUTH = new Set(['bool', 'int', 'string', 'object', 'null']);
const ALWAYS_TRUE = new Set(['array', 'record', 'value', 'callable']);
const FALSY_VALUES: Record<string, string> = { bool: 'false', int: '0', string: '""' };

/** GDScript that is true exactly where JavaScript finds the node's value truthy. */
export function emit_test(node: Node, out: Emitter): string {
  if (Node.isParenthesizedExpression(node)) return `(${emit_test(node.getExpression(), out)})`;
  if (is_wrapper(node)) return emit_test(node.getExpression(), out);
  if (is_operation(node, '&&', '||')) return emit_boolean_logic(node, out);
  const lookup = emit_lookup(node, out);
  const text = lookup ?? out.value(node);
  const type = type_of(node);
  if (SAME_TRUTH.has(type.family)) return text;
  if (type.family === 'float' && !type.is_nullable && lookup === null) return `absf(${text}) > 0.0`;
  const is_loose = Node.isConditionalExpression(node) || Node.isAwaitExpression(node) || Node.isCallExpression(node);
  return ALWAYS_TRUE.has(type.family) && !is_loose ? `${text} != null` : library_call('is_truthy', text);
}

/** A missing entry is falsy in JavaScript and an error in Godot, so one that is tested is read as null. */
function emit_lookup(node: Node, out: Emitter): string | null {
  if (Node.isPropertyAccessExpression(node)) {
    const member = declaration_of(node);
    const is_entry = is_record_field(node) && (member === undefined || Node.isIndexSignatureDeclaration(member));
    return is_entry ? `${out.emit(node.getExpression())}.get(${quote(node.getName())})` : null;
  }
  if (!Node.isElementAccessExpression(node)) return null;
  const { family } = type_of(node.getExpression());
  if (family !== 'array' && family !== 'record') return null;
  const key = node.getArgumentExpressionOrThrow();
  const [container, index] = [node.getExpression(), key].map(out.emit);
  if (family === 'array') return library_call('item', container, index);
  return may_be_inherited(key, out) ? library_call('entry', container, index) : `${container}.get(${index})`;
}

/** Whether a record's key could name something that Node's records inherit, such as `toString`. */
export function may_be_inherited(key: Node, out: Emitter): boolean {
  if (!out.unit.is_pure || type_of(key).family !== 'string') return false;
  const type = key.getType();
  const names = (type.isUnion() ? type.getUnionTypes() : [type]).map((part) => part.getLiteralValue());
  return names.some((name) => name === undefined || String(name) in {});
}

export function emit_logic(node: BinaryExpression, out: Emitter): string {
  if (!is_choice(node)) return emit_boolean_logic(node, out);
  const [left, right] = [node.getLeft(), node.getRight()];
  const is_or = operator_of(node) === '||';
  const known = known_value(type_of(left), is_or, slot_of(unwrap(right))?.type);
  if (known === null && !is_inert(left)) return emit_lazily(node, out);
  const kept = { node: left, ...(known ?? { text: emit_kept(left, is_or, out) }) };
  const other = { node: right, text: out.emit(right) };
  const [when_true, when_false] = emit_branches(node, is_or ? [kept, other] : [other, kept]);
  return `${when_true} if ${emit_test(left, out)} else ${when_false}`;
}

/** The left side's value where it is the result, if its type leaves only one. */
function known_value(type: GdType, is_truthy: boolean, wanted?: GdType): { text: string; literal: GdType } | null {
  if (is_truthy) return type.family === 'bool' ? { text: 'true', literal: BOOL } : null;
  if (type.family === 'object' || ALWAYS_TRUE.has(type.family)) return { text: 'null', literal: NULL };
  const text = type.is_nullable ? undefined : FALSY_VALUES[type.family];
  if (text === '0' && wanted?.family === 'float') return { text: '0.0', literal: FLOAT };
  return text === undefined ? null : { text, literal: type.family === 'int' ? INT : type };
}

function emit_kept(left: Node, is_truthy: boolean, out: Emitter): string {
  return (is_truthy ? null : emit_lookup(unwrap(left), out)) ?? out.emit(left);
}

/** A left side that has effects cannot be written twice, so the library holds its value. */
function emit_lazily(node: BinaryExpression, out: Emitter): string {
  const [left, right] = [node.getLeft(), node.getRight()];
  if ([right, ...descendants(right)].some(Node.isAwaitExpression)) {
    const cause = `Godot cannot await on the right of this \`${operator_of(node)}\`.`;
    out.unit.refuse(node, cause, 'Put the left side in a local first.');
  }
  const method = operator_of(node) === '||' ? 'or_else' : 'and_then';
  return library_call(method, emit_kept(left, false, out), `func() -> Variant: return ${out.emit(right)}`);
}

/** Keeps the source's line breaks, which GDScript allows only inside brackets. */
function emit_boolean_logic(node: BinaryExpression, out: Emitter): string {
  const word = operator_of(node) === '&&' ? 'and' : 'or';
  const [left, right] = [emit_test(node.getLeft(), out), emit_test(node.getRight(), out)];
  const is_broken = starts_line(node.getRight()) && !holds_block(left + right);
  const gap = is_broken ? `\n\t\t${line_mark(node.getRight().getStartLineNumber())}` : ' ';
  const text = `${left}${gap}${word} ${right}`;
  const parent = node.getParent();
  const is_enclosed =
    (is_operation(parent, '&&', '||') && (is_tested(parent) || !is_choice(parent))) ||
    Node.isParenthesizedExpression(parent);
  return text.includes('\n') && !is_enclosed ? `(${text})` : text;
}
