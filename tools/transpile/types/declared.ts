// The type that each variable, field, parameter and result is declared with in the script.
import { Node, type BindingElement, type ParameterDeclaration, type Signature } from 'ts-morph';
import { is_ambient } from '../engine.ts';
import { is_fresh, standard_call } from './calls.ts';
import { expected_type, from_checker } from './checker.ts';
import { demand_on, or_missing } from './demand.ts';
import * as types from './gd_type.ts';
import { array_of, INT, is_number, join, present, type GdType } from './gd_type.ts';
import { is_in_pure_code } from './homes.ts';
import { item_type, join_values, member_type, refine, type_of } from './infer.ts';
import * as nodes from './nodes.ts';
import { private_calls } from './privacy.ts';
import { inferred, is_widened, widen, written_values } from './widening.ts';

export const declared_type: (declaration: Node) => GdType = inferred((declaration) => {
  const first = Node.isPropertyDeclaration(declaration)
    ? (nodes.overridden_by(declaration).at(-1) ?? declaration)
    : declaration;
  if (first !== declaration && !is_ambient(first)) return declared_type(first);
  const type = stated_type(declaration);
  const is_own_local = nodes.is_local(declaration) && !nodes.is_field(declaration) && !is_ambient(declaration);
  if (may_be_unset(declaration, type)) return { ...or_missing(type, 'exact'), is_lenient: true };
  return is_own_local ? with_missing(declaration, type) : type;
});

/** A variable with no first value that is tested, or a field that only a `!` says is set. */
function may_be_unset(declaration: Node, type: GdType): boolean {
  if (!Node.isVariableDeclaration(declaration) && !Node.isPropertyDeclaration(declaration)) return false;
  if (
    declaration.hasInitializer() ||
    !nodes.has_annotation(declaration) ||
    is_ambient(declaration) ||
    types.may_be_undefined(type)
  )
    return false;
  if (Node.isVariableDeclaration(declaration))
    return !!declaration.getVariableStatement() && demand_on(declaration) !== 'value';
  const is_unchecked = declaration.hasExclamationToken() || declaration.isStatic();
  return is_unchecked && is_in_pure_code(declaration);
}

/** For an annotated parameter this is all that callers see, so they need not read the function's body. */
export const stated_type: (declaration: Node) => GdType = inferred((declaration) => {
  const own = own_type(declaration);
  const type = own.family === 'void' ? types.UNDEFINED : own;
  const is_optional = Node.isQuestionTokenable(declaration) && declaration.hasQuestionToken();
  return is_optional && !is_ambient(declaration) ? or_missing(type, 'exact') : type;
});

function own_type(declaration: Node): GdType {
  const checked = { ...from_checker(declaration.getType()), is_literal: undefined };
  if (is_ambient(declaration)) return checked;
  if (Node.isBindingElement(declaration)) return chosen(declaration, part_type(declaration, checked));
  if (nodes.has_annotation(declaration)) {
    return checked.element && given_values(declaration).some((value) => needs_untyped(value, checked))
      ? types.untyped(checked)
      : checked;
  }
  if (Node.isParameterDeclaration(declaration)) return chosen(declaration, parameter_type(declaration, checked));
  if (nodes.value_of_property(declaration)) return property_type(declaration, checked);
  if (!Node.isVariableDeclaration(declaration) && !Node.isPropertyDeclaration(declaration)) return checked;
  const loop = declaration.getParent().getParent();
  if (Node.isForOfStatement(loop)) return chosen(declaration, refine(item_type(loop.getExpression()), checked));
  if (Node.isForInStatement(loop)) return types.STRING;
  const initializer = declaration.getInitializer();
  const is_evolving =
    Node.isVariableDeclaration(declaration) && /^(null|undefined|\[\s*\]|)$/.test(initializer?.getText() ?? '');
  if (is_evolving) return evolved_type(declaration, initializer);
  if (initializer === undefined) return checked;
  const given = type_of(initializer);
  return chosen(declaration, given.family === 'null' ? checked : { ...given, is_literal: undefined });
}

/** A field of a record literal. A generic call may only have inferred the record's type from the record itself. */
function property_type(property: Node, checked: GdType): GdType {
  const value = nodes.value_of_property(property)!;
  const shape = expected_type(property.getParentOrThrow())?.getSymbol()?.getDeclarations()[0];
  const expected = Node.isObjectLiteralExpression(shape) ? undefined : expected_type(value);
  const wanted = expected && from_checker(expected);
  if (wanted && (wanted.family !== 'variant' || wanted.nullish !== 'both')) return wanted;
  const own = type_of(value);
  return (own.element && (wanted || !is_fresh(value))) || checked.family === 'variant' ? own : checked;
}

const chosen = (declaration: nodes.Named, type: GdType): GdType => (is_widened(declaration, type) ? widen(type) : type);

/** `let best = null` and `const all = []` take their types from what is put in them. */
function evolved_type(variable: nodes.Named, initializer: Node | undefined): GdType {
  const seen = nodes.references_to(variable).map((use) => from_checker(use.getType()));
  if (Node.isArrayLiteralExpression(initializer)) {
    const elements = seen.flatMap(({ element }) => (element && element.nullish !== 'both' ? element : []));
    return array_of(elements.length > 0 ? join(elements) : types.UNKNOWN);
  }
  const written = written_values(variable).map((value) => widen(from_checker(value.getType())));
  return join([initializer?.getText() === 'null' ? types.NULL : types.UNDEFINED, ...written]);
}

/** A local that takes what may be missing, and is then tested, can hold `undefined` whatever its type says. */
function with_missing(local: nodes.Named, type: GdType): GdType {
  if (type.is_lenient || Node.isFunctionDeclaration(local) || !Node.isIdentifier(name_node_of(local))) return type;

  const initializer = nodes.initializer_of(local);
  const values = [...(initializer ? [initializer] : []), ...written_values(local)];
  const is_picked = Node.isBindingElement(local) && !initializer && !local.getDotDotDotToken() && may_be_short(local);
  const is_lookup = (value: Node): boolean => !Node.isLiteralExpression(value) && !!type_of(value).is_lenient;
  const demand = is_picked || values.length > 0 ? demand_on(local) : 'value';
  return demand !== 'value' && (is_picked || values.some(is_lookup))
    ? { ...or_missing(type, demand), is_lenient: true }
    : type;
}

const position_of = (parameter: ParameterDeclaration): number =>
  parameter.getParent().compilerNode.parameters.indexOf(parameter.compilerNode);

const name_node_of = (declaration: Node): Node | undefined => (declaration as BindingElement).getNameNode();

function may_be_short(part: BindingElement): boolean {
  if (!Node.isArrayBindingPattern(part.getParent()))
    return part.getParent().getType().getStringIndexType() !== undefined;
  return declared_type(part.getParent().getParentOrThrow()).parts === undefined;
}

/** A name in a pattern. */
function part_type(part: BindingElement, checked: GdType): GdType {
  const pattern = part.getParent();
  const whole = declared_type(pattern.getParentOrThrow());
  let stored: GdType | undefined;
  if (Node.isArrayBindingPattern(pattern)) {
    if (part.getDotDotDotToken()) return whole.element && !whole.parts ? array_of(whole.element) : checked;
    stored = whole.parts?.[pattern.getElements().indexOf(part)] ?? whole.element;
  } else if (!part.getDotDotDotToken()) {
    const name = (part.getPropertyNameNode() ?? part.getNameNode()).getText();
    const member = pattern.getType().getNonNullableType().getProperty(name);
    stored = whole.element && name === 'length' ? INT : member && member_type(member, part);
  }
  const type = stored ? refine(stored, checked) : checked;
  const fallback = part.getInitializer();
  return fallback && is_number(type) ? { ...join([type, present(type_of(fallback))]), nullish: type.nullish } : type;
}

/** The call of the standard library that a lambda is the callback of. */
export function library_caller(lambda: Node): { name: string; list: Node; values: Node[] } | null {
  const call = standard_call(nodes.wrapped(lambda).getParentOrThrow());
  if (call?.name === 'Array.from') return { ...call, list: call.values[0] };
  return call?.receiver &&
    type_of(call.receiver).element &&
    !/^(push|unshift|fill|includes|indexOf|concat|splice|with)$/.test(call.name)
    ? { ...call, list: call.receiver }
    : null;
}

/** The checker reads the items of an unannotated list, and every index, as plain numbers. */
function parameter_type(parameter: ParameterDeclaration, checked: GdType): GdType {
  const lambda = parameter.getParent();
  const caller = nodes.is_lambda(lambda) ? library_caller(lambda) : null;
  const position = position_of(parameter);
  if (caller === null) {
    const promised = checked.element && expected_signature(lambda)?.getParameters()[position]?.getValueDeclaration();
    return promised && promised !== parameter && from_checker(promised.getType()).is_untyped
      ? types.untyped(checked)
      : checked;
  }
  if (parameter.isRestParameter() || parameter.hasInitializer()) return checked;
  const roles = /^(sort|toSorted)$/.test(caller.name)
    ? ['item', 'item']
    : [...(caller.name.startsWith('reduce') ? ['total'] : []), 'item', 'index', 'list'];
  if (roles[position] === 'index') return INT;
  if (roles[position] === 'list') return list_type(caller.list);
  if (roles[position] !== 'item') return checked;
  return Node.isObjectLiteralExpression(caller.list) ? types.UNDEFINED : refine(item_type(caller.list), checked);
}

/** Only a variable or a field is sure to hold the array with its element type. */
function list_type(list: Node): GdType {
  const type = present(type_of(list));
  return is_fresh(list) ? types.untyped(type) : type;
}

/** The signature that a function has to fit where it is written. */
export function expected_signature(callback: Node): Signature | undefined {
  if (Node.isMethodDeclaration(callback)) {
    const record = callback.getParent();
    const member = Node.isObjectLiteralExpression(record)
      ? expected_type(record)?.getNonNullableType().getProperty(callback.getName())
      : undefined;
    return member?.getTypeAtLocation(callback).getNonNullableType().getCallSignatures()[0];
  }
  return Node.isExpression(callback) ? expected_type(callback)?.getNonNullableType().getCallSignatures()[0] : undefined;
}

export function returned_values(owner: Node): Node[] {
  const body = (owner as Node & { getBody(): Node | undefined }).getBody();
  if (body && !Node.isBlock(body)) return [body];
  const returns = body ? nodes.descendants(body).filter(Node.isReturnStatement) : [];
  return returns
    .filter((item) => item.getFirstAncestor(nodes.is_function) === owner)
    .flatMap((item) => item.getExpression() ?? []);
}

export const return_type: (callee: Node) => GdType = inferred((callee) => {
  if (Node.isConstructorDeclaration(callee) || Node.isSetAccessorDeclaration(callee) || !Node.isReturnTyped(callee))
    return types.VOID;
  const own = with_private_results(
    callee,
    own_result(callee, { ...from_checker(callee.getReturnType()), is_literal: undefined }),
  );
  const top =
    Node.isMethodDeclaration(callee) || Node.isGetAccessorDeclaration(callee)
      ? nodes.overridden_by(callee).at(-1)
      : undefined;
  if (top === undefined || is_ambient(top) || !nodes.is_function(top)) return own;
  // Godot lets an override narrow only an object or a Variant.
  const inherited = return_type(top);
  const is_narrowed =
    inherited.family === 'object' ? own.family === 'object' : inherited.family === 'variant' && own.family !== 'void';
  return is_narrowed && own.nullish !== 'undefined' ? own : inherited;
});

/** A private function can pass on a missing item, or an array that generic code made. */
function with_private_results(callee: Node, type: GdType): GdType {
  const values = type.family !== 'void' && private_calls(callee).length > 0 ? returned_values(callee) : [];
  const lookups = values.filter((value) => !Node.isCallExpression(value) && type_of(value).is_lenient);
  const own = values.some((value) => !Node.isCallExpression(value) && needs_untyped(value, type))
    ? types.untyped(type)
    : type;
  return lookups.length > 0 && type.nullish !== 'undefined' ? { ...or_missing(own, 'exact'), is_lenient: true } : own;
}

/** Whether an array that others may hold too has another element type in Godot. A copy would no longer be shared with them. */
function needs_untyped(value: Node, place: GdType): boolean {
  if (!place.element || place.is_untyped || is_fresh(value)) return false;
  const own = type_of(value);
  // Godot would drop the fraction of what is added to an array of ints.
  return !!own.element && types.run_time_name(own) !== types.run_time_name(place) && types.run_time_name(own) !== 'int';
}

/** What is stored in an annotated variable or a parameter, as far as its own file shows. */
function given_values(declaration: Node): Node[] {
  if (!Node.isParameterDeclaration(declaration)) {
    return nodes.is_local(declaration)
      ? [nodes.initializer_of(declaration) ?? [], written_values(declaration)].flat()
      : [];
  }
  const position = position_of(declaration);
  const values = private_calls(declaration.getParent()).flatMap((call) => call.getArguments()[position] ?? []);
  return values.filter((value) => !Node.isSpreadElement(value) && nodes.declaration_of(value) !== declaration);
}

function own_result(callee: Node & { getReturnType(): { isNever(): boolean } }, checked: GdType): GdType {
  if (callee.getReturnType().isNever()) return nodes.is_lambda(callee) ? types.MIXED : types.VOID;
  if (is_ambient(callee) || !nodes.is_function(callee)) return checked;
  const is_callback = nodes.is_lambda(callee) && library_caller(callee) !== null;
  const expected =
    is_callback && !library_caller(callee)!.name.startsWith('reduce') ? undefined : expected_signature(callee);
  const promised = expected && from_checker(expected.getReturnType());
  if (promised?.family === 'void') return promised;
  if (nodes.has_annotation(callee))
    return promised?.nullish === 'both' && promised.family !== 'variant' ? promised : checked;
  if (promised && promised.family !== 'variant') return { ...promised, is_literal: undefined };
  const values = returned_values(callee);
  if (values.length === 0 || checked.family === 'void') return checked;
  if (values.some((value) => nodes.ends_chain(value) && type_of(value).is_lenient))
    return { ...or_missing(checked, 'exact'), is_lenient: true };
  // The checker merges an `int[]` and a `number[]` into `number[]`.
  const is_mixed = values.every(Node.isArrayLiteralExpression) && join_values(values).element?.is_untyped;
  if (is_mixed && !checked.parts && !Node.isMethodDeclaration(callee)) return join_values(values);
  if (values.some((value) => !Node.isCallExpression(value) && needs_untyped(value, checked)))
    return types.untyped(checked);
  // A function that can be replaced keeps the checker's type, which its replacement has to fit too.
  const is_fixed =
    is_callback ||
    (nodes.function_of(callee.getParent()) === callee && !checked.element) ||
    checked.nullish === 'both' ||
    types.deepest(checked).nullish === 'both';
  if (!is_fixed || !nodes.is_lambda(callee)) return checked;
  const traced = join_values(values);
  return {
    ...traced,
    nullish: checked.family === 'variant' || traced.is_lenient ? traced.nullish : checked.nullish,
    is_literal: undefined,
  };
}
