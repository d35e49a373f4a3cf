// Destructuring, in declarations and in assignments: each part is read and stored by a statement of its own.
import { Node, type Type } from 'ts-morph';
import { from_checker } from '../types/checker.ts';
import { declared_type } from '../types/declared.ts';
import { or_missing } from '../types/demand.ts';
import {
  array_of,
  join,
  may_be_undefined,
  MIXED,
  present,
  RECORD,
  UNDEFINED,
  UNKNOWN,
  type GdType,
} from '../types/gd_type.ts';
import { item_stored_type, member_type } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { choose } from './branches.ts';
import { call, int_code, UNDEFINED_CODE, type Code } from './code.ts';
import { strict_equality } from './comparisons.ts';
import { convert, receiver, store } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { as_array, list_code, property_key } from './literals.ts';
import { optional_item, subscript } from './lookups.ts';
import { missing_argument, read_field } from './members.ts';
import { in_order, operand } from './order.ts';
import { place_of } from './places.ts';
import { declare } from './variables.ts';

/** One element of a pattern of either kind. */
interface Part {
  /** A declaration, an expression that can be assigned to, or another pattern. */
  target: Node;
  key?: Node;
  fallback?: Node;
  is_rest: boolean;
}

export function is_pattern(node: Node | undefined): boolean {
  return (
    Node.isArrayLiteralExpression(node) ||
    Node.isObjectLiteralExpression(node) ||
    Node.isArrayBindingPattern(node) ||
    Node.isObjectBindingPattern(node)
  );
}

function part_of(element: Node): Part {
  if (Node.isBindingElement(element)) {
    const key = element.getPropertyNameNode() ?? element.getNameNode();
    return {
      target: element,
      key,
      fallback: element.getInitializer(),
      is_rest: element.getDotDotDotToken() !== undefined,
    };
  }
  if (Node.isSpreadElement(element) || Node.isSpreadAssignment(element))
    return { target: element.getExpression(), is_rest: true };
  if (Node.isPropertyAssignment(element))
    return { ...part_of(element.getInitializerOrThrow()), key: element.getNameNode() };
  if (Node.isShorthandPropertyAssignment(element)) {
    return {
      target: element.getNameNode(),
      key: element.getNameNode(),
      fallback: element.getObjectAssignmentInitializer(),
      is_rest: false,
    };
  }
  return nodes.is_operation(element, '=')
    ? { target: element.getLeft(), fallback: element.getRight(), is_rest: false }
    : { target: element, is_rest: false };
}

const is_declaration = (target: Node): target is nodes.Named & { getNameNode(): Node } =>
  Node.isBindingElement(target) || Node.isVariableDeclaration(target) || Node.isParameterDeclaration(target);

function type_taken_by(target: Node, given: GdType): GdType {
  if (is_declaration(target)) return declared_type(target);
  return is_pattern(target) ? present(given) : item_stored_type(nodes.unwrap(target));
}

/** Gives a value to a declaration, to what can be assigned to, or to a pattern. `shape` is the value's type to the checker. */
export function bind(target: Node, value: Code, out: Emitter, shape?: Type): void {
  const pattern = is_declaration(target) ? target.getNameNode() : target;
  if (is_pattern(pattern)) return take_apart(pattern, value, is_declaration(target) ? pattern.getType() : shape, out);
  if (is_declaration(target)) return declare(target, value, out);
  const place = place_of(target, out);
  const parts = in_order(
    place.parts.map((part) => operand(part, out)),
    out,
  );
  place.write(parts, convert(value, place.type, out, place.is_typed));
}

function take_apart(pattern: Node, value: Code, shape: Type | undefined, out: Emitter): void {
  const is_list = Node.isArrayBindingPattern(pattern) || Node.isArrayLiteralExpression(pattern);
  const parts = pattern.forEachChildAsArray().map(part_of);
  const [first] = parts.map(({ target }) => type_taken_by(target, UNKNOWN));
  const whole = is_list
    ? as_array(value, value.type.family === 'string' ? present(value.type) : present(first ?? MIXED))
    : value;
  const is_steady =
    (whole.form === 'local' || whole.form === 'member') &&
    Node.isBindingElement(parts[0]?.target) &&
    parts.every(({ fallback }) => !fallback);
  const source = is_steady ? whole : out.keep(whole, parts.length > 0 ? 'parts' : '_parts');
  const taken: Code[] = [];
  for (const [index, part] of parts.entries()) {
    if (Node.isOmittedExpression(part.target)) continue;
    out.at(part.target, () => {
      const [item, inner] = is_list
        ? read_item(source, index, part, shape)
        : read_entry(source, part, taken, shape, out);
      bind(
        part.target,
        part.fallback ? with_default(item, part.fallback, type_taken_by(part.target, item.type), out) : item,
        out,
        inner,
      );
    });
  }
}

/** `value`, or the default where that is `undefined`. */
export function with_default(given: Code, fallback: Node, type: GdType, out: Emitter): Code {
  const value = out.repeatable(given, 'given');
  const kept = {
    ...value,
    type: { ...value.type, nullish: value.type.nullish === 'both' ? ('null' as const) : undefined },
  };
  return choose(
    strict_equality(value, '!=', UNDEFINED_CODE, out),
    [{ emit: () => kept }, { emit: () => store(fallback, type, out) }],
    type,
    out,
  );
}

/** The type to read a part as, which allows for it to be missing where the pattern does. */
function wanted_type(stored: GdType, { target, fallback }: Part): GdType {
  const taken = is_pattern(target) || Node.isOmittedExpression(target) ? MIXED : type_taken_by(target, stored);
  if (fallback === undefined && !(may_be_undefined(taken) && (taken.is_lenient || taken.family !== 'variant')))
    return stored;
  return or_missing(stored, fallback === undefined && taken.nullish === 'merged' ? 'presence' : 'exact');
}

function read_item(list: Code, index: number, part: Part, shape: Type | undefined): [Code, Type | undefined] {
  if (part.is_rest) {
    const type = { ...array_of(list.type.element!), is_untyped: list.type.is_untyped };
    const narrowed = list.type.parts
      ? { ...type, element: join(list.type.parts.slice(Math.min(index, list.type.parts.length - 1))) }
      : type;
    return [
      { ...call(`${receiver(list, 'Array')}.slice`, [int_code(index)], narrowed, array_of(MIXED)), novelty: 'fresh' },
      shape,
    ];
  }
  const stored = list.type.parts ? (list.type.parts[index] ?? list.type.element ?? UNDEFINED) : list.type.element!;
  const type = wanted_type(stored, part);
  const item = may_be_undefined(type)
    ? optional_item(list, int_code(index), type)
    : subscript(list, int_code(index), stored);
  return [item, shape?.getTupleElements()[index] ?? shape?.getArrayElementType()];
}

function read_entry(
  record: Code,
  part: Part,
  taken: Code[],
  shape: Type | undefined,
  out: Emitter,
): [Code, Type | undefined] {
  if (part.is_rest)
    return [
      call('JsRecord.without', [record, list_code(taken)], { ...RECORD, has_int_keys: record.type.has_int_keys }),
      shape,
    ];
  const key = out.keep(property_key(part.key!, record.type, out), 'key');
  taken.push(key);
  const owner = shape?.getNonNullableType();
  const name = key.text.startsWith('"') ? (JSON.parse(key.text) as string) : undefined;
  const member = name === undefined ? undefined : owner?.getProperty(name);
  const inner = member?.getTypeAtLocation(part.target) ?? owner?.getStringIndexType() ?? owner?.getNumberIndexType();
  const stored = member
    ? member_type(member, part.target)
    : inner
      ? from_checker(inner)
      : type_taken_by(part.target, UNKNOWN);
  const type = wanted_type(stored, part);
  if (name !== undefined)
    return [
      read_field(record, name, member?.getDeclarations()[0], record.type.family === 'object' ? stored : type, out),
      inner,
    ];
  return [
    may_be_undefined(type)
      ? call('Js.field', [record, key, ...missing_argument(type)], type, MIXED)
      : subscript(record, key, stored),
    inner,
  ];
}

/** `[a, b] = [b, a]` needs no array. */
function flat_pairs(pattern: Node, source: Node): [Node, Node][] | null {
  if (
    !Node.isArrayLiteralExpression(source) ||
    !(Node.isArrayLiteralExpression(pattern) || Node.isArrayBindingPattern(pattern))
  )
    return null;
  const [parts, values] = [pattern.forEachChildAsArray().map(part_of), source.getElements()];
  const is_plain = ({ target, fallback, is_rest }: Part): boolean =>
    !fallback && !is_rest && !is_pattern(target) && !Node.isOmittedExpression(target);
  if (parts.length !== values.length || !parts.every(is_plain) || values.some(Node.isSpreadElement)) return null;
  return parts.map(({ target }, index) => [target, values[index]]);
}

/** `target` is a pattern, or a declaration that has one. */
export function assign_pattern(target: Node, source: Node, out: Emitter, is_used: boolean = false): Code {
  const pairs = is_used ? null : flat_pairs(is_declaration(target) ? target.getNameNode() : target, source);
  if (pairs === null) {
    const made = out.value(source, is_declaration(target) ? declared_type(target) : undefined);
    const value = is_used ? out.keep(made, 'parts') : made;
    bind(target, value, out, source.getType());
    return value;
  }
  const is_assignment = !is_declaration(target);
  const values = pairs.map(([part, value]) => {
    const code = store(value, type_taken_by(part, UNKNOWN), out);
    if (is_assignment) return out.keep(code);
    bind(part, code, out);
    return code;
  });
  if (is_assignment) for (const [index, [part]] of pairs.entries()) bind(part, values[index], out);
  return UNDEFINED_CODE;
}
