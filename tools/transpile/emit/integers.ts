// Godot's ints have 64 bits. In pure code, each operation where that could matter gives Node's result or reports an
// error at its line.
import { Node, SyntaxKind, type BinaryExpression, type PrefixUnaryExpression } from 'ts-morph';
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
import { INT, is_variant, MIXED } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { is_operation, is_tested, unwrap, wrapped } from '../types/nodes.ts';
import { at_level, binary, fixed, form_of, int_code, Level, make, pure_call, type Code } from './code.ts';
import { without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';

const MASKS = { low: 0, high: INT32.high };
const SHIFTS = { low: 0, high: 31 };
const BIT_LEVELS: Record<string, Level> = { '&': Level.BitAnd, '^': Level.BitXor, '|': Level.BitOr };
const SHIFT_METHODS: Record<string, string> = {
  '<<': 'shift_left',
  '>>': 'shift_right',
  '>>>': 'shift_right_unsigned',
};

const helper = (name: string, ...values: Code[]): Code => pure_call(`Js.${name}`, values.map(without_brackets), INT);
const held_by = (...values: Code[]) => (values.some(({ held }) => is_variant(held)) ? MIXED : INT);

export const is_bit_operator = (operator: string): boolean => operator in BIT_LEVELS || operator in SHIFT_METHODS;

export function checked_divisor(node: Node, code: Code, out: Emitter): Code {
  const is_risky = out.unit.is_pure && !is_foldable(node) && code.type.family === 'int' && may_be_negative_zero(node);
  return is_risky ? helper('divisor', code) : code;
}

/** A sum or a product of ints that may pass 2^53. Null for one that cannot. */
export function checked_arithmetic(
  node: BinaryExpression,
  operator: string,
  left: Code,
  right: Code,
  out: Emitter,
): Code | null {
  if (!out.unit.is_pure || is_foldable(node)) return null;
  if (operator === '+') return can_double(node) ? helper('sum', left, right) : null;
  const is_safe =
    operator !== '*' || is_within(product_bounds(bounds_of(node.getLeft()), bounds_of(node.getRight())), SAFE_INTS);
  return is_safe ? null : helper('product', left, right);
}

export const as_bits = (code: Code): Code => (code.type.family === 'float' ? helper('to_int32', code) : code);

export function emit_bits(node: BinaryExpression, operator: string, sides: Code[], out: Emitter): Code {
  const value = constant_int(node);
  if (
    value !== undefined &&
    (operator !== '<<' || sides.every(({ text }) => /^\d+$/.test(text))) &&
    (out.unit.is_pure || operator.length > 1)
  ) {
    const is_same = operator === '<<' && value === Number(sides[0].text) * 2 ** Number(sides[1].text);
    return is_same ? { ...binary(sides[0], operator, sides[1], Level.Shift, INT), form: 'fixed' } : int_code(value);
  }
  if (value !== undefined && operator === '<<') return int_code(value);
  const [left, right] = sides.map(as_bits);
  if (operator in SHIFT_METHODS) {
    const [bits, count] = [node.getLeft(), node.getRight()].map(bounds_of);
    const stays_small = operator !== '<<' || bits.high * 2 ** count.high <= INT32.high;
    const is_plain = is_within(bits, MASKS) && is_within(count, SHIFTS) && stays_small;
    const is_native = is_plain || out.unit.is_library || (!out.unit.is_pure && operator === '>>');
    return is_native
      ? binary(left, operator.slice(0, 2), right, Level.Shift, INT, held_by(left, right))
      : helper(SHIFT_METHODS[operator], left, right);
  }
  if (operator === '|' && right.text === '0') return left === sides[0] ? helper('int32', left) : left;
  return cut_to_32_bits(node, binary(left, operator, right, BIT_LEVELS[operator], INT, held_by(left, right)), out);
}

export function emit_complement(node: PrefixUnaryExpression, out: Emitter): Code {
  const value = as_bits(out.value(node.getOperand()));
  return cut_to_32_bits(
    node,
    make(`~${at_level(value, Level.BitNot)}`, INT, { level: Level.BitNot, form: form_of(value), held: held_by(value) }),
    out,
  );
}

/** The low 32 bits agree throughout, so only the outermost operation drops the others. */
function cut_to_32_bits(node: Node, code: Code, out: Emitter): Code {
  if (!out.unit.is_pure || bit_operands(wrapped(node).getParentOrThrow()).length > 0 || fits_int32(node)) return code;
  // A test of bits is common in a tick, and needs no sign, so it skips the library call.
  const is_test = is_operation(node, '&') && is_compared_with_zero(node);
  return is_test ? binary(code, '&', fixed('0xffffffff', INT), Level.BitAnd, INT, code.held) : helper('int32', code);
}

/** The operands of `&`, `|`, `^` or `~`, and none for anything else. */
function bit_operands(node: Node): Node[] {
  if (is_operation(node, '&', '&=', '|', '|=', '^', '^=')) return [node.getLeft(), node.getRight()];
  const is_not = Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.TildeToken;
  return is_not ? [node.getOperand()] : [];
}

function fits_int32(node: Node): boolean {
  const operands = bit_operands(node).map(unwrap);
  if (operands.length === 0) return type_of(node).family === 'float' || is_within(bounds_of(node), INT32);
  const is_mask = (operand: Node): boolean => fits_int32(operand) && is_within(bounds_of(operand), MASKS);
  return operands.every(fits_int32) || (is_operation(node, '&', '&=') && operands.some(is_mask));
}

function is_compared_with_zero(node: Node): boolean {
  const parent = wrapped(node).getParent();
  return is_tested(node) || (is_operation(parent, '===', '!==') && constant_int(parent.getRight()) === 0);
}
