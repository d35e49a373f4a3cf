// How large an int can be, as far as its own function shows. An int that is known to be small needs no check.
import { Node, SyntaxKind, type BinaryExpression, type CallExpression, type ForStatement } from 'ts-morph';
import { is_ambient, is_standard_declaration } from '../engine.ts';
import { engine_function, standard_call } from './calls.ts';
import { constant_int } from './constants.ts';
import { type_of } from './infer.ts';
import * as nodes from './nodes.ts';
import { origin_of } from './widening.ts';

export interface Bounds {
  low: number;
  high: number;
}

const between = (low: number, high: number): Bounds => ({ low, high });
const spanning = (values: number[]): Bounds => between(Math.min(...values), Math.max(...values));
const union = (all: Bounds[]): Bounds => spanning(all.flatMap(({ low, high }) => [low, high]));
const magnitude = ({ low, high }: Bounds): number => Math.max(-low, high);

export const SAFE_INTS = between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
export const INT32 = between(-(2 ** 31), 2 ** 31 - 1);
const SIZES = between(0, INT32.high);

export const is_within = (inner: Bounds, outer: Bounds): boolean => inner.low >= outer.low && inner.high <= outer.high;

export function product_bounds(first: Bounds, second: Bounds): Bounds {
  return spanning([first.low, first.high].flatMap((factor) => [factor * second.low, factor * second.high]));
}

/** Locals whose writes are being followed, which can lead back to themselves. */
const in_progress = new Set<Node>();

export function bounds_of(expression: Node): Bounds {
  const { low, high } = unclamped_bounds(nodes.unwrap(expression));
  return between(Math.max(low, SAFE_INTS.low), Math.min(high, SAFE_INTS.high));
}

function unclamped_bounds(node: Node): Bounds {
  if (type_of(node).family !== 'int' || type_of(node).nullish) return SAFE_INTS;
  const fixed = constant_int(node);
  if (fixed !== undefined) return between(fixed, fixed);
  if (Node.isConditionalExpression(node)) return union([node.getWhenTrue(), node.getWhenFalse()].map(bounds_of));
  if (Node.isBinaryExpression(node)) return operation_bounds(node, nodes.operator_of(node));
  if (Node.isCallExpression(node)) return call_bounds(node);
  if (Node.isPrefixUnaryExpression(node) && !nodes.step_of(node)) {
    const operand = bounds_of(node.getOperand());
    if (node.getOperatorToken() === SyntaxKind.TildeToken) return INT32;
    return node.getOperatorToken() === SyntaxKind.MinusToken ? between(-operand.high, -operand.low) : operand;
  }
  const declaration = nodes.declaration_of(node);
  if (is_size(node)) return SIZES;
  if (Node.isEnumMember(declaration)) return spanning([Number(declaration.getValue())]);
  if (!Node.isVariableDeclaration(declaration) || !nodes.is_local(declaration)) return SAFE_INTS;
  if (in_progress.has(declaration)) return SAFE_INTS;
  in_progress.add(declaration);
  try {
    return local_bounds(declaration);
  } finally {
    in_progress.delete(declaration);
  }
}

function operation_bounds(node: BinaryExpression, operator: string): Bounds {
  const [left, right] = [node.getLeft(), node.getRight()].map(bounds_of);
  switch (operator) {
    case '+':
      return between(left.low + right.low, left.high + right.high);
    case '-':
      return between(left.low - right.high, left.high - right.low);
    case '*':
      return product_bounds(left, right);
    case '%':
      return between(left.low < 0 ? -magnitude(right) : 0, magnitude(right));
    case '&':
      return [left, right].find((side) => is_within(side, SIZES)) ? SIZES : INT32;
    case '|':
    case '^':
    case '>>':
      return is_within(union([left, right]), SIZES) ? SIZES : INT32;
    case '<<':
      return INT32;
    case '>>>':
      return between(0, 2 ** 32 - 1);
    default:
      return SAFE_INTS;
  }
}

function call_bounds(call: CallExpression): Bounds {
  const values = (): Bounds[] => call.getArguments().map(bounds_of);
  const pick = (choose: (...ends: number[]) => number): Bounds => {
    const all = values();
    return between(choose(...all.map(({ low }) => low)), choose(...all.map(({ high }) => high)));
  };
  switch (standard_call(call)?.name ?? engine_function(call)) {
    case 'indexOf':
    case 'findIndex':
      return between(-1, SIZES.high);
    case 'Math.imul':
      return INT32;
    case 'Math.sign':
      return between(-1, 1);
    case 'Math.abs':
      return between(0, magnitude(values()[0]));
    case 'Math.min':
      return pick(Math.min);
    case 'Math.max':
      return pick(Math.max);
    case 'clampi':
      return union(values().slice(1));
    case 'posmod':
      return union([between(0, 0), values()[1]]);
    default:
      return SAFE_INTS;
  }
}

function local_bounds(local: Node & { getName(): string; getInitializer(): Node | undefined }): Bounds {
  const loop = local.getParent()?.getParent();
  const counted = Node.isForStatement(loop) ? counter_bounds(local, loop) : undefined;
  if (counted) return counted;
  const initializer = local.getInitializer();
  const first = Node.isForOfStatement(loop) ? item_bounds(loop.getExpression()) : initializer && bounds_of(initializer);
  if (first === undefined) return SAFE_INTS;
  return union([first, ...writes_to(local).map((write) => written_bounds(write, first))]);
}

/** Inside its loop, a counter that only the step changes lies between its start and the limit. */
function counter_bounds(counter: nodes.Named, loop: ForStatement): Bounds | undefined {
  const [test, start, writes] = [loop.getCondition(), nodes.initializer_of(counter), writes_to(counter)];
  if (!start || writes.length !== 1 || writes[0] !== loop.getIncrementor() || !nodes.step_of(writes[0]))
    return undefined;
  const is_up = nodes.step_of(writes[0]) === '+=';
  if (
    !nodes.is_operation(test, ...(is_up ? ['<', '<='] : ['>', '>='])) ||
    nodes.declaration_of(test.getLeft()) !== counter
  )
    return undefined;
  if (nodes.references_to(counter).some((use) => nodes.encloses(test.getRight(), use))) return undefined;
  const [first, limit] = [bounds_of(start), bounds_of(test.getRight())];
  return is_up
    ? between(first.low, Math.max(first.low, limit.high))
    : between(Math.min(first.high, limit.low), first.high);
}

/** The length of an array or a text, or the size of a map or a set. */
function is_size(node: Node): boolean {
  return (
    Node.isPropertyAccessExpression(node) &&
    /^(length|size)$/.test(node.getName()) &&
    is_standard_declaration(nodes.declaration_of(node))
  );
}

function writes_to(local: Node & { getName(): string }): Node[] {
  const written = nodes.references_to(local).filter(nodes.is_written);
  return written.map((target) => nodes.wrapped(target).getParentOrThrow());
}

/** A local that only grows stays above the lowest value that it is given. */
function written_bounds(write: Node, first: Bounds): Bounds {
  if (nodes.is_operation(write, '=')) return bounds_of(write.getRight());
  const grows = nodes.is_operation(write, '+=') ? bounds_of(write.getRight()).low >= 0 : nodes.step_of(write) === '+=';
  return grows ? between(first.low, SAFE_INTS.high) : SAFE_INTS;
}

function item_bounds(list: Node): Bounds {
  if (Node.isArrayLiteralExpression(list) && list.getElements().length > 0) {
    return union(list.getElements().map(bounds_of));
  }
  if (!Node.isCallExpression(list) || engine_function(list) !== 'range') return SAFE_INTS;
  const values = list.getArguments().map(bounds_of);
  const [start, end, step = between(1, 1)] = values.length === 1 ? [between(0, 0), ...values] : values;
  if (step.low > 0) return between(start.low, Math.max(start.low, end.high - 1));
  return step.high < 0 ? between(end.low + 1, Math.max(end.low + 1, start.high)) : union([start, end]);
}

/**
 * Whether a sum of ints can feed on itself, as `n += n` and Fibonacci's numbers do: its sides are parts or results of
 * one thing, or two locals that change. Other sums take millions of steps to leave the safe range.
 */
export function can_double(sum: BinaryExpression): boolean {
  const sides = [sum.getLeft(), sum.getRight()];
  if (sides.some((side) => type_of(side).family !== 'int' || is_within(bounds_of(side), INT32))) return false;
  const [first, second] = sides.map(origin_of);
  const is_changing = (origin: Node | undefined): boolean => nodes.is_local(origin) && writes_to(origin).length > 0;
  return first !== undefined && !is_ambient(first) && (first === second || (is_changing(first) && is_changing(second)));
}

/** Node's `-n`, `n * -1` and `-n % n` can be -0, and so can an int that comes from elsewhere. */
export function may_be_negative_zero(expression: Node): boolean {
  const node = nodes.unwrap(expression);
  const { low, high } = bounds_of(node);
  if (low > 0 || high < 0 || Node.isNumericLiteral(node)) return false;
  if (nodes.is_operation(node, '+')) return [node.getLeft(), node.getRight()].every(may_be_negative_zero);
  if (nodes.is_operation(node, '-')) return may_be_negative_zero(node.getLeft());
  if (is_size(node) || /^(roundi|posmod)$/.test(engine_function(node) ?? '')) return false;
  if (Node.isCallExpression(node)) return !/^(Math\.abs|indexOf|findIndex)$/.test(standard_call(node)?.name ?? '');
  const local = nodes.declaration_of(node);
  const is_const = Node.isVariableDeclaration(local) && local.getVariableStatement()?.getDeclarationKind() === 'const';
  const value = is_const && local.getEnd() <= node.getStart() ? local.getInitializer() : undefined;
  return value === undefined || may_be_negative_zero(value);
}
