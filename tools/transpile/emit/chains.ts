// `a?.b.c()`: the part before each `?.` is worked out once and tested, and the rest of the chain depends on the test.
import { ts, type Node } from 'ts-morph';
import { present, type GdType } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { is_access } from '../types/nodes.ts';
import { choose } from './branches.ts';
import { UNDEFINED_CODE, type Code } from './code.ts';
import { nullish_test } from './conversions.ts';
import type { Emitter } from './emitter.ts';

type Link = Node & { getExpression(): Node };

/** What stands before the first `?.` that has not been tested yet. */
function untested_base(node: Node, out: Emitter): Node | undefined {
  const link = node.compilerNode;
  if (!ts.isOptionalChain(link) || out.known.has(node)) return undefined;
  const base = (node as Link).getExpression();
  const is_method =
    is_access(base) &&
    ts.isCallExpression(link) &&
    base.getSymbol()?.hasFlags(ts.SymbolFlags.Method) &&
    !base.getSymbol()!.isOptional();
  const is_optional =
    !ts.isNonNullExpression(link) && link.questionDotToken !== undefined && !out.known.has(base) && !is_method;
  return untested_base(base, out) ?? (is_optional ? base : undefined);
}

function with_base<Result>(base: Node, out: Emitter, work: (is_there: Code) => Result): Result {
  const value = out.repeatable(out.value(base), 'found');
  out.known.set(base, { ...value, type: present(value.type) });
  const result = work(nullish_test(value, '!=', out));
  out.known.delete(base);
  return result;
}

/** `emit_whole` writes the chain as if it had no `?.`. */
export function emit_chain(node: Node, out: Emitter, emit_whole: () => Code): Code {
  const base = untested_base(node, out);
  if (base === undefined) return emit_whole();
  const type: GdType = type_of(node);
  return with_base(base, out, (is_there) =>
    choose(is_there, [{ emit: () => emit_chain(node, out, emit_whole) }, { emit: () => UNDEFINED_CODE }], type, out),
  );
}

export function discard_chain(node: Node, out: Emitter, discard_whole: () => void): void {
  const base = untested_base(node, out);
  if (base === undefined) return discard_whole();
  with_base(base, out, (is_there) => out.nest(`if ${is_there.text}:`, () => discard_chain(node, out, discard_whole)));
}
