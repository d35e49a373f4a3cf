// The `gd.*` helpers, which stand for what only GDScript has. The transpiler writes them from operands that are ready.
import { Node, type CallExpression, type ts } from 'ts-morph';
import { REGISTRY } from '../engine.ts';
import { is_variant, MIXED } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { helper_name } from '../types/nodes.ts';
import { import_transpiler } from '../typings.ts';
import { at_level, form_of, Level, make, type Code } from './code.ts';
import { instance_type, widened_for } from './comparisons.ts';
import type { Emitter } from './emitter.ts';
import { in_order, operand } from './order.ts';

type HelperWriter = (transformer: object, call: ts.Node, owner: ts.Node, name: string) => string | null;

const writers = await import_transpiler<Record<string, HelperWriter>>('converter/ts-to-gd/gd-helpers.js');
const LEVELS: Record<string, Level> = {
  'gd.as': Level.Cast,
  'gd.is': Level.Is,
  'gd.ops.minus': Level.Sign,
  'gd.ops.plus': Level.Sign,
};
const WRITERS = ['tryEmitGdAs', 'tryEmitGdIs', 'tryEmitGdOps', 'tryEmitGdUnspellableGlobal'];

export function emit_helper(node: CallExpression, out: Emitter): Code {
  const [name, values, type] = [helper_name(node)!, node.getArguments(), type_of(node)];
  if (name === 'gd.eval' && out.unit.is_library && Node.isStringLiteral(values[0])) {
    return make(values[0].getLiteralText(), type, { level: Level.Cast, held: MIXED, form: 'call' });
  }
  const is_test = name === 'gd.as' || name === 'gd.is';
  const codes = in_order(
    values.map((value, index) =>
      is_test && index === 1 ? { node: value, emit: () => kind_code(value, out) } : operand(value, out),
    ),
    out,
  );
  if (is_test && (name === 'gd.is' || instance_type(values[1])?.family === 'object'))
    codes[0] = widened_for(codes[0], instance_type(values[1]));
  const level = name === 'gd.typeof' ? Level.Lambda : name === 'gd.as' ? Level.Or : Level.Is;
  const transformer = {
    ctx: { registry: REGISTRY },
    emitExpression: (value: ts.Node): string =>
      at_level(codes[values.findIndex((item) => item.compilerNode === value)], level),
  };
  const callee = node.compilerNode.expression as ts.PropertyAccessExpression;
  const text = WRITERS.map((writer) =>
    writers[writer](transformer, node.compilerNode, callee.expression, callee.name.text),
  ).find(Boolean);
  if (!text)
    out.refuse(
      `The build has no ${name}() here.`,
      'Write it in plain TypeScript: a switch, an accessor, a record or a call.',
    );
  const held = name.startsWith('gd.ops.') && codes.some((code) => is_variant(code.held)) ? MIXED : type;
  return make(text ?? 'null', type, { level: LEVELS[name] ?? Level.Atom, held, form: form_of(...codes) });
}

/** `String` and `Array` are Godot's types here. */
function kind_code(kind: Node, out: Emitter): Code {
  return /^(String|Array)$/.test(kind.getText()) ? make(kind.getText(), MIXED, { form: 'fixed' }) : out.value(kind);
}
