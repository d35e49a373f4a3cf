// The functions of `core/lists` and `core/texts` stand for Godot's methods of their first argument.
import type { CallExpression } from 'ts-morph';
import { engine_function } from '../types/calls.ts';
import { link_type, type_of } from '../types/infer.ts';
import { argument_operands } from './calls.ts';
import { call, type Code } from './code.ts';
import { receiver } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { first_kept, in_order, operand } from './order.ts';
import { can_search_natively } from './standard/arrays.ts';

export function emit_twin_method(node: CallExpression, out: Emitter): Code {
  const [holder, ...values] = node.getArguments();
  const [name, type] = [engine_function(node)!.replace(/^count_of$/, 'count'), link_type(node)];
  if (type_of(holder).element) {
    const operands = [holder, ...values].map((value) => operand(value, out));
    if (!can_search_natively(holder, values[0])) return call(`JsArray.${name}`, in_order(operands, out), type);
    const [list, item] = first_kept(operands, out);
    return call(`${receiver(list, 'Array')}.${name}`, [item], type);
  }
  const [text, ...codes] = first_kept([operand(holder, out), ...argument_operands(node, out, true).slice(1)], out);
  return call(`${receiver(text, 'String')}.${name}`, codes, type);
}
