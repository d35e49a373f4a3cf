// Godot writes 500.0 for 500, [1, 2] for 1,2 and <null> for null.
import type { TemplateExpression } from 'ts-morph';
import { is_container, is_variant, STRING } from '../types/gd_type.ts';
import { binary, call, Level, pure_call, text_code, type Code } from './code.ts';
import { without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { in_order } from './order.ts';

/** The text for a null in this value: "null" or "undefined". */
export const nothing_of = ({ type }: Code): string => (type.nullish === 'undefined' ? 'undefined' : 'null');

export function as_text(code: Code, out: Emitter): Code {
  const { family, nullish } = code.type;
  const value = without_brackets(code);
  if (family === 'string' && !nullish && !is_variant(code.held)) return code;
  const is_engine_own =
    !out.unit.is_pure && (family === 'object' || family === 'value' || (family === 'variant' && nullish === 'both'));
  if (out.unit.is_library || is_engine_own || (/^(int|bool|string)$/.test(family) && !nullish))
    return pure_call('str', [value], STRING);
  if (family === 'float' && !nullish) return pure_call('JsNumber.text', [value], STRING);
  if (family === 'callable')
    out.refuse('Godot has no source text for a function.', 'Call it, or put its name in the text.');
  const values = nothing_of(code) === 'null' ? [value] : [value, text_code('undefined')];
  return (is_container(code.type) || family === 'object' ? call : pure_call)('JsText.from', values, STRING);
}

export const concatenate = (left: Code, right: Code): Code => binary(left, '+', right, Level.Sum, STRING);

export function emit_template(node: TemplateExpression, out: Emitter): Code {
  const spans = node.getTemplateSpans();
  const operands = spans.map((span) => ({
    node: span.getExpression(),
    emit: () => as_text(out.value(span.getExpression()), out),
  }));
  const parts = in_order(operands, out).flatMap((code, index) => [
    code,
    text_code(spans[index].getLiteral().getLiteralText()),
  ]);
  const filled = [text_code(node.getHead().getLiteralText()), ...parts].filter(({ text }) => text !== '""');
  return filled.length > 0 ? filled.reduce(concatenate) : text_code('');
}
