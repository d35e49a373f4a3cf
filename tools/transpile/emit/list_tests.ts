// Comparisons of an array's length or item that GDScript can write with no call of the library.
import { Node, ts, type BinaryExpression } from 'ts-morph';
import { bounds_of } from '../types/bounds.ts';
import { BOOL, INT, is_number } from '../types/gd_type.ts';
import { may_be_absent, type_of } from '../types/infer.ts';
import { declaration_of, is_accessor, is_operation, operator_of, unwrap } from '../types/nodes.ts';
import { binary, call, compare, form_of, int_code, Level, negate, type Code } from './code.ts';
import { receiver } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { subscript } from './lookups.ts';

/** `list.length === 0` and its opposites, as GDScript has them. Null for any other comparison. */
export function emit_emptiness(node: BinaryExpression, out: Emitter): Code | null {
  const size = node.getLeft();
  if (!is_operation(node, '===', '!==', '>') || node.getRight().getText() !== '0') return null;
  if (!Node.isPropertyAccessExpression(size) || size.getName() !== 'length' || type_of(size).nullish) return null;
  if (!type_of(size.getExpression()).element || out.known.has(size)) return null;
  const list = out.value(size.getExpression());
  const is_empty = { ...call(`${receiver(list, 'Array')}.is_empty`, [], BOOL), form: form_of(list) };
  return operator_of(node) === '===' ? is_empty : negate(is_empty);
}

/** A literal, a variable or a chain of fields, which can be read twice or not at all. */
function is_simple(value: Node): boolean {
  const node = unwrap(value);
  if (!Node.isPropertyAccessExpression(node))
    return Node.isIdentifier(node) || Node.isLiteralExpression(node) || Node.isThisExpression(node);
  const is_plain = !ts.isOptionalChain(node.compilerNode) && !is_accessor(declaration_of(node));
  return is_plain && type_of(node.getExpression()).family !== 'duck' && is_simple(node.getExpression());
}

/** `list[index] === other`, which is false for an index outside the list. Null for any other comparison. */
export function emit_item_test(node: BinaryExpression, out: Emitter): Code | null {
  const [item, other] = [node.getLeft(), node.getRight()];
  if (!Node.isElementAccessExpression(item) || ts.isOptionalChain(item.compilerNode) || !out.unit.is_pure) return null;
  const [list, index] = [item.getExpression(), item.getArgumentExpressionOrThrow()];
  const [{ element, parts }, position, wanted] = [list, index, other].map(type_of);
  if (!element || parts || element.nullish || position.nullish || wanted.nullish || position.family !== 'int')
    return null;
  const is_equality = is_operation(node, '===', '!==');
  const is_alike =
    (is_number(element) && is_number(wanted)) ||
    (is_equality && element.family === 'string' && wanted.family === 'string');
  if (!is_alike || !may_be_absent(item) || ![list, index, other].every(is_simple)) return null;

  const [holder, key, value] = [list, index, other].map((part) => out.value(part));
  const size = { ...call(`${receiver(holder, 'Array')}.size`, [], INT), form: form_of(holder) };
  const tests = [
    ...(bounds_of(index).low < 0 ? [compare(key, '>=', int_code(0))] : []),
    compare(key, '<', size),
    compare(subscript(holder, key, element), is_equality ? '==' : operator_of(node), value),
  ];
  const holds = tests.reduce((all, test) => binary(all, 'and', test, Level.And, BOOL));
  return operator_of(node) === '!==' ? negate(holds) : holds;
}
