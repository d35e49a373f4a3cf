// Reading past the end of an array is `undefined` in JavaScript and an error in Godot. A read that allows for it costs
// more and loses its type, so it is written only where the program can see the difference.
import { Node, ts, type ElementAccessExpression, type ForOfStatement, type ForStatement, type Type } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { expected_type } from './checker.ts';
import type { GdType } from './gd_type.ts';
import { is_in_pure_code } from './homes.ts';
import * as nodes from './nodes.ts';
import { private_calls } from './privacy.ts';

/** What is done with a value: used as it is, tested for being there, or told apart from `null` as well. */
export type Demand = 'value' | 'presence' | 'exact';

const ORDER: Demand[] = ['value', 'presence', 'exact'];
const strongest = (demands: Demand[]): Demand => ORDER[Math.max(0, ...demands.map((item) => ORDER.indexOf(item)))];

const has_part = (type: Type, flags: ts.TypeFlags): boolean =>
  (type.isUnion() ? type.getUnionTypes() : [type]).some((part) => (part.getFlags() & flags) !== 0);

export function is_nothing(node: Node): boolean {
  return /^(null|undefined|void 0)$/.test(nodes.unwrap(node).getText());
}

export const demand_of: (node: Node) => Demand = nodes.memoize((node) => {
  const outer = nodes.wrapped(node);
  const parent = outer.getParentOrThrow();
  if (nodes.is_written(outer) && !nodes.is_operation(parent, '??=', '||=', '&&=')) return 'value';
  if (nodes.is_condition(outer) || is_chain_base(outer)) return 'presence';
  if (Node.isTypeOfExpression(parent)) return 'exact';
  if (Node.isTemplateSpan(parent)) return is_in_pure_code(node) ? 'exact' : 'value';
  if (Node.isSwitchStatement(parent)) return is_in_pure_code(node) ? 'exact' : 'value';
  if (Node.isConditionalExpression(parent)) return demand_of(parent);
  if (is_result(outer) && is_in_pure_code(node)) return strongest([result_demand(outer), slot_demand(outer)]);
  const is_held =
    nodes.initializer_of(parent) === outer && Node.isVariableDeclaration(parent) && nodes.is_local(parent);
  if (is_held && Node.isIdentifier(parent.getNameNode())) return strongest([demand_on(parent), slot_demand(outer)]);
  return (Node.isBinaryExpression(parent) ? operand_demand(outer, parent) : undefined) ?? slot_demand(outer);
});

function is_chain_base(node: Node): boolean {
  const { questionDotToken, expression } = node.compilerNode.parent as ts.CallExpression;
  return questionDotToken !== undefined && expression === node.compilerNode;
}

function operand_demand(operand: Node, parent: Node): Demand | undefined {
  if (!Node.isBinaryExpression(parent)) return undefined;
  const is_left = parent.getLeft() === operand;
  const other = is_left ? parent.getRight() : parent.getLeft();
  switch (nodes.operator_of(parent)) {
    case '??':
    case '||':
      return is_left ? 'presence' : demand_of(parent);
    case '&&':
      return is_left ? strongest(['presence', demand_of(parent)]) : demand_of(parent);
    case '??=':
    case '||=':
    case '&&=':
      return is_left ? 'presence' : undefined;
    case '==':
    case '!=':
    case '===':
    case '!==':
      if (is_nothing(other)) return nodes.operator_of(parent).length === 2 ? 'presence' : 'exact';
      if (!is_in_pure_code(parent)) return undefined;
      return Node.isLiteralExpression(other) || Node.isEnumMember(nodes.declaration_of(other)) ? 'presence' : 'exact';
    case '<':
    case '<=':
    case '>':
    case '>=':
      if (!is_in_pure_code(parent)) return 'value';
      return Node.isElementAccessExpression(nodes.unwrap(operand)) || has_part(other.getType(), ts.TypeFlags.StringLike)
        ? 'exact'
        : 'value';
    case '+':
    case '+=':
      return is_in_pure_code(parent) && has_part(other.getType(), ts.TypeFlags.StringLike) ? 'exact' : 'value';
    case '=': {
      const target = Node.isIdentifier(other) ? nodes.declaration_of(other) : undefined;
      return nodes.is_local(target) ? strongest([demand_on(target), slot_demand(operand)]) : undefined;
    }
    default:
      return undefined;
  }
}

function slot_demand(value: Node): Demand {
  const own = value.getType();
  if (has_part(own, ts.TypeFlags.Null) && has_part(own, ts.TypeFlags.Undefined)) return 'exact';
  if (!may_be_missing(nodes.unwrap(value))) return 'value';
  const expected = expected_type(value);
  if (expected === undefined) return is_result(value) && nodes.ends_chain(value) ? 'exact' : 'value';
  if (has_part(expected, ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return is_in_pure_code(value) ? 'exact' : 'value';
  if (!has_part(expected, ts.TypeFlags.Undefined) || is_engine_argument(value)) return 'value';
  return has_part(expected, ts.TypeFlags.Null) ? 'exact' : 'presence';
}

const may_be_missing = (node: Node): boolean =>
  nodes.is_access(node) ||
  Node.isIdentifier(node) ||
  Node.isConditionalExpression(node) ||
  Node.isBinaryExpression(node) ||
  Node.isCallExpression(node);

const is_result = (value: Node): boolean =>
  Node.isReturnStatement(value.getParent()) || Node.isArrowFunction(value.getParent());

function is_engine_argument(value: Node): boolean {
  const call = value.getParent();
  return Node.isCallExpression(call) && is_engine_declaration(nodes.declaration_of(call.getExpression()));
}

const in_progress = new Set<Node>();

/** The highest demand on the result of the function that returns this value. */
function result_demand(value: Node): Demand {
  const owner = value.getFirstAncestorOrThrow(nodes.is_function);
  if (in_progress.has(owner)) return 'value';
  in_progress.add(owner);
  try {
    return strongest(private_calls(owner).map(demand_of));
  } finally {
    in_progress.delete(owner);
  }
}

/** The highest demand on a variable in its own file. */
export function demand_on(local: nodes.Named): Demand {
  if (in_progress.has(local)) return 'value';
  in_progress.add(local);
  try {
    return strongest(nodes.references_to(local).map(demand_of));
  } finally {
    in_progress.delete(local);
  }
}

/** The type of something that is stored as `stored`, and may not be there. */
export function or_missing(stored: GdType, demand: Demand): GdType {
  const with_null = demand === 'presence' ? 'merged' : 'both';
  return { ...stored, nullish: stored.nullish === 'null' ? with_null : (stored.nullish ?? 'undefined') };
}

/** Whether an index is plainly inside its array, as the counter of a loop over it is. */
export function is_in_range(access: ElementAccessExpression): boolean {
  const length = `${access.getExpression().getText()}.length`;
  const index = nodes.unwrap(access.getArgumentExpressionOrThrow());
  const counter = Node.isIdentifier(index) ? nodes.declaration_of(index) : undefined;
  const loop = counter?.getParent()?.getParent();
  if (!nodes.is_local(counter) || !(Node.isForOfStatement(loop) || Node.isForStatement(loop))) return false;
  const is_changed = nodes
    .references_to(counter)
    .some((use) => nodes.is_written(use) && nodes.encloses(loop.getStatement(), use));
  return !is_changed && counts_up_to(loop, counter, length);
}

function counts_up_to(loop: ForOfStatement | ForStatement, counter: nodes.Named, length: string): boolean {
  if (Node.isForOfStatement(loop)) return loop.getExpression().getText() === `range(${length})`;
  return (
    Node.isNumericLiteral(nodes.initializer_of(counter)) &&
    loop.getCondition()?.getText() === `${counter.getName()} < ${length}` &&
    nodes.step_of(loop.getIncrementor()) === '+='
  );
}
