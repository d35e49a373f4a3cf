// Finds the rule for a call of one of Godot's methods of an array or a text.
import { ts } from 'ts-morph';
import { ARRAY_RULES } from './array_methods.ts';
import type { Code } from './code.ts';
import type { Rewriter } from './rewriter.ts';
import { TEXT_RULES } from './text_methods.ts';
import { is_open } from './types.ts';

/** Many other types have these, so a call of one on a value of no known type is not worth a warning. */
const COMMON_NAMES = /^(clear|contains|count|has|insert|join|left)$/;

export function rewrite_method(node: ts.Node, out: Rewriter): Code | undefined {
  if (!ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return undefined;
  const callee = node.expression;
  const { expression: receiver, name } = callee;
  const key = `${name.text}/${node.arguments.length}`;
  const area = out.place.is_engine ? 'with_engine' : 'without_engine';
  const [array_rule, text_rule] = [ARRAY_RULES[area][key], TEXT_RULES[area][key]];
  if (array_rule === undefined && text_rule === undefined) return undefined;
  if (is_open(out.types.of(receiver))) {
    if (out.place.is_engine || COMMON_NAMES.test(name.text)) return undefined;
    return out.leave(node, `If ${receiver.getText()} is an array or a text, give it a type and fix again.`);
  }
  const rule = out.types.is_array(receiver) ? array_rule : out.types.is_text(receiver) ? text_rule : undefined;
  if (rule === undefined) return undefined;
  const head = out.between(callee, callee.getStart(), name.getStart());
  return rule({ node, receiver, values: node.arguments, head, out });
}
