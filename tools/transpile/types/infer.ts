// The GDScript type of each expression. The checker supplies most of it. Whether a number is an int also follows from
// how literals are spelled, from the operators, and from what its declaration is given.
import { Node, SyntaxKind, ts, type BinaryExpression, type Symbol, type Type } from 'ts-morph';
import { is_ambient, is_engine_declaration } from '../engine.ts';
import { blank_array_length, is_left_blank, standard_call, standard_global } from './calls.ts';
import { expected_type, from_checker } from './checker.ts';
import { constant_int } from './constants.ts';
import { declared_type } from './declared.ts';
import { demand_of, is_in_range, or_missing } from './demand.ts';
import * as types from './gd_type.ts';
import { array_of, BOOL, FLOAT, INT, is_number, join, NUMBER, present, STRING, type GdType } from './gd_type.ts';
import { is_in_pure_code } from './homes.ts';
import * as nodes from './nodes.ts';
import { call_type } from './results.ts';
import { inferred, widen } from './widening.ts';

const BIT_OPERATORS = /^([&|^]|<<|>>>?)$/;
/** A product with a larger constant is worked out in floats, which round as Node does. */
const LARGEST_FACTOR = 2 ** 22;

export function is_float_literal(text: string): boolean {
  return !/^0x/i.test(text) && /[.e]/i.test(text);
}

/** What an expression holds at run time. */
export const type_of: (node: Node) => GdType = inferred((node) => {
  const type = link_type(node);
  if (!nodes.ends_chain(node) || type.family === 'void') return type;
  const is_known = from_checker(node.getType()).nullish !== undefined;
  return { ...or_missing(type, demand_of(node)), is_lenient: type.is_lenient || !is_known };
});

/** The same, given that no `?.` cuts the expression short. */
export const link_type: (node: Node) => GdType = inferred((node) => {
  if (Node.isNumericLiteral(node)) {
    if (nodes.number_of(node) > Number.MAX_SAFE_INTEGER) return NUMBER;
    return is_float_literal(node.getText()) ? FLOAT : INT;
  }
  if (nodes.is_negative_zero(node)) return NUMBER;
  if (nodes.is_wrapper(node)) return asserted_type(node, type_of(node.getExpression()));
  if (Node.isIdentifier(node) || Node.isPropertyAccessExpression(node)) return reference_type(node);
  if (Node.isElementAccessExpression(node)) return lookup_type(node);
  if (is_left_blank(node) && is_number(type_of(blank_array_length(node)!)))
    return types.untyped(from_checker(node.getType()));
  if (Node.isCallExpression(node)) return call_type(node);
  if (Node.isBinaryExpression(node)) return operation_type(node, nodes.operator_of(node));
  if (Node.isConditionalExpression(node)) return join_values([node.getWhenTrue(), node.getWhenFalse()]);
  if (Node.isArrayLiteralExpression(node)) return literal_type(node, node.getElements());
  if (Node.isAwaitExpression(node) && Node.isCallExpression(node.getExpression())) return type_of(node.getExpression());
  if (!Node.isPrefixUnaryExpression(node) && !Node.isPostfixUnaryExpression(node)) return from_checker(node.getType());
  if (node.getOperatorToken() === SyntaxKind.ExclamationToken) return BOOL;
  return node.getOperatorToken() === SyntaxKind.TildeToken ? INT : arithmetic_type([node.getOperand()]);
});

export function arithmetic_type(operands: Node[]): GdType {
  const all = operands.map((operand) => present(type_of(operand)));
  if (!all.every(is_number)) return NUMBER;
  return all.every((type) => type.family === 'int') ? INT : join(all);
}

/** An empty literal takes its neighbour's type, and so does a new array whose type can still be chosen. */
export function join_values(values: Node[]): GdType {
  const is_empty = (value: Node): boolean =>
    /^\[\s*\]$/.test(value.getText()) || (Node.isCallExpression(value) && value.getType().isNever());
  const telling = values.filter((value) => !is_empty(value));
  const joined = join((telling.length > 0 ? telling : values).map(type_of));
  const are_typed = joined.element !== undefined && telling.every((value) => !type_of(value).is_untyped);
  const fixed = telling.filter((value) => !Node.isArrayLiteralExpression(value) && type_of(value).element);
  const is_agreed = new Set(fixed.map((value) => types.run_time_name(type_of(value)))).size <= 1;
  if (!are_typed || !is_agreed) return joined;
  const typed = { ...joined, is_untyped: undefined };
  return fixed.every((value) => types.run_time_name(type_of(value)) === types.run_time_name(typed)) ? typed : joined;
}

function literal_type(literal: Node, elements: Node[]): GdType {
  const checked = from_checker(literal.getType());
  if (checked.parts || elements.length === 0) return checked;
  const items = elements.filter((item) => !Node.isSpreadElement(item));
  const spreads = elements.filter(Node.isSpreadElement).map((spread) => item_type(spread.getExpression()));
  const element = join([...(items.length > 0 ? [join_values(items)] : []), ...spreads]);
  // No declaration can widen the rows of a table that is used at once.
  if (
    element.element &&
    Node.isPropertyAccessExpression(literal.getParent()) &&
    items.every(Node.isArrayLiteralExpression)
  )
    return array_of(widen(element));
  return array_of(element.family === 'int' ? { ...element, is_literal: undefined } : element);
}

/** What a `for...of` or a spread gets from a value. */
export function item_type(iterable: Node): GdType {
  const type = type_of(iterable);
  if (type.element) return type.element;
  if (type.family === 'string') return STRING;
  const given = iterable
    .getType()
    .getNonNullableType()
    .getTypeArguments()
    .map((item) => from_checker(item));
  if (type.name === 'JsMap') return { ...types.untyped(array_of(join(given))), parts: given };
  const opener = iterable
    .getType()
    .getNonNullableType()
    .getProperty((member) => member.getName().startsWith('__@iterator'));
  const [item] = opener?.getTypeAtLocation(iterable).getCallSignatures()[0]?.getReturnType().getTypeArguments() ?? [];
  return item ? from_checker(item) : types.UNKNOWN;
}

/** An assertion converts nothing, but it tells what a Variant holds, and that a plain number is whole. */
function asserted_type(node: Node, inner: GdType): GdType {
  if (Node.isParenthesizedExpression(node) || Node.isSatisfiesExpression(node)) return inner;
  if (Node.isNonNullExpression(node))
    return demand_of(node) === 'value' ? present(inner) : { ...inner, is_lenient: inner.nullish && true };
  const asserted = from_checker(node.getType());
  // An element type would cost a copy of the array, so the copy is made only for a typed place.
  const is_kept =
    inner.family === 'variant' &&
    asserted.element &&
    is_in_pure_code(node) &&
    !expected_type(nodes.wrapped(node))?.isArray();
  if (is_kept) return types.untyped(asserted);
  if (inner.family === 'variant' || inner.family === 'null' || asserted.parts) return asserted;
  if (asserted.element && inner.element)
    return Node.isArrayLiteralExpression(nodes.unwrap(node)) ? asserted : refine(inner, asserted, node);
  if (!is_number(inner) || !is_number(asserted))
    return asserted.family === 'variant' && asserted.nullish === 'both' ? inner : refine(inner, asserted, node, true);
  const is_whole = asserted.family === 'int' && (inner.is_plain || asserted.name !== 'int');
  const kind = is_whole || (asserted.family === 'float' && inner.family === 'int') ? asserted : inner;
  return { ...kind, nullish: asserted.nullish };
}

/** What the checker has narrowed or instantiated a declared type to, keeping what only the declaration says. */
export function refine(declared: GdType, checked: GdType, use?: Node, is_asserted: boolean = false): GdType {
  const is_lenient = declared.is_lenient && use !== undefined && demand_of(use) !== 'value';
  const is_linked = use !== undefined && ts.isOptionalChain(use.compilerNode) && declared.family !== 'variant';
  // A call may have stored the other of null and undefined since the checker ruled it out.
  const is_stale =
    declared.nullish === 'both' && declared.family !== 'variant' && !is_asserted && checked.nullish !== undefined;
  const kept = is_stale
    ? 'both'
    : checked.nullish === 'both' && declared.nullish === 'merged'
      ? 'merged'
      : checked.nullish;
  const nullish = is_lenient || (is_linked && !declared.is_lenient) ? declared.nullish : kept;
  const as = (type: GdType): GdType => ({ ...type, nullish, is_lenient: is_lenient || undefined });
  if (checked.family === 'null' || checked.family === 'void') return declared.family === 'variant' ? checked : declared;
  if (checked.family === 'variant' && !is_asserted)
    return checked.nullish === 'both' && declared.family !== 'variant' ? any_type(declared, is_lenient) : as(declared);
  // Nothing checks that the number in an `int | string` is whole.
  const is_unchecked = checked.name === 'int' && !is_asserted && !declared.is_generic && declared.nullish !== 'both';
  if (declared.family === 'variant' || declared.is_generic)
    return as(checked.is_literal || is_unchecked ? NUMBER : checked);
  if (is_number(declared) && is_number(checked)) return as(declared);
  if (!declared.element || !checked.element)
    return as(declared.family === 'duck' && checked.family === 'record' && !is_asserted ? declared : checked);
  const element = refine(declared.element, checked.element);
  const is_untyped = declared.is_untyped || types.run_time_name(array_of(element)) !== types.run_time_name(declared);
  const parts = checked.parts?.map((part, index) =>
    declared.parts?.[index] ? refine(declared.parts[index], part) : part,
  );
  return as({ ...array_of(element), is_untyped, parts });
}

/** The checker's type is `any`, which it never narrows. */
const any_type = (declared: GdType, is_lenient: boolean | undefined): GdType =>
  declared.is_lenient && !is_lenient ? present(declared) : declared;

/** What a member holds, before any narrowing. A member of a union has a declaration in each of its types. */
export function member_type(member: Symbol, site: Node): GdType {
  const checked = from_checker(member.getTypeAtLocation(site.getSourceFile()));
  const declarations = member.getDeclarations();
  const is_shared = declarations.length > 1 && !declarations.every(nodes.is_accessor);
  if (declarations.length === 0 || is_shared) return checked;
  const declared = declared_type(declarations[0]);
  return declared.is_lenient && Node.isPropertyDeclaration(declarations[0]) ? declared : refine(declared, checked);
}

/** What a name or a member is stored as. */
export function stored_type(node: Node): GdType {
  const declaration = nodes.declaration_of(node);
  const global = standard_global(node);
  if (global?.startsWith('Math.')) return FLOAT;
  if (Node.isPropertyAccessExpression(node)) {
    const owner = type_of(node.getExpression());
    const is_sized = owner.element !== undefined || owner.family === 'string' || /^Js(Map|Set)$/.test(owner.name);
    if (is_sized && /^(length|size)$/.test(node.getName()) && !is_engine_declaration(declaration)) return INT;
    if (is_entry(node)) return entry_type(node.getExpression().getType());
    if (
      declaration &&
      !is_ambient(declaration) &&
      !Node.isEnumMember(declaration) &&
      !nodes.is_module_member(declaration)
    ) {
      return member_type(node.getSymbolOrThrow(), node);
    }
  }
  const is_variable = !is_ambient(declaration) && (nodes.is_local(declaration) || nodes.is_module_member(declaration));
  return is_variable ? declared_type(declaration!) : from_checker(node.getType());
}

/** `table.key`, where the type of `table` has any keys. */
export function is_entry(node: Node): boolean {
  if (!Node.isPropertyAccessExpression(node)) return false;
  const owner = node.getExpression().getType().getNonNullableType();
  return (
    owner.getStringIndexType() !== undefined &&
    owner.getProperty(node.getName()) === undefined &&
    !is_ambient_member(node)
  );
}

const is_ambient_member = (node: Node): boolean => nodes.is_callee(node) && is_ambient(nodes.declaration_of(node));

function entry_type(owner: Type): GdType {
  const holder = owner.getNonNullableType();
  return from_checker((holder.getStringIndexType() ?? holder.getNumberIndexType())!);
}

function reference_type(node: Node): GdType {
  const stored = stored_type(node);
  if (is_entry(node)) return may_be_absent(node) ? lenient(stored, node) : stored_or_narrowed(stored, node);
  return nodes.is_written(node) && !nodes.step_of(nodes.wrapped(node).getParent())
    ? stored
    : stored_or_narrowed(stored, node);
}

function stored_or_narrowed(stored: GdType, node: Node): GdType {
  const type = refine(stored, from_checker(node.getType()), node);
  // A call may have emptied it since the checker saw it filled, and Godot's own text for that is <null>.
  const is_kept = stored.nullish && stored.family !== 'variant' && is_in_pure_code(node);
  return is_kept && is_shown(node) ? { ...type, nullish: stored.nullish } : type;
}

function is_shown(value: Node): boolean {
  const user = nodes.wrapped(value).getParentOrThrow();
  const is_joined = nodes.is_operation(user, '+') && user.getType().isString();
  return Node.isTemplateSpan(user) || is_joined || (standard_call(user)?.name === 'String' && !nodes.is_callee(value));
}

const lenient = (stored: GdType, node: Node): GdType => ({ ...or_missing(stored, demand_of(node)), is_lenient: true });

/** Whether a lookup has to allow for finding nothing. */
export function may_be_absent(node: Node): boolean {
  if (nodes.is_written(node) && demand_of(node) === 'value') return false;
  const stored = item_stored_type(node);
  const is_asked = demand_of(node) !== 'value' || (types.may_be_undefined(stored) && !stored.is_generic);
  if (!is_asked || !Node.isElementAccessExpression(node)) return is_asked;
  const holder = type_of(node.getExpression());
  if (holder.element) {
    const index = constant_int(node.getArgumentExpressionOrThrow()) ?? Infinity;
    const last_sure = holder.parts?.findLastIndex((part) => !types.may_be_undefined(part)) ?? -1;
    return !is_in_range(node) && (index < 0 || index > last_sure);
  }
  if (holder.family !== 'record') return holder.family === 'string' || holder.family === 'duck';
  const shape = node.getExpression().getType().getNonNullableType();
  return !!(shape.getStringIndexType() ?? shape.getNumberIndexType()) || types.may_be_undefined(item_stored_type(node));
}

/** What an array's item or a record's entry is stored as. */
export function item_stored_type(node: Node): GdType {
  if (!Node.isElementAccessExpression(node)) return stored_type(node);
  const holder = type_of(node.getExpression());
  const key = node.getArgumentExpressionOrThrow();
  if (holder.family === 'string') return STRING;
  if (holder.element) return holder.parts?.[constant_int(key) ?? -1] ?? holder.element;
  const shape = node.getExpression().getType().getNonNullableType();
  const keys = (key.getType().isUnion() ? key.getType().getUnionTypes() : [key.getType()]).map((part) =>
    part.getLiteralValue(),
  );
  const members = keys.map((name) => (name === undefined ? undefined : shape.getProperty(String(name))));
  if (members.every((member) => member !== undefined)) return join(members.map((member) => member_type(member, node)));
  return (shape.getStringIndexType() ?? shape.getNumberIndexType()) ? entry_type(shape) : from_checker(node.getType());
}

function lookup_type(node: Node): GdType {
  const stored = item_stored_type(node);
  if (may_be_absent(node))
    return demand_of(node) === 'value' ? stored_or_narrowed(stored, node) : lenient(stored, node);
  return nodes.is_written(node) ? stored : stored_or_narrowed(stored, node);
}

/** An `&&` or `||` whose value is one of its sides, and need not be a boolean. */
export function is_choice(node: Node | undefined): boolean {
  if (!nodes.is_operation(node, '&&', '||')) return false;
  const is_boolean = (side: Node): boolean => type_of(side).family === 'bool' && !type_of(side).nullish;
  return !is_boolean(node.getLeft()) || !is_boolean(node.getRight());
}

/** For `+=` and its like, the type of the value before it is stored. */
export function operation_type(node: BinaryExpression, operator: string): GdType {
  const sides = [node.getLeft(), node.getRight()];
  if (operator === ',') return type_of(sides[1]);
  if (operator === '=')
    return Node.isIdentifier(sides[0]) || nodes.is_access(sides[0])
      ? refine(type_of(sides[0]), type_of(sides[1]))
      : type_of(sides[1]);
  if (/^(\?\?|\|\||&&)=$/.test(operator))
    return operator === '&&='
      ? type_of(sides[0])
      : { ...present(type_of(sides[0])), nullish: type_of(sides[1]).nullish };
  if (nodes.is_assignment(node) && operator.endsWith('=')) return present(type_of(sides[0]));
  if (operator === '??') return fallback_type(sides[0], sides[1]);
  if (operator === '||') return fallback_type(truthy_side(sides[0]), sides[1]);
  if (operator === '&&') return join([...falsy_part(type_of(sides[0])), type_of(sides[1])]);
  if (BIT_OPERATORS.test(operator)) return INT;
  if (operator === '**') return NUMBER;
  if (!/^[-+*/%]$/.test(operator)) return BOOL;
  if (
    operator === '+' &&
    !sides.every((side) => is_number(type_of(side))) &&
    sides.some((side) => type_of(side).family === 'string')
  )
    return STRING;
  const type = arithmetic_type(sides);
  if (type.family !== 'int') return type;
  if (operator === '/') return FLOAT;
  const factors = operator === '*' ? sides.map((side) => constant_int(side)) : [];
  const is_huge = factors.includes(undefined)
    ? factors.some((factor) => Math.abs(factor ?? 0) > LARGEST_FACTOR)
    : !Number.isSafeInteger((factors[0] ?? 0) * (factors[1] ?? 0));
  return is_huge ? NUMBER : INT;
}

/** `a && b` can be truthy only by being `b`. */
function truthy_side(value: Node): Node {
  const node = nodes.unwrap(value);
  return nodes.is_operation(node, '&&') ? truthy_side(node.getRight()) : value;
}

function fallback_type(left: Node, right: Node): GdType {
  if (type_of(left).family === 'null') return type_of(right);
  if (right.getType().isNever()) return present(type_of(left));
  const { nullish, is_lenient } = type_of(right);
  return { ...join_values([left, right]), nullish, is_lenient };
}

/** What is left of a type when its value is falsy. */
export function falsy_part(type: GdType): GdType[] {
  if (['int', 'float', 'bool', 'string', 'variant', 'null'].includes(type.family)) return [type];
  return type.nullish ? [{ ...types.NULL, nullish: type.nullish, is_lenient: type.is_lenient }] : [];
}
