// Godot's ints have 64 bits, and its negative indexes count from the end. In pure code, each operation where that could
// matter gives Node's result or reports an error at its line.
import { Node, SyntaxKind, type BinaryExpression, type ElementAccessExpression } from 'ts-morph';
import { library_call } from '../library.ts';
import {
  bounds_of,
  can_double,
  INT32,
  is_within,
  may_be_negative_zero,
  product_bounds,
  SAFE_INTS,
} from '../types/bounds.ts';
import { constant_int, is_foldable } from '../types/constants.ts';
import { type_of } from '../types/infer.ts';
import { is_assignment, is_operation, is_tested, operator_of, unwrap, wrapped } from '../types/nodes.ts';
import { is_inert } from '../types/inert.ts';
import { read_target } from './conversions.ts';
import type { Emitter } from './emitter.ts';

const METHODS: Record<string, string> = { '+': 'sum', '*': 'product', '>>': 'shift_right' };
const MASKS = { low: 0, high: INT32.high };
const SHIFTS = { low: 0, high: 31 };

/** The guard has judged constants already. */
const needs_checks = (node: Node, out: Emitter): boolean => out.unit.is_pure && !is_foldable(node);

export function emit_index(node: ElementAccessExpression, out: Emitter): string {
  const index = node.getArgumentExpressionOrThrow();
  const text = out.emit(index);
  if (!out.unit.is_pure || !type_of(node.getExpression()).element || bounds_of(index).low >= 0) return text;
  // It is -1 only for an empty list, which has no item to count back to.
  if (index.getText() === `${node.getExpression().getText()}.size() - 1`) return text;
  const checked = library_call('index', text);
  // A call costs several times what the test does.
  return /^[\w.]+$/.test(text) && is_inert(index) ? `${text} if ${text} >= 0 else ${checked}` : checked;
}

export function emit_divisor(node: BinaryExpression, text: string, out: Emitter): string {
  const divisor = node.getRight();
  const is_risky = needs_checks(divisor, out) && type_of(divisor).family === 'int' && may_be_negative_zero(divisor);
  return is_risky ? library_call('divisor', text) : text;
}

/** Whether a sum, a product or a bit operation is written as a call of the library. */
export function is_checked(node: Node, out: Emitter): boolean {
  if (is_operation(node, '+', '+=')) return needs_checks(node, out) && can_double(node);
  const operands = is_operation(node, '*', '*=', '>>', '>>=') ? [node.getLeft(), node.getRight()] : bit_operands(node);
  if (operands.length === 0 || !needs_checks(node, out)) return false;
  if (operands.some((operand) => type_of(operand).family !== 'int')) return false;
  if (is_operation(node, '*', '*='))
    return !is_within(product_bounds(bounds_of(operands[0]), bounds_of(operands[1])), SAFE_INTS);
  if (is_operation(node, '>>', '>>='))
    return !is_within(bounds_of(operands[0]), MASKS) || !is_within(bounds_of(operands[1]), SHIFTS);
  // The low 32 bits agree throughout, so only the outermost operation drops the others.
  return bit_operands(wrapped(node).getParentOrThrow()).length === 0 && !fits_int32(node);
}

/** The operands of `&`, `|`, `^` or `~`, and none for anything else. */
function bit_operands(node: Node): Node[] {
  if (is_operation(node, '&', '&=', '|', '|=', '^', '^=')) return [node.getLeft(), node.getRight()];
  const is_not = Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.TildeToken;
  return is_not ? [node.getOperand()] : [];
}

function fits_int32(node: Node): boolean {
  const operands = bit_operands(node).map(unwrap);
  if (operands.length === 0) return is_within(bounds_of(node), INT32);
  const is_mask = (operand: Node): boolean => fits_int32(operand) && is_within(bounds_of(operand), MASKS);
  return operands.every(fits_int32) || (is_operation(node, '&', '&=') && operands.some(is_mask));
}

/** For a node that `is_checked`. */
export function emit_checked(node: Node, out: Emitter): string {
  if (!Node.isBinaryExpression(node)) return library_call('int32', out.stock(node));
  const operator = operator_of(node).replace('=', '');
  const value = checked_operation(operator, node, out);
  return is_assignment(node) ? `${out.emit(node.getLeft())} = ${value}` : value;
}

function checked_operation(operator: string, node: BinaryExpression, out: Emitter): string {
  const operand = (side: Node): string => out.emit(operator in METHODS ? unwrap(side) : side);
  const is_update = operator !== operator_of(node);
  const left = is_update ? read_target(node, out) : operand(node.getLeft());
  const right = operand(node.getRight());
  if (operator in METHODS) return library_call(METHODS[operator], left, right);
  const is_loose =
    is_update && (Node.isBinaryExpression(node.getRight()) || Node.isConditionalExpression(node.getRight()));
  const text = `${left} ${operator} ${is_loose ? `(${right})` : right}`;
  // A test of bits is common in a tick, and needs no sign, so it is spared the call.
  return operator === '&' && is_compared_with_zero(node) ? `(${text} & 0xffffffff)` : library_call('int32', text);
}

function is_compared_with_zero(node: Node): boolean {
  const parent = wrapped(node).getParent();
  return is_tested(node) || (is_operation(parent, '===', '!==') && constant_int(parent.getRight()) === 0);
}
