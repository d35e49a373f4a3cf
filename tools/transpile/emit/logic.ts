// Conditions, `&&`, `||` and `??`. GDScript calls an empty array false and NaN true, and its `and` and `or` give only booleans.
import { Node, type BinaryExpression } from 'ts-morph';
import { expected_type } from '../types/checker.ts';
import { is_foldable } from '../types/constants.ts';
import { BOOL, FLOAT, present, type GdType } from '../types/gd_type.ts';
import { falsy_part, is_choice, type_of } from '../types/infer.ts';
import { is_operation, is_wrapper, operator_of, unwrap } from '../types/nodes.ts';
import { choose } from './branches.ts';
import {
  at_level,
  compare,
  fixed,
  form_of,
  Level,
  make,
  negate,
  NULL_CODE,
  pure_call,
  starts_line,
  type Code,
} from './code.ts';
import { nullish_test, store } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { has_work, line_mark } from './lines.ts';
import { emit_with_fallback } from './lookups.ts';

/** These are true and false for the same values on both runtimes. */
const SAME_TRUTH = new Set(['bool', 'int', 'string', 'object', 'null']);
const ALWAYS_TRUE = new Set(['array', 'record', 'duck', 'value', 'callable']);

/** GDScript that is true exactly where JavaScript finds the node's value truthy. */
export function emit_test(node: Node, out: Emitter): Code {
  if (is_wrapper(node) && !out.known.has(node)) {
    const inner = emit_test(node.getExpression(), out);
    return Node.isParenthesizedExpression(node) && inner.level < Level.Comparison
      ? { ...inner, text: `(${inner.text})`, level: Level.Atom }
      : inner;
  }
  return is_operation(node, '&&', '||') ? emit_boolean_logic(node, out) : truth_of(out.value(node), out);
}

export function truth_of(code: Code, out: Emitter): Code {
  const { family, nullish } = code.type;
  if (out.unit.is_library || (SAME_TRUTH.has(family) && nullish !== 'both')) return code;
  if (family === 'float' && !nullish) return compare(pure_call('absf', [code], FLOAT), '>', fixed('0.0', FLOAT));
  return ALWAYS_TRUE.has(family) && nullish !== 'both'
    ? compare(code, '!=', NULL_CODE)
    : pure_call('Js.is_truthy', [code], BOOL);
}

/** A test as a value. */
export function as_boolean(test: Code): Code {
  if (test.type.family === 'bool' && !test.type.nullish) return test;
  return make(`true if ${at_level(test, Level.Or)} else false`, BOOL, { level: Level.Ternary, form: form_of(test) });
}

/** Keeps the source's line breaks, which GDScript allows only inside brackets. */
function emit_boolean_logic(node: BinaryExpression, out: Emitter): Code {
  const is_and = operator_of(node) === '&&';
  const level = is_and ? Level.And : Level.Or;
  const left = emit_test(node.getLeft(), out);
  const { lines, result: right } = out.capture(() => emit_test(node.getRight(), out));
  if (has_work(lines)) {
    const holds = out.variable('holds', BOOL, as_boolean(left).text);
    out.nest(`if ${(is_and ? holds : negate(holds)).text}:`, () => {
      out.append(lines);
      out.line(`${holds.text} = ${as_boolean(right).text}`);
    });
    return holds;
  }
  out.append(lines);
  const gap = starts_line(node.getRight()) ? `\n\t\t${line_mark(node.getRight().getStartLineNumber())}` : ' ';
  const first = left.inner?.level === level ? left.inner : left;
  const text = `${at_level(first, level)}${gap}${is_and ? 'and' : 'or'} ${at_level(right, level + 1)}`;
  const code = make(text, BOOL, { level, form: form_of(left, right) });
  return gap === ' ' && first === left ? code : make(`(${text})`, BOOL, { form: code.form, inner: code });
}

/** `&&`, `||` or `??` as a value. */
export function emit_choice(node: BinaryExpression, out: Emitter, want?: GdType): Code {
  const [left, right, operator] = [node.getLeft(), node.getRight(), operator_of(node)];
  if (operator !== '??' && !is_choice(node)) return emit_boolean_logic(node, out);
  const type = type_of(node);
  const direct =
    operator === '??' && is_foldable(right)
      ? emit_with_fallback(unwrap(left), () => store(right, type, out), out)
      : null;
  if (direct) return { ...direct, type };
  const [falsy] = falsy_part(type_of(left));
  // The checker wrongly assumes that an `int` is never 0.
  if (
    operator === '&&' &&
    falsy?.family === 'int' &&
    want?.family === 'string' &&
    type.family === 'variant' &&
    expected_type(node)
  ) {
    out.refuse('This can give the number 0, though its type is a text.', 'Use a ternary.');
  }
  const other = { node: right, emit: () => out.value(right, type.element || right.getType().isNever() ? type : want) };
  if (operator === '&&' && (falsy === undefined || (falsy.family === 'null' && falsy.nullish !== 'both'))) {
    return choose(emit_test(left, out), [other, { emit: () => (falsy ? fixed('null', falsy) : NULL_CODE) }], type, out);
  }
  const kept = out.repeatable(out.value(left));
  if (operator === '&&')
    return choose(truth_of(kept, out), [other, { node: left, emit: () => ({ ...kept, type: falsy }) }], type, out);
  const test = operator === '??' ? nullish_test(kept, '!=', out) : truth_of(kept, out);
  return choose(test, [{ node: left, emit: () => ({ ...kept, type: present(kept.type) }) }, other], type, out);
}

/** What decides whether the right side of `&&`, `||` or `??` is worked out. */
export function right_side_test(operator: string, left: Code, out: Emitter): Code {
  if (operator === '??') return nullish_test(left, '==', out);
  return operator === '&&' ? truth_of(left, out) : negate(truth_of(left, out));
}
