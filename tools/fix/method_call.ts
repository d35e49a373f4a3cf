// What the rules for arrays and for texts share.
import { ts } from 'ts-morph';
import { Level, member, type Code } from './code.ts';
import type { HelperModule } from './imports.ts';
import type { Rewriter } from './rewriter.ts';

export interface MethodCall {
  node: ts.CallExpression;
  receiver: ts.Expression;
  values: readonly ts.Expression[];
  /** The fixed text before the method's name, which ends with the dot. */
  head: string;
  out: Rewriter;
}

export type Rule = (call: MethodCall) => Code | undefined;
/** By the method's name and its count of arguments. */
export type Rules = Record<string, Rule | undefined>;

export function renamed(name: string): (call: MethodCall) => Code {
  return ({ node, head, out }) => member(`${head}${name}(${out.inside(node)})`);
}

/** For a rewrite that moves the receiver, which would no longer end the chain at a `?.`. */
export function unless_optional(rule: Rule): Rule {
  return (call) =>
    ts.isOptionalChain(call.node) ? call.out.leave(call.node, 'Write it without ?. and fix again.') : rule(call);
}

/** A call of a function in `core/` that takes the receiver first. */
export function helper(module: HelperModule, name: string): Rule {
  return unless_optional(({ node, receiver, values, out }) => {
    const all = [receiver, ...values].map((value) => out.text(value));
    return member(`${out.imports.name_for(module, name, node)}(${all.join(', ')})`);
  });
}

export function has_no_length({ node, head }: MethodCall): Code {
  const negated = ts.isOptionalChain(node) ? undefined : { text: `${head}length > 0`, level: Level.Relation };
  return { text: `${head}length === 0`, level: Level.Equality, negated };
}
