// In engine code, `split` gave a PackedStringArray and now gives an array.
import { ts } from 'ts-morph';
import { member, type Code } from './code.ts';
import type { Rewriter } from './rewriter.ts';
import { EQUALITY, other_operand, unwrap, wrapped } from './syntax.ts';
import { parts_of, type Types } from './types.ts';

const is_packed = (type: ts.Type): boolean => type.getSymbol()?.name === 'PackedStringArray';

/** Converts the result of a `split`, or a variable that holds one, where the old type is wanted. */
export function rewrite_split_result(node: ts.Node, out: Rewriter): Code | undefined {
  const { types } = out;
  // Looking up every name of every file would take as long as a type check.
  if (!out.place.is_engine || !node.getSourceFile().text.includes('.split(')) return undefined;
  const first = types.first_value(node);
  if (!is_split(first ? unwrap(first) : node, types)) return undefined;
  if (types.is_call_of(wrapped(node).parent, 'PackedStringArray') || !is_packed_wanted(node, types)) return undefined;
  const key = ts.isShorthandPropertyAssignment(node.parent) ? `${node.getText()}: ` : '';
  return member(`${key}PackedStringArray(${out.copy(node)})`);
}

function is_split(node: ts.Node, types: Types): boolean {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return false;
  const { name, expression } = node.expression;
  return name.text === 'split' && node.arguments.length === 1 && types.is_text(expression);
}

function is_packed_wanted(node: ts.Node, types: Types): boolean {
  const wanted = types.wanted_of(node);
  const parts = wanted ? parts_of(wanted) : [];
  if (parts.some((part) => types.checker.isArrayType(part))) return false;
  if (parts.some(is_packed)) return true;
  // Godot finds the two types unequal, as in a suite's `equal(found, expected)`.
  const { parent } = node;
  const is_argument = ts.isCallExpression(parent) && parent.expression !== node;
  const neighbours = is_argument ? parent.arguments : [other_operand(node, EQUALITY)];
  return neighbours.some((other) => other !== undefined && is_packed(types.of(other)));
}
