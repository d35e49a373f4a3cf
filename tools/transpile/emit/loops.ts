import {
  Node,
  type DoStatement,
  type ForInStatement,
  type ForOfStatement,
  type ForStatement,
  type WhileStatement,
} from 'ts-morph';
import { is_boxed } from '../types/captures.ts';
import { constant_int } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { FLOAT, INT, MIXED, STRING, type GdType } from '../types/gd_type.ts';
import { item_type, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { plain_arithmetic } from './arithmetic.ts';
import { call, int_code, make, negate, pure_call, type Code } from './code.ts';
import { store, without_brackets } from './conversions.ts';
import { count_of, type Count } from './counting.ts';
import type { Emitter } from './emitter.ts';
import { breakable } from './jumps.ts';
import { index_of_exit } from './lines.ts';
import { iterator_of } from './literals.ts';
import { emit_test } from './logic.ts';
import { record_key } from './lookups.ts';
import { in_order } from './order.ts';
import { bind, is_pattern } from './patterns.ts';

type Loop = Node & { getStatement(): Node };

function break_unless(test: Code, out: Emitter): void {
  out.nest(`if ${negate(without_brackets(test)).text}:`, () => out.line('break'));
}

/** `end_round` is what follows the body in each round. */
function emit_while_loop(loop: Loop, condition: Node | undefined, out: Emitter, end_round?: () => void): void {
  breakable({ node: loop, is_loop: true, before_continue: end_round }, out, () => {
    const { lines, result: test } = out.capture(() => condition && emit_test(condition, out));
    const is_inside = lines.length > 0;
    out.nest(`while ${test && !is_inside ? test.text : 'true'}:`, () => {
      out.append(lines);
      if (is_inside) break_unless(test!, out);
      const body = out.capture(() => out.statements([loop.getStatement()])).lines;
      const end = end_round && index_of_exit(body) < 0 ? out.capture(end_round).lines : [];
      out.append([
        ...body,
        ...end.map((line) => ({ ...line, source: Node.isDoStatement(loop) ? line.source : loop.getEndLineNumber() })),
      ]);
    });
  });
}

export const emit_while = (loop: WhileStatement, out: Emitter): void =>
  emit_while_loop(loop, loop.getExpression(), out);

export function emit_do(loop: DoStatement, out: Emitter): void {
  const test = loop.getExpression();
  emit_while_loop(loop, undefined, out, () => out.at(test, () => break_unless(emit_test(test, out), out)));
}

export function emit_for(loop: ForStatement, out: Emitter): void {
  const count = count_of(loop, out.unit);
  if (count) return emit_each(loop, `${out.names.of(count.counter)}: int`, range_of(count, out).text, out);
  const [head, step] = [loop.getInitializer(), loop.getIncrementor()];
  if (Node.isVariableDeclarationList(head)) out.statements([head]);
  else if (head) out.discard(head);
  // Each round has its own copy of the loop's variables, which matters only to a closure.
  const boxes = (head ? nodes.descendants(head) : [])
    .filter(nodes.is_local)
    .filter(
      (local) => nodes.root_of(local).getParent() === head && !is_pattern(local.getFirstChild()) && is_boxed(local),
    );
  emit_while_loop(loop, loop.getCondition(), out, () => {
    for (const box of boxes.map((local) => out.names.of(local))) out.line(`${box} = ${box}.duplicate()`);
    if (step) out.discard(step);
  });
}

function range_of({ start, limit, is_inclusive, step }: Count, out: Emitter): Code {
  const emit_limit = (): Code => {
    const value = out.value(limit);
    if (value.type.family === 'int') return value;
    return pure_call('Js.bound', [pure_call(is_inclusive ? 'floorf' : 'ceilf', [without_brackets(value)], FLOAT)], INT);
  };
  const [first, last] = in_order(
    [
      { node: start, emit: () => store(start, INT, out) },
      { node: limit, emit: emit_limit },
    ],
    out,
  );
  const past =
    Node.isNumericLiteral(limit) && constant_int(limit) !== undefined
      ? int_code(constant_int(limit)! + Math.sign(step))
      : plain_arithmetic(last, step > 0 ? '+' : '-', int_code(1), INT);
  const values = [first, is_inclusive ? past : last, int_code(step)].map(without_brackets);
  return call('range', step !== 1 ? values : values.slice(first.text === '0' ? 1 : 0, 2), MIXED);
}

function emit_each(loop: Loop, variable: string, items: string, out: Emitter, start_round?: () => void): void {
  breakable({ node: loop, is_loop: true }, out, () =>
    out.nest(`for ${variable} in ${items}:`, () => {
      start_round?.();
      out.statements([loop.getStatement()]);
    }),
  );
}

function emit_items(
  loop: ForOfStatement | ForInStatement,
  items: string,
  item: GdType,
  out: Emitter,
  check?: (item: Code) => void,
): void {
  const head = loop.getInitializer();
  const target = Node.isVariableDeclarationList(head) ? head.getDeclarations()[0] : head;
  const is_ready =
    Node.isVariableDeclaration(target) &&
    !is_pattern(target.getNameNode()) &&
    !is_boxed(target) &&
    out.spell(declared_type(target)) === out.spell(item) &&
    !check;
  if (is_ready) return emit_each(loop, `${out.names.of(target)}: ${out.spell(item)}`, items, out);
  const code = make(out.names.make_up('item', loop.getExpression()), item, { form: 'fixed' });
  emit_each(loop, `${code.text}: ${out.spell(item)}`, items, out, () => {
    check?.(code);
    bind(target, code, out, loop.getExpression().getType().getNonNullableType().getArrayElementType());
  });
}

export function emit_for_of(loop: ForOfStatement, out: Emitter): void {
  const source = loop.getExpression();
  const value = without_brackets(out.value(source));
  const is_native =
    value.type.element !== undefined ||
    /^(string|value)$/.test(value.type.family) ||
    (!out.unit.is_pure && !value.type.name.startsWith('Js'));
  emit_items(loop, is_native ? value.text : iterator_of(value), item_type(source), out);
}

export function emit_for_in(loop: ForInStatement, out: Emitter): void {
  const may_delete =
    nodes.descendants(loop.getStatement()).some(Node.isDeleteExpression) &&
    type_of(loop.getExpression()).family === 'record';
  const value = out.value(loop.getExpression());
  const record = may_delete ? out.keep(value, 'record') : value;
  const skip_deleted = (key: Code): void =>
    out.nest(`if ${record_key(key, record.type, out).text} not in ${record.text}:`, () => out.line('continue'));
  emit_items(loop, call('JsRecord.keys', [record], MIXED).text, STRING, out, may_delete ? skip_deleted : undefined);
}
