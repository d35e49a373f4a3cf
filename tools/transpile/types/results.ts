// What a call gives.
import { Node, ts, type CallExpression } from 'ts-morph';
import { is_ambient } from '../engine.ts';
import { is_fresh, is_generic, signature_of, standard_call } from './calls.ts';
import { from_checker } from './checker.ts';
import { return_type, returned_values } from './declared.ts';
import * as types from './gd_type.ts';
import { array_of, INT, is_number, present, type GdType } from './gd_type.ts';
import * as nodes from './nodes.ts';
import { standard_result } from './standard.ts';
import { written_values } from './widening.ts';
import { arithmetic_type, refine, type_of } from './infer.ts';

const SAME_ELEMENTS = new Set(['duplicate', 'duplicate_deep']);
const ONE_ELEMENT = new Set(['back', 'front', 'get', 'max', 'min', 'pick_random', 'pop_at', 'pop_back', 'pop_front']);

/** What a call gives as its callee declares it. A generic one says less than the checker knows. */
export function given_type(node: Node): GdType {
  const callee = signature_of(node);
  if (callee === undefined) return types.UNKNOWN;
  const is_overload = Node.isOverloadable(callee) && !is_ambient(callee) && callee.isOverload();
  return return_type((is_overload && callee.getImplementation()) || callee);
}

export function call_type(node: CallExpression): GdType {
  const checked = from_checker(node.getType());
  const standard = standard_call(node);
  if (standard) return standard_result(node, standard, checked);
  const callee = signature_of(node);
  if (callee === undefined) return checked;
  if (is_ambient(callee)) return engine_result(node, callee, checked);
  const given = given_type(node);
  // A new array from generic code is given its element type where it comes out.
  const is_retyped =
    !!given.element &&
    !!checked.element &&
    !checked.is_untyped &&
    types.deepest(given).name !== types.deepest(checked).name;
  const is_open =
    types.deepest(given).family === 'variant' ||
    types.deepest(given).family === 'duck' ||
    types.deepest(given).is_generic;
  return is_retyped && is_open && gives_new_array(callee) ? checked : refine(given, checked, node);
}

/** Whether nothing else holds what a function returns, so that a copy can take its place. */
function gives_new_array(callee: Node): boolean {
  const is_new = (value: Node): boolean => {
    const local = nodes.declaration_of(value);
    const first =
      Node.isVariableDeclaration(local) && nodes.encloses(callee, local) ? local.getInitializer() : undefined;
    if (!first) return is_fresh(value) || standard_call(value)?.name === 'reduce' || signature_of(value) === callee;
    const is_handed_on = (use: Node): boolean =>
      nodes.is_assignment(use.getParent())
        ? !nodes.is_written(use)
        : /^(set|push)$/.test(standard_call(use.getParentOrThrow())?.name ?? '');
    return (
      is_fresh(first) &&
      !nodes.references_to(local as nodes.Named).some(is_handed_on) &&
      written_values(local as nodes.Named).every(is_fresh)
    );
  };
  return nodes.is_function(callee) && returned_values(callee).every(is_new);
}

function engine_result(node: CallExpression, callee: Node, checked: GdType): GdType {
  const method = nodes.method_call(node);
  const receiver = method && type_of(method.receiver);
  // `Record<int, ...>` has plain numbers as its keys to the checker.
  if (method?.name === 'keys' && receiver?.has_int_keys) return array_of(INT);
  if (method && receiver?.element && SAME_ELEMENTS.has(method.name)) return present(receiver);
  if (method && receiver?.element && ONE_ELEMENT.has(method.name)) return receiver.element;
  const own = ts.isOptionalChain(node.compilerNode) ? { ...checked, nullish: return_type(callee).nullish } : checked;
  if (!is_generic(callee) || !is_number(checked) || method) return own;
  // Such as max(), which returns one of its arguments.
  const values = node.getArguments();
  return values.every((value) => is_number(type_of(value))) ? arithmetic_type(values) : own;
}
