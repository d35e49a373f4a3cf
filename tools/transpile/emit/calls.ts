import { Node, SyntaxKind, type CallExpression, type NewExpression, type ParameterDeclaration } from 'ts-morph';
import { is_ambient, is_twin } from '../engine.ts';
import { engine_function, is_generic, signature_of, type Call } from '../types/calls.ts';
import { captures_of, is_lifted } from '../types/captures.ts';
import { expected_type, from_checker } from '../types/checker.ts';
import { stated_type, return_type } from '../types/declared.ts';
import * as types from '../types/gd_type.ts';
import { array_of, MIXED, present, run_time_name, untyped, type GdType } from '../types/gd_type.ts';
import { member_name } from '../types/homes.ts';
import { link_type, refine, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { has_late_default, is_portable, parameters_of, passed_type } from '../types/parameters.ts';
import { given_type } from '../types/results.ts';
import { atom, list, make, missing_for, type Code } from './code.ts';
import { convert, convert_nullish, own_receiver, receiver, retyped, store } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { lifted_name } from './functions.ts';
import { emit_items } from './literals.ts';
import { as_boolean, emit_test } from './logic.ts';
import { emit_with_fallback } from './lookups.ts';
import { holder_for, read_field } from './members.ts';
import { first_kept, in_order, operand, type Operand } from './order.ts';
import { with_default } from './patterns.ts';
import { static_name } from './references.ts';

/** Overloads share the one function that has a body. */
function callee_of(node: Call): Node | undefined {
  const callee = signature_of(node);
  return (Node.isOverloadable(callee) && !is_ambient(callee) && callee.getImplementation()) || callee;
}

const expected_of = (value: Node): GdType => from_checker(expected_type(value) ?? value.getType());

function engine_argument(node: Call, value: Node, parameter: ParameterDeclaration | undefined, out: Emitter): Code {
  const holder = nodes.method_call(node) && type_of(nodes.method_call(node)!.receiver);
  const annotation = parameter?.getTypeNode()?.getText() ?? '';
  if (holder?.element && annotation === 'T') return store(value, holder.element, out);
  if (holder?.family === 'record' && /^(V|T\[K\])$/.test(annotation)) return store(value, expected_of(value), out);
  const is_open = !parameter || parameter.isRestParameter() || parameter.getType().isTypeParameter();
  if (is_open && parameter && !is_generic(parameter.getParent()))
    return store(value, { ...expected_of(value), nullish: 'merged' }, out);
  // A method of an array copies the elements over, so the other array's own type does not matter.
  if (is_open || (holder?.element && annotation === 'Array<T>')) return out.value(value);
  return store(value, { ...stated_type(parameter), nullish: undefined }, out, true);
}

function own_argument(
  value: Node,
  parameter: ParameterDeclaration | undefined,
  is_direct: boolean,
  out: Emitter,
): Code {
  if (parameter === undefined) return out.value(value);
  const expected = expected_of(value);
  if (parameter.isRestParameter())
    return convert_nullish(store(value, expected, out), stated_type(parameter).element ?? MIXED, out);
  const passed = passed_type(parameter);
  const fallback = has_late_default(parameter) ? undefined : parameter.getInitializer();
  if (
    fallback &&
    types.may_be_undefined(type_of(value)) &&
    type_of(value).family !== 'variant' &&
    !(passed.nullish === 'undefined')
  ) {
    if (!is_portable(fallback))
      out.refuse('Godot uses this default only for an argument that is left out.', 'Write the value with `??`.');
    return type_of(value).family === 'null' &&
      type_of(value).nullish === 'undefined' &&
      nodes.unwrap(value).getText() === 'undefined'
      ? store(fallback, passed, out, is_direct)
      : (emit_with_fallback(nodes.unwrap(value), () => store(fallback, passed, out), out) ??
          with_default(out.value(value), fallback, passed, out));
  }
  const deep = types.deepest(passed);
  if (!/^(variant|duck)$/.test(deep.family) && !deep.is_generic) return store(value, passed, out, is_direct);
  // A generic parameter is built as what it stands for in this call.
  const wanted =
    deep.nullish === 'both' && types.deepest(expected).nullish === 'both'
      ? passed
      : refine(stated_type(parameter), expected);
  const exact =
    wanted.element && !passed.parts && !expected.is_untyped ? { ...expected, nullish: wanted.nullish } : wanted;
  const own = out.at(value, () => out.value(value, exact.array ?? exact));
  const keeps_type = own.type.element && !own.novelty && run_time_name(passed) === 'Variant' && passed.element;
  const is_callable = own.type.family === 'callable';
  if (is_callable) out.known.set(value, own);
  const fitted = is_callable
    ? store(value, exact, out)
    : keeps_type
      ? own
      : convert(own, { ...exact, nullish: own.type.nullish }, out);
  out.known.delete(value);
  return convert_nullish(fitted, passed, out);
}

/** The arguments of a call, or one array of them all if any is a spread. */
export function argument_operands(node: Call, out: Emitter, is_direct: boolean): Operand[] {
  const [values, callee] = [node.getArguments(), callee_of(node)];
  const parameters = parameters_of(callee);
  if (values.some(Node.isSpreadElement)) {
    const rest =
      parameters.at(-1)?.isRestParameter() && parameters.length === 1 ? stated_type(parameters[0]).element : undefined;
    return [{ node, emit: () => emit_items(values, array_of(rest ?? MIXED), out) }];
  }
  const is_engine = is_ambient(callee) || is_twin(callee);
  const operands = values.map((value, index): Operand => {
    const parameter = parameters[index] ?? (parameters.at(-1)?.isRestParameter() ? parameters.at(-1) : undefined);
    const emit = (): Code =>
      is_engine ? engine_argument(node, value, parameter, out) : own_argument(value, parameter, is_direct, out);
    return { node: value, emit: () => out.at(value, emit) };
  });
  // A function that is known only by its type has a parameter for each of that type's.
  const left_out =
    is_engine || nodes.is_function(callee)
      ? []
      : parameters.slice(values.length).filter((item) => !item.isRestParameter());
  return [
    ...operands,
    ...left_out.map((item) => ({ node: node.getExpression(), emit: () => missing_for(stated_type(item)) })),
  ];
}

function written(node: Call, callee: string, values: Code[], leading: string[] = []): string {
  const sources = node.getArguments();
  if (sources.some(Node.isSpreadElement)) {
    const all = leading.length > 0 ? `[${leading.join(', ')}] + ${atom(values[0])}` : values[0].text;
    return `${callee.replace(/\.call$/, '')}.callv(${all})`;
  }
  const items = [
    ...leading.map((text) => ({ text })),
    ...values.map(({ text }, index) => ({ node: sources[index], text })),
  ];
  return callee + list('(', items, ')');
}

/** The text of a call, and whether Godot knows what it calls. */
function call_text(node: CallExpression, out: Emitter): [text: string, is_direct: boolean] {
  const callee = nodes.unwrap(node.getExpression());
  const target = nodes.declaration_of(callee);
  const plain = (name: string, leading?: string[]): [string, boolean] => [
    written(node, name, in_order(argument_operands(node, out, true), out), leading),
    true,
  ];
  if (callee.isKind(SyntaxKind.SuperKeyword)) return plain('super');
  if (engine_function(node) !== null) return plain(engine_function(node)!);
  if (nodes.is_local(target) && is_lifted(target))
    return plain(
      lifted_name(target, out),
      captures_of(target).map((item) => out.names.of(item)),
    );
  const is_function =
    nodes.function_of(target) !== undefined || Node.isMethodDeclaration(target) || Node.isMethodSignature(target);
  const name = is_function && !Node.isElementAccessExpression(callee) ? static_name(target, out) : null;
  if (name !== null) return plain(name);
  const is_engine_method = is_ambient(target) && !Node.isPropertyDeclaration(target);
  if (
    Node.isPropertyAccessExpression(callee) &&
    (is_engine_method || (is_function && type_of(callee.getExpression()).family === 'object')) &&
    !out.known.has(callee)
  ) {
    const [holder, ...values] = first_kept(
      [operand(callee.getExpression(), out), ...argument_operands(node, out, true)],
      out,
    );
    const owner = holder_for(holder, callee.getSymbol());
    if (owner.type.family === 'duck' && !is_engine_method) {
      return [
        written(
          node,
          `${receiver(read_field(owner, callee.getName(), target, types.CALLABLE, out), 'Callable')}.call`,
          values,
        ),
        false,
      ];
    }
    const is_class =
      Node.isClassDeclaration(nodes.declaration_of(callee.getExpression())) ||
      (holder.form === 'fixed' && is_ambient(nodes.declaration_of(callee.getExpression())));
    const method = is_engine_method ? callee.getName() : member_name(target as nodes.Named);
    return [written(node, `${is_class ? holder.text : own_receiver(holder, out)}.${method}`, values), true];
  }
  const [callable, ...values] = first_kept(
    [operand(node.getExpression(), out), ...argument_operands(node, out, false)],
    out,
  );
  return [written(node, `${receiver(callable, 'Callable')}.call`, values), false];
}

export function emit_call(node: CallExpression, out: Emitter): Code {
  // Godot's function takes only a number or a boolean.
  if (engine_function(node) === 'bool' && node.getArguments().length === 1)
    return as_boolean(emit_test(node.getArguments()[0], out));
  const [text, is_direct] = call_text(node, out);
  const [callee, type] = [callee_of(node), link_type(node)];
  const is_known = is_direct && !node.getArguments().some(Node.isSpreadElement);
  if (callee && (is_ambient(callee) || is_twin(callee)))
    return engine_result(node, make(text, type, { form: 'call' }), callee, is_known);
  const given = given_type(node);
  const code = make(text, given.family === 'void' ? given : { ...type, nullish: given.nullish }, {
    form: 'call',
    held: is_known ? given : MIXED,
  });
  const may_be_untyped =
    type.element &&
    given.element &&
    run_time_name(types.deepest(given) === given.element ? given : given.element) === 'Variant' &&
    types.deepest(given).name !== types.deepest(type).name;
  return may_be_untyped && !type.is_untyped ? retyped(code, code.type, out) : code;
}

function engine_result(node: CallExpression, code: Code, callee: Node, is_known: boolean): Code {
  const method = nodes.method_call(node);
  const [name, declared] = [method?.name ?? engine_function(node), return_type(callee)];
  // The scene typings promise a node's real class, where Godot promises only a Node.
  const is_promised =
    /^(get_(node|node_or_null|child|parent)|weakref)$/.test(name ?? '') ||
    (Node.isReturnTyped(callee) && callee.getReturnTypeNode()?.getText() === 'this');
  const held = !is_known || is_promised || is_generic(callee) ? MIXED : declared;
  if (!code.type.element) return { ...code, held };
  const holder = method && type_of(method.receiver);
  if (holder?.element)
    return name!.startsWith('duplicate')
      ? { ...code, held: array_of(MIXED), novelty: 'fresh', type: present(holder) }
      : { ...code, held: MIXED };
  // The engine gives arrays with no element type, whatever the typings say, but for arrays of objects.
  if (declared.element?.family === 'object' || /^(get|get_or_add)$/.test(name ?? '')) return { ...code, held };
  return { ...code, type: untyped(code.type), held: types.is_variant(held) ? held : array_of(MIXED), novelty: 'fresh' };
}

export function emit_new(node: NewExpression, out: Emitter): Code {
  const kind = node.getExpression();
  const is_named = Node.isClassDeclaration(nodes.declaration_of(nodes.unwrap(kind)));
  const [made, ...values] = first_kept([operand(kind, out), ...argument_operands(node, out, is_named)], out);
  const text = written(node, `${is_named ? made.text : receiver(made, 'GDScript')}.new`, values);
  return make(text, type_of(node), {
    form: 'call',
    held: is_named && !node.getArguments().some(Node.isSpreadElement) ? type_of(node) : MIXED,
  });
}
