// JavaScript has 53-bit numbers and 32-bit bitwise operators. Godot has 64-bit ints beside its floats.
import { Node, SyntaxKind, type BinaryExpression } from 'ts-morph';
import { constant_int } from '../types/constants.ts';
import { is_number } from '../types/gd_type.ts';
import { is_float_literal, type_of } from '../types/infer.ts';
import { is_operation, operator_of, unwrap } from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const MOST_DIGITS = 15;
const LARGEST_FACTOR = 2 ** 22;
const BIT_LIMIT = 2 ** 31;

const sides = (node: BinaryExpression): Node[] => [node.getLeft(), node.getRight()];

const literals: Rule = (node, unit) => {
  if (!Node.isNumericLiteral(node)) return;
  const text = node.getText();
  if (/^0(o|X|B|O)/.test(text)) {
    unit.refuse(node, `GDScript cannot read ${text}.`, 'Write it in decimal, or with 0x or 0b.');
  } else if (!is_float_literal(text) && !Number.isSafeInteger(node.getLiteralValue())) {
    unit.refuse(node, `${text} is exact in Godot and rounded on Node.`, 'Keep ints under 2^53.');
  } else if (is_float_literal(text) && (/e/i.test(text) || text.replace(/^0?\.|\.0$|\D/g, '').length > MOST_DIGITS)) {
    const remedy = `Write at most ${MOST_DIGITS} digits and no exponent, or a division such as 1.0 / 60.0.`;
    unit.refuse(node, `Godot may read ${text} as a neighbouring number.`, remedy);
  }
};

const powers_and_shifts: Rule = (node, unit) => {
  if (!is_operation(node, '**', '**=', '<<', '<<=', '>>>', '>>>=')) return;
  const operator = operator_of(node);
  if (operator.startsWith('**')) {
    return unit.refuse(node, 'Godot groups and rounds `**` differently.', 'Multiply, or use pow() outside pure code.');
  }
  const [value, count] = sides(node).map((side) => constant_int(side) ?? NaN);
  if (operator === '<<' && value >= 0 && count >= 0 && value * 2 ** count < BIT_LIMIT) return;
  unit.refuse(
    node,
    `\`${operator}\` wraps at 32 bits on Node only.`,
    'Multiply or divide by a power of two, or use a table.',
  );
};

const bit_operations: Rule = (node, unit) => {
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.TildeToken) {
    if (type_of(node.getOperand()).family === 'int' && !unwrap(node.getOperand()).getText().startsWith('~')) return;
    unit.refuse(node, '`~` truncates to 32 bits on Node only.', 'Use int() or floori().');
  }
  if (!is_operation(node, '&', '|', '^', '>>', '&=', '|=', '^=', '>>=')) return;
  const operator = operator_of(node);
  const values = sides(node).map((side) => constant_int(side) ?? NaN);
  if (sides(node).some((side) => type_of(side).family === 'float')) {
    unit.refuse(node, `Godot has no \`${operator}\` for floats.`, 'Use int() or floori() first.');
  } else if (
    values.some((value) => value >= BIT_LIMIT || value < -BIT_LIMIT) ||
    (operator.startsWith('>>') && values[1] > 31)
  ) {
    unit.refuse(
      node,
      `\`${operator}\` works on 32 bits on Node, and on 64 in Godot.`,
      'Keep masks within 31 bits, or use posmod().',
    );
  } else if (operator.startsWith('>>') && values[0] < 0) {
    unit.refuse(node, 'Godot cannot shift a negative int.', 'Use floori(value / divisor).');
  } else if (sides(node).some((side) => (operator.startsWith('&') ? '-1' : '0') === unwrap(side).getText())) {
    unit.refuse(node, 'This wraps to 32 bits on Node, and does nothing in Godot.', 'Use int() or posmod().');
  }
};

const products: Rule = (node, unit) => {
  if (!is_operation(node, '*', '*=') || sides(node).some((side) => type_of(side).family !== 'int')) return;
  const factor = (side: Node): number => {
    const inner = unwrap(side);
    const parts = is_operation(inner, '*') ? sides(inner).map(factor) : [1];
    return Math.abs(constant_int(side) ?? parts.reduce((product, part) => product * part));
  };
  const is_fixed = sides(node).every((side) => constant_int(side) !== undefined);
  if (factor(node.getLeft()) * factor(node.getRight()) <= (is_fixed ? Number.MAX_SAFE_INTEGER : LARGEST_FACTOR)) return;
  unit.refuse(
    node,
    'This product can pass 2^53, where Node rounds and Godot does not.',
    'Keep int factors under 2^22, or multiply floats.',
  );
};

const remainders: Rule = (node, unit) => {
  if (!is_operation(node, '%', '%=') || type_of(node.getLeft()).family !== 'int') return;
  if (constant_int(node.getRight()) !== 0) return;
  unit.refuse(node, 'Godot refuses a remainder by a constant 0, even where it never runs.', 'Use another divisor.');
};

const int_updates: Rule = (node, unit) => {
  if (!is_operation(node, '+=', '-=', '*=', '/=', '%=') || type_of(node.getLeft()).family !== 'int') return;
  if (operator_of(node) !== '/=' && type_of(node.getRight()).family !== 'float') return;
  const cause = `${node.getLeft().getText()} is an int, so Godot would drop the fraction that Node keeps.`;
  unit.refuse(node, cause, 'Declare it as a float, or assign it int(...) of the result.');
};

const coercions: Rule = (node, unit) => {
  if (
    Node.isPrefixUnaryExpression(node) &&
    [SyntaxKind.PlusToken, SyntaxKind.MinusToken].includes(node.getOperatorToken())
  ) {
    const { family } = type_of(node.getOperand());
    if (family === 'int' || family === 'float' || node.getOperand().getType().isAny()) return;
    unit.refuse(
      node,
      'Only JavaScript turns this into a number.',
      'Use to_int(), a ternary, or gd.ops.minus() for a vector.',
    );
  }
  if (!is_operation(node, '<', '<=', '>', '>=') || sides(node).some((side) => side.getType().isAny())) return;
  const types = sides(node).map(type_of);
  if (types.every(is_number) || types.every((type) => type.family === 'string')) return;
  unit.refuse(node, 'Only numbers and texts have the same order on both runtimes.', 'Compare one of their fields.');
};

export const NUMBER_RULES = [literals, powers_and_shifts, bit_operations, products, remainders, int_updates, coercions];
