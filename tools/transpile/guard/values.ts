// Text, equality and keys.
import { Node } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { becomes_const, constant_int } from '../types/constants.ts';
import { MUTATORS } from '../types/effects_of.ts';
import { is_container, type GdType } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import {
  declaration_of,
  is_local,
  is_operation,
  is_written,
  method_call,
  references_to,
  unwrap,
} from '../types/nodes.ts';
import type { Rule, Unit } from '../unit.ts';

const SEARCHES = new Set(['has', 'find', 'rfind', 'erase', 'count']);
const BY_CONTENT = 'Godot compares arrays and records by content, and TypeScript by identity.';
const BY_CONTENT_REMEDY = 'Compare an id, a name or an index, or make it a class.';

function turned_into_text(node: Node): Node[] {
  if (Node.isTemplateSpan(node)) return [node.getExpression()];
  if (Node.isCallExpression(node))
    return /^(str|String)$/.test(node.getExpression().getText()) ? node.getArguments() : [];
  return is_operation(node, '+', '+=') && type_of(node).family === 'string' ? [node.getLeft(), node.getRight()] : [];
}

const text: Rule = (node, unit) => {
  for (const value of turned_into_text(node)) {
    const type = type_of(value);
    const is_plain = ['int', 'string', 'bool'].includes(type.family) && !type.is_nullable;
    const is_engine_only = !unit.is_pure && type.family !== 'float' && !is_container(type);
    if (is_plain || is_engine_only || value.getType().isAny()) continue;
    const cause = `Godot writes ${value.getText()} differently: 500.0 for 500, [1, 2] for 1,2 and <null> for null.`;
    const remedy = 'Put only ints, strings and booleans in text: use roundi(), or var_to_str() outside pure code.';
    unit.refuse(value, cause, remedy);
  }
};

/** `unknown` may be compared where only Godot runs it, as a suite's checks do. */
function is_mixed(node: Node, unit: Unit): boolean {
  return type_of(node).family === 'variant' && (node.getType().isUnion() || (unit.is_pure && !node.getType().isAny()));
}

const equality: Rule = (node, unit) => {
  if (!is_operation(node, '===', '!==', '==', '!=')) return;
  const sides = [node.getLeft(), node.getRight()];
  if (sides.some((side) => type_of(side).family === 'null')) {
    const lookup = sides
      .map(unwrap)
      .find((side) => Node.isElementAccessExpression(side) || Node.isPropertyAccessExpression(side));
    if (lookup === undefined || !may_be_missing(lookup)) return;
    const remedy = 'Test `key in record`, or compare the index with size().';
    unit.refuse(node, 'A missing entry is undefined in TypeScript, and an error in Godot.', remedy);
  } else if (sides.some((side) => is_container(type_of(side)))) {
    unit.refuse(node, BY_CONTENT, BY_CONTENT_REMEDY);
  } else if (sides.some((side) => is_mixed(side, unit))) {
    unit.refuse(node, 'Comparing values of different types is an error in Godot.', 'Give both sides one type.');
  }
};

function may_be_missing(lookup: Node & { getExpression(): Node }): boolean {
  const container = type_of(lookup.getExpression());
  if (container.element) return !container.element.is_nullable && container.element.family !== 'variant';
  return container.family === 'record' && declaration_of(lookup) === undefined;
}

const searches: Rule = (node, unit) => {
  const method = method_call(node);
  const element = method && SEARCHES.has(method.name) ? type_of(method.receiver).element : undefined;
  if (element && is_container(element)) unit.refuse(node, BY_CONTENT, BY_CONTENT_REMEDY);
};

function check_key(key: Node, container: Node, unit: Unit): void {
  const { family } = type_of(key);
  const is_text_keyed = container.getType().getStringIndexType() !== undefined && !type_of(container).element;
  if (family === 'float') {
    unit.refuse(
      key,
      `${key.getText()} is a float, and Godot tells 1.0 from 1 and drops fractions.`,
      'Index with an int: use int() or floori().',
    );
  } else if (family === 'int' && is_text_keyed) {
    unit.refuse(key, 'This record has text keys, and Godot tells 1 from "1".', 'Use str(key), or Record<int, ...>.');
  } else if (family === 'string' && type_of(container).element) {
    unit.refuse(key, 'A Godot array takes only ints as indexes.', 'Index with an int.');
  }
}

const keys: Rule = (node, unit) => {
  if (Node.isComputedPropertyName(node) && type_of(node.getExpression()).family !== 'string') {
    const record = node.getParent().getParent();
    const expected = Node.isObjectLiteralExpression(record) ? record.getContextualType() : undefined;
    if (type_of(node.getExpression()).family === 'int' && !expected?.getStringIndexType()) return;
    unit.refuse(node, 'Godot tells the keys 1, 1.0 and "1" apart.', "Use the record's own key type: int or string.");
  }
  if (Node.isElementAccessExpression(node)) {
    const [container, key] = [node.getExpression(), node.getArgumentExpressionOrThrow()];
    const type = type_of(container);
    check_key(key, container, unit);
    if (type.family === 'string') {
      unit.refuse(
        node,
        'TypeScript indexes text by UTF-16 unit, and Godot by character.',
        'Use left(), begins_with() or get_slice().',
      );
    } else if (type.element && (constant_int(key) ?? 0) < 0) {
      unit.refuse(node, 'A negative index counts from the end in Godot only.', 'Use back(), or size() - 1.');
    } else if (type.element && key.getText() === `${container.getText()}.size()`) {
      unit.refuse(node, 'An index past the end is an error in Godot.', 'Use append().');
    }
  }
  if (!is_operation(node, 'in')) return;
  if (type_of(node.getRight()).family === 'record') return check_key(node.getLeft(), node.getRight(), unit);
  unit.refuse(node, '`in` means the same on both runtimes only for records.', 'Use has() or instanceof.');
};

/** The `const` table that a value is, or is part of. */
function table_of(value: Node): Node | undefined {
  const node = unwrap(value);
  const declaration = declaration_of(node);
  if (declaration && becomes_const(declaration)) return declaration;
  if (Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node))
    return table_of(node.getExpression());
  if (!is_local(declaration) || references_to(declaration).some(is_written)) return undefined;
  const loop = declaration.getParent()?.getParent();
  const origin = Node.isForOfStatement(loop)
    ? loop.getExpression()
    : Node.isVariableDeclaration(declaration) && declaration.getInitializer();
  return origin && origin.getEnd() <= node.getStart() ? table_of(origin) : undefined;
}

const frozen_tables: Rule = (node, unit) => {
  if (!Node.isPropertyAccessExpression(node) && !Node.isElementAccessExpression(node)) return;
  const is_mutator =
    Node.isPropertyAccessExpression(node) &&
    MUTATORS.test(node.getName()) &&
    is_engine_declaration(declaration_of(node));
  const container: GdType = type_of(node.getExpression());
  if (!(is_mutator || is_written(node)) || !is_container(container) || !table_of(node.getExpression())) return;
  unit.refuse(
    node,
    'A table in capitals is read-only in Godot.',
    'Change a copy, or keep it in a field with a lower-case name.',
  );
};

export const VALUE_RULES = [text, equality, searches, keys, frozen_tables];
