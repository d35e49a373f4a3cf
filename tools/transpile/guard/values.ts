// Arrays and records that are shared: TypeScript lets one be seen under two types, and Godot checks each as it was made.
import { Node, type Type } from 'ts-morph';
import { item_mismatch } from '../emit/conversions.ts';
import { is_ambient } from '../engine.ts';
import { standard_call } from '../types/calls.ts';
import { expected_type, from_checker } from '../types/checker.ts';
import { becomes_const } from '../types/constants.ts';
import { MUTATORS } from '../types/effects_of.ts';
import { deepest, is_container, is_number, spell, type GdType } from '../types/gd_type.ts';
import { member_type, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

type Refusal = readonly [cause: string, remedy: string];

const DEEPEST_RECORD = 3;

/** A field that is given an int holds one, though its type is a plain number. */
function field_type(declared: GdType, declaration: Node | undefined): GdType {
  const value = nodes.value_of_property(declaration);
  return value && is_number(declared) && type_of(value).family === 'int'
    ? { ...type_of(value), nullish: declared.nullish }
    : declared;
}

function shape_mismatch(value: Type, wanted: Type, site: Node, depth: number = 0): Refusal | null {
  if (value === wanted || wanted.isUnion() || value.isUnion() || depth > DEEPEST_RECORD) return null;
  const out = { spell: (type: GdType): string => spell(type, site) };
  const items = [value, wanted].map((type) => type.getStringIndexType() ?? type.getNumberIndexType());
  if (items[0] && items[1]) {
    const [given, needed] = items.map((type) => from_checker(type!));
    if (deepest(given).family === 'record') return shape_mismatch(items[0], items[1], site, depth + 1);
    return from_checker(value).element ? null : item_mismatch(given, needed, out);
  }
  for (const field of wanted.getProperties()) {
    const own = value.getProperty(field.getName());
    const [declaration, other] = [own, field].map((symbol) => symbol?.getDeclarations()[0]);
    if (!own || declaration === other || is_ambient(other) || is_ambient(declaration)) continue;
    const [given, needed] = [field_type(member_type(own, site), declaration), member_type(field, site)];
    const inner = [own, field].map((symbol) => symbol.getTypeAtLocation(site).getNonNullableType());
    const is_absent = given.nullish === 'undefined' && own.isOptional();
    const refusal =
      item_mismatch(is_absent ? { ...given, nullish: undefined } : given, needed, out) ??
      (deepest(given).family === 'record' ? shape_mismatch(inner[0], inner[1], site, depth + 1) : null);
    if (refusal)
      return [`In the field ${field.getName()}: ${refusal[0]}`, 'Declare the record with the type that it is used as.'];
  }
  return null;
}

const shapes: Rule = (node, unit) => {
  const is_passed = nodes.is_reference(node) || nodes.is_access(node) || Node.isCallExpression(node);
  if (!is_passed || nodes.is_callee(node) || !/^(record|duck|object)$/.test(deepest(type_of(node)).family)) return;
  const holder = node.getParent();
  const wanted = Node.isSpreadAssignment(holder)
    ? expected_type(holder.getParent())
    : expected_type(nodes.wrapped(node));
  if (
    !wanted ||
    !/^(record|duck)$/.test(deepest(from_checker(wanted)).family) ||
    (Node.isVariableDeclaration(holder) && !nodes.has_annotation(holder))
  )
    return;
  const refusal = shape_mismatch(node.getType().getNonNullableType(), wanted.getNonNullableType(), node);
  if (refusal) unit.refuse(node, ...refusal);
};

/** The `const` table that a value is, or is part of. */
function table_of(value: Node): Node | undefined {
  const node = nodes.unwrap(value);
  const declaration = nodes.declaration_of(node);
  if (declaration && becomes_const(declaration)) return declaration;
  if (nodes.is_access(node)) return table_of(node.getExpression());
  if (!nodes.is_local(declaration) || nodes.references_to(declaration).some(nodes.is_written)) return undefined;
  const loop = declaration.getParent()?.getParent();
  const origin = Node.isForOfStatement(loop)
    ? loop.getExpression()
    : Node.isVariableDeclaration(declaration) && declaration.getInitializer();
  return origin && origin.getEnd() <= node.getStart() ? table_of(origin) : undefined;
}

const frozen_tables: Rule = (node, unit) => {
  if (!nodes.is_access(node)) return;
  const is_method =
    Node.isPropertyAccessExpression(node) &&
    (standard_call(node.getParentOrThrow()) || is_ambient(nodes.declaration_of(node)));
  const is_changed = nodes.is_written(node) || (is_method && MUTATORS.test(node.getName()));
  if (!is_changed || !is_container(type_of(node.getExpression())) || !table_of(node.getExpression())) return;
  unit.refuse(
    node,
    'A static table in capitals is read-only in Godot.',
    'Change a copy, or keep it in a field with a lower-case name.',
  );
};

export const VALUE_RULES = [shapes, frozen_tables];
