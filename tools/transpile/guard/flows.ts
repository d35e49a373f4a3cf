// Checks each value against the place that it goes to, where TypeScript's types are looser than Godot's.
import { Node, type Type } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { from_checker, is_number, spell, type GdType } from '../types/gd_type.ts';
import {
  callback_arguments,
  declared_type,
  gives_untyped_array,
  hides_zero,
  return_type,
  type_of,
} from '../types/infer.ts';
import { declaration_of, is_operation, is_tested, is_wrapper, method_call, unwrap, wrapped } from '../types/nodes.ts';
import { slot_of } from '../types/slots.ts';
import type { Rule } from '../unit.ts';

type Refusal = [cause: string, remedy: string];

const TRUNCATION: Refusal = [
  'A float goes where an int is declared, so Godot would drop the fraction that Node keeps.',
  'Wrap it in int(), floori() or roundi(), or declare a float (0.0, not 0).',
];

const deepest = (type: GdType): GdType => (type.element ? deepest(type.element) : type);

/** `is_fresh` is for an array that the rewrites will give its element type. */
function mismatch(value: GdType, wanted: GdType, site: Node, is_fresh: boolean = false): Refusal | null {
  if (value.family === 'float' && wanted.family === 'int') return TRUNCATION;
  if (value.element && wanted.element) {
    if (is_fresh) return mismatch(value.element, wanted.element, site);
    const [given, needed] = [value, wanted].map((type) => spell({ ...type, is_nullable: false }, site));
    if (needed === 'Array' && deepest(wanted).family === 'variant') return null;
    if (given === needed) return mismatch(value.element, wanted.element, site);
    if (value.element.family === 'variant') return null;
    const remedy = 'Declare both with the same element type, or append_array() it to a new array.';
    return [`Godot does not take an ${given} for an ${needed}.`, remedy];
  }
  const are_related = value.lineage?.includes(wanted.name) || wanted.lineage?.includes(value.name);
  const families = [value.family, wanted.family];
  if (!families.includes('object') || are_related || !families.every((family) => /object|record/.test(family)))
    return null;
  return [
    `Godot goes by class, not by shape: a ${value.name} is no ${wanted.name}.`,
    'Use one class, or one interface, for both.',
  ];
}

/** A record that was built under one type and is passed on under another. */
function field_mismatch(value: Type, wanted: Type, site: Node): Refusal | null {
  const indexed = [value, wanted].map((type) => type.getStringIndexType() ?? type.getArrayElementType());
  if (value === wanted || wanted.isUnion()) return null;
  if (indexed[0] && indexed[1]) {
    const [given, needed] = indexed.map((type) => from_checker(type!));
    if (given.family === 'record') return field_mismatch(indexed[0], indexed[1], site);
    return value.isArray() ? null : mismatch(given, needed, site);
  }
  for (const field of wanted.getProperties()) {
    const [given, needed] = [value.getProperty(field.getName()), field].map((symbol) => symbol?.getDeclarations()[0]);
    if (!given || !needed || given === needed || is_engine_declaration(needed)) continue;
    const refusal = mismatch(declared_type(given), declared_type(needed), site);
    if (refusal)
      return [`In the field ${field.getName()}: ${refusal[0]}`, 'Declare the record with the type that it is used as.'];
  }
  return null;
}

const values: Rule = (node, unit) => {
  const is_checked_by_part =
    Node.isConditionalExpression(node) || Node.isArrayLiteralExpression(node) || is_wrapper(node);
  const slot =
    (Node.isExpression(node) || Node.isThisExpression(node)) && !is_checked_by_part ? slot_of(node) : undefined;
  if (slot === undefined) return;
  const type = type_of(node);
  let refusal = mismatch(type, slot.type, node, gives_untyped_array(node));
  if (refusal === null && deepest(type).family === 'record' && !Node.isObjectLiteralExpression(node)) {
    const outer = wrapped(node);
    const wanted =
      Node.isExpression(node) && Node.isExpression(outer)
        ? (node.getContextualType() ?? outer.getContextualType())
        : undefined;
    if (wanted) refusal = field_mismatch(node.getType(), wanted.getNonNullableType(), node);
  }
  if (refusal) unit.refuse(node, ...refusal);
};

const hidden_zeros: Rule = (node, unit) => {
  if (!is_operation(node, '&&') || !hides_zero(node) || is_tested(node)) return;
  const [outer, wanted] = [wrapped(node), slot_of(node)?.type];
  const parent = outer.getParent();
  if (!wanted || wanted.family === 'variant' || (is_operation(parent, '||') && parent.getLeft() === outer)) return;
  unit.refuse(
    node,
    `This \`&&\` can give the number 0, which is no ${wanted.name}.`,
    'Compare the number, or write a ternary.',
  );
};

const copied_elements: Rule = (node, unit) => {
  const method = method_call(node);
  if (!Node.isCallExpression(node) || (method?.name !== 'append_array' && method?.name !== 'assign')) return;
  const [given, needed] = [node.getArguments()[0], method.receiver].map((list) => list && type_of(list).element);
  if (given?.family === 'float' && needed?.family === 'int') unit.refuse(node, ...TRUNCATION);
};

const callbacks: Rule = (node, unit) => {
  if (!Node.isExpression(node) || is_wrapper(node) || slot_of(node)?.type.family !== 'callable') return;
  const callee = Node.isArrowFunction(node) ? node : declaration_of(node);
  const target =
    Node.isVariableDeclaration(callee) && callee.hasInitializer() ? unwrap(callee.getInitializerOrThrow()) : callee;
  const signature = node.getContextualType()?.getNonNullableType().getCallSignatures()[0];
  if (!Node.isParametered(target) || !signature || is_engine_declaration(target)) return;
  const given = callback_arguments(node);
  const taken = target.getParameters();
  if (
    !Node.isArrowFunction(node) &&
    given.length > taken.length &&
    !taken.some((parameter) => parameter.isRestParameter())
  ) {
    const cause = `Godot calls this with ${given.length} arguments, and it takes ${taken.length}.`;
    unit.refuse(node, cause, 'Declare them all, or wrap it in a lambda.');
  }
  // The checker reads the elements of an unannotated list as floats, whatever they are.
  const list = method_call(node.getParentOrThrow());
  const element = list && type_of(list.receiver).element;
  const inputs = element
    ? given.map((type, index) => (list.name === 'reduce' && index === 0 ? undefined : is_number(type) ? element : type))
    : given;
  const loses_input = taken.some(
    (parameter, index) => inputs[index]?.family === 'float' && declared_type(parameter).family === 'int',
  );
  const loses_result =
    return_type(target).family === 'float' && from_checker(signature.getReturnType()).family === 'int';
  if (loses_input || (loses_result && !element)) unit.refuse(node, ...TRUNCATION);
};

export const FLOW_RULES = [values, hidden_zeros, copied_elements, callbacks];
