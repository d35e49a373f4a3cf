// `7 / 2` is 3 in GDScript, `%` takes only ints, and `+` joins no text to a number.
import type { BinaryExpression } from 'ts-morph';
import { constant_int } from '../types/constants.ts';
import { FLOAT, INT, is_variant, MIXED, NUMBER, type GdType } from '../types/gd_type.ts';
import { operation_type } from '../types/infer.ts';
import { binary, Level, pure_call, type Code } from './code.ts';
import { as_float, is_sure_float, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { checked_arithmetic, checked_divisor, emit_bits, is_bit_operator } from './integers.ts';
import { as_text, concatenate } from './text.ts';

function held_by(left: Code, right: Code): GdType {
  if (is_variant(left.held) || is_variant(right.held)) return MIXED;
  return is_sure_float(left) || is_sure_float(right) ? FLOAT : INT;
}

export function plain_arithmetic(left: Code, operator: string, right: Code, type: GdType): Code {
  return binary(left, operator, right, /[-+]/.test(operator) ? Level.Sum : Level.Product, type, held_by(left, right));
}

/** Godot uses float arithmetic only if an operand is typed as a float. */
function in_floats(left: Code, operator: string, right: Code, type: GdType): Code {
  if (is_sure_float(left) || is_sure_float(right)) return plain_arithmetic(left, operator, right, type);
  return /^\d+$/.test(right.text)
    ? plain_arithmetic(left, operator, as_float(right), type)
    : plain_arithmetic(as_float(left), operator, right, type);
}

export function emit_power(base: Code, exponent: Code, out: Emitter): Code {
  if (out.unit.is_pure && /^\(?-?(\d+\.\d*[1-9]|\d+(\.0)? \/ [\d.]+)\)?$/.test(exponent.text)) {
    out.refuse(
      'A power with a fraction differs in its last bit between runtimes.',
      'Use Math.sqrt(), a whole exponent, or a table.',
    );
  }
  return pure_call(
    !out.unit.is_pure || exponent.text === '2' ? 'pow' : 'JsNumber.power',
    [base, exponent].map(without_brackets),
    NUMBER,
  );
}

/** `node` may be a `+=` or its like, whose `operator` is then `+`. */
export function emit_arithmetic(node: BinaryExpression, operator: string, left: Code, right: Code, out: Emitter): Code {
  if (is_bit_operator(operator)) return emit_bits(node, operator, [left, right], out);
  const type = operation_type(node, operator);
  if (type.family === 'string') return concatenate(as_text(left, out), as_text(right, out));
  if (operator === '**') return emit_power(left, right, out);
  if (operator === '/') return in_floats(left, operator, checked_divisor(node.getRight(), right, out), type);
  if (operator === '%' && type.family === 'float') return pure_call('fmod', [left, right].map(without_brackets), type);
  if (operator === '%' && constant_int(node.getRight()) === 0) {
    out.refuse('Godot refuses a remainder by a constant 0, even where it never runs.', 'Use another divisor.');
  }
  if (type.family === 'int')
    return checked_arithmetic(node, operator, left, right, out) ?? plain_arithmetic(left, operator, right, type);
  const is_untyped = [left, right].some((side) => side.type.family === 'variant');
  return operator === '*' && type.is_plain && !is_untyped
    ? in_floats(left, operator, right, type)
    : plain_arithmetic(left, operator, right, type);
}
