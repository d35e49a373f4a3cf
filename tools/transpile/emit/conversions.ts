// Makes each value at run time what TypeScript says it is: a float a float, and an array of the declared element type.
import { Node, SyntaxKind, type BinaryExpression } from 'ts-morph';
import { REGISTRY } from '../engine.ts';
import { effects_of } from '../types/effects_of.ts';
import { from_checker, is_variant, spell, type GdType } from '../types/gd_type.ts';
import { gives_untyped_array, is_choice, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { literal_type, slot_of } from '../types/slots.ts';
import { is_record_field, static_type } from '../types/static_type.ts';
import type { Emitter } from './emitter.ts';

export function as_float(text: string): string {
  return /^-?[\d_]+$/.test(text) ? `${text}.0` : `float(${text})`;
}

function as_typed_array(text: string, element: GdType, site: Node): string {
  const name = spell(element, site).replace(/\[.*/, '');
  if (name === 'Variant') return text;
  const native = element.lineage?.find((item) => REGISTRY.hasClass(item));
  if (native) return `Array(${text}, TYPE_OBJECT, &"${native}", ${native === name ? 'null' : name})`;
  const constant = element.family === 'int' ? 'INT' : name.replace(/(?<=.)(?=[A-Z][a-z])/g, '_').toUpperCase();
  return `Array(${text}, TYPE_${constant}, &"", null)`;
}

export function fit_to_slot(node: Node, text: string): string {
  if (nodes.is_wrapper(node) || is_choice(node)) return text;
  const slot = slot_of(node);
  if (slot === undefined) return text;
  if (slot.type.family === 'float' && type_of(node).family === 'int' && !Node.isConditionalExpression(node)) {
    const needs_help = !slot.is_typed && !type_of(node).is_nullable;
    return needs_help || /^-?\d+$/.test(text) ? as_float(text) : text;
  }
  if (slot.type.element === undefined) return text;
  if (Node.isArrayLiteralExpression(node)) {
    const name = spell(literal_type(node), node);
    const is_in_ternary = Node.isConditionalExpression(node.getParent()) || is_choice(node.getParent());
    if (slot.is_typed || name === 'Array') return text;
    return is_in_ternary ? `(${text} as ${name})` : `${text} as ${name}`;
  }
  const own = type_of(node);
  const is_asserted = own.family === 'variant' || own.element?.family === 'variant';
  return is_asserted || gives_untyped_array(node) ? as_typed_array(text, slot.type.element, node) : text;
}

/** Tells Godot what TypeScript has narrowed a receiver to, since it refuses to reach a member unsafely. */
export function cast_receiver(node: Node, text: string): string {
  const parent = node.getParent();
  const is_receiver = Node.isPropertyAccessExpression(parent) && parent.getExpression() === node;
  const is_made = Node.isNewExpression(parent) && parent.getExpression() === node;
  const is_invoked = (is_made || nodes.is_callee(node)) && is_variant(static_type(node));
  if ((!is_receiver && !is_invoked) || node.isKind(SyntaxKind.SuperKeyword)) return text;
  const actual = { ...type_of(node), is_nullable: false };
  if (is_receiver && actual.family !== 'object' && (!nodes.is_callee(parent) || is_record_field(parent))) return text;
  const [known, wanted] = [static_type(node), actual].map((type) => spell(type, node).replace(/\[.*/, ''));
  if (known === wanted || wanted === 'Variant' || static_type(node).lineage?.includes(wanted)) return text;
  const is_bracketed = Node.isParenthesizedExpression(node) && !Node.isConditionalExpression(nodes.unwrap(node));
  return `(${is_bracketed && !Node.isBinaryExpression(nodes.unwrap(node)) ? text.slice(1, -1) : text} as ${wanted})`;
}

/** Godot refuses a test or a cast that a value's declared type rules out, where TypeScript gives false or null. */
export function widen_tested(node: Node, text: string): string {
  const parent = node.getParent();
  const is_helper = Node.isCallExpression(parent) && /^gd\.(as|is)$/.test(nodes.helper_name(parent) ?? '');
  const is_instanceof = nodes.is_operation(parent, 'instanceof');
  const [value, kind] = is_helper ? parent.getArguments() : is_instanceof ? [parent.getLeft(), parent.getRight()] : [];
  if (value !== node || is_variant(static_type(node))) return text;
  const own = static_type(node);
  const [made] = kind.getType().getConstructSignatures();
  if (made === undefined) return nodes.helper_name(parent) === 'gd.is' ? `(${text} as Variant)` : text;
  const wanted = from_checker(made.getReturnType());
  const are_related = own.lineage?.includes(wanted.name) || wanted.lineage?.includes(own.name);
  return are_related ? text : `(${text} as Variant)`;
}

/** The operands that JavaScript evaluates after this one, before it uses any of them. */
function later_operands(node: Node): Node[] {
  const outer = nodes.wrapped(node);
  const parent = outer.getParentOrThrow();
  const after = (siblings: Node[]): Node[] => siblings.filter((sibling) => sibling.getPos() >= outer.getEnd());
  if (Node.isBinaryExpression(parent)) {
    const later = after([parent.getRight()]);
    return nodes.is_assignment(parent) || nodes.is_operation(parent, '&&', '||') ? [] : later;
  }
  if (Node.isCallExpression(parent) || Node.isNewExpression(parent)) return after(parent.getArguments());
  if (Node.isArrayLiteralExpression(parent)) return after(parent.getElements());
  if (Node.isElementAccessExpression(parent)) return after([parent.getArgumentExpressionOrThrow()]);
  if (Node.isPropertyAssignment(parent)) return after(parent.getParent().getProperties());
  return Node.isTemplateSpan(parent) ? after(parent.getParent().forEachChildAsArray()) : [];
}

/** Godot reads a field of `self` only when it uses it. A cast copies it before a later call can change it. */
export function read_early(node: Node, text: string, out: Emitter): string {
  if (!Node.isPropertyAccessExpression(node) || !Node.isThisExpression(node.getExpression())) return text;
  if (!Node.isPropertyDeclaration(nodes.declaration_of(node)) || nodes.is_callee(node)) return text;
  if (out.unit.shared_field(effects_of(later_operands(node)), effects_of([node])) === null) return text;
  return `(${text} as ${spell(static_type(node), node)})`;
}

/** The value of the target of `+=` and its like. GDScript reads it after the right side, and JavaScript before. */
export function read_target(update: BinaryExpression, out: Emitter): string {
  const target = out.emit(update.getLeft());
  const { reads, writes } = effects_of([update.getLeft()]);
  const touched = { reads: [...reads, ...writes], writes: [], calls: [] };
  if (out.unit.shared_field(effects_of([update.getRight()]), touched) === null) return target;
  return `(${target} as ${spell(type_of(update.getLeft()), update)})`;
}
