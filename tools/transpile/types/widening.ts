// `let n = 0` is an int, unless its file can give it a fraction or let it outgrow an int. Then it is a plain number, and
// so are the items of an array that starts with ints. Each counts as an int until a use needs a float.
import { Node, Scope, type CallExpression, type Type } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { is_fresh, standard_call } from './calls.ts';
import { expected_type, from_checker } from './checker.ts';
import { deepest, NUMBER, UNKNOWN, type GdType } from './gd_type.ts';
import { is_in_pure_code } from './homes.ts';
import { operation_type, type_of } from './infer.ts';
import * as nodes from './nodes.ts';

const ADDERS = /^(push|unshift|fill|splice)$/;

/** Counts the widenings, each of which outdates the types that were worked out before it. */
let revision = 0;
const widened = nodes.memoize((_declaration: Node) => ({ is_widened: false }));
const being_judged = new Set<Node>();

/** Memoizes a type, and keeps one that is defined by itself from looping for ever. */
export function inferred(work: (node: Node) => GdType): (node: Node) => GdType {
  const depths = new Map<Node, number>();
  return nodes.memoize(
    (node) => {
      const depth = depths.get(node) ?? 0;
      // Widening a declaration re-enters the expressions that asked for its type, once for each declaration.
      if (depth > being_judged.size + 1) return Node.isSourceFile(node) ? UNKNOWN : from_checker(node.getType());
      depths.set(node, depth + 1);
      try {
        return work(node);
      } finally {
        if (depth === 0) depths.delete(node);
        else depths.set(node, depth);
      }
    },
    () => revision,
  );
}

export function widen(type: GdType): GdType {
  if (type.element) return type.parts ? type : { ...type, element: widen(type.element) };
  return type.family === 'int' && type.name === 'int'
    ? { ...NUMBER, nullish: type.nullish, is_lenient: type.is_lenient }
    : type;
}

/** What is assigned to a variable with `=`. */
export function written_values(variable: nodes.Named): Node[] {
  const writes = nodes
    .references_to(variable)
    .filter(nodes.is_written)
    .map((use) => nodes.wrapped(use).getParent());
  return writes.flatMap((write) => (nodes.is_operation(write, '=', '??=', '||=', '&&=') ? write.getRight() : []));
}

/** For a declaration with no annotation, whose first value has this type. */
export function is_widened(declaration: nodes.Named, type: GdType): boolean {
  if (deepest(type).name !== 'int' || type.parts || being_judged.has(declaration)) return false;
  const verdict = widened(declaration);
  if (verdict.is_widened) return true;
  const initializer = nodes.initializer_of(declaration);
  const is_fixed =
    nodes.is_const(declaration) ||
    (Node.isPropertyDeclaration(declaration) && declaration.isStatic() && declaration.isReadonly());
  if (type.element ? !initializer || !is_fresh(initializer) : is_fixed) return false;
  if (is_open_field(declaration, type)) return true;
  being_judged.add(declaration);
  try {
    verdict.is_widened = !uses_of(declaration).every((use) =>
      type.element ? keeps_int_items(use, type) : stays_int(use),
    );
  } finally {
    being_judged.delete(declaration);
  }
  if (verdict.is_widened) revision++;
  return verdict.is_widened;
}

/** Other files, an interface or a computed key can store any number in it. Engine code keeps Godot's reading, an int. */
function is_open_field(field: Node, type: GdType): boolean {
  if (!Node.isPropertyDeclaration(field) || !is_in_pure_code(field)) return false;
  if (field.isReadonly() && (field.isStatic() || !type.element)) return false;
  const is_private = field.getScope() === Scope.Private || field.getName().startsWith('#');
  return !is_private || /\bthis\[|\bassign\(this\b/.test(field.getParent().getText());
}

/** A subclass that declares the field again assigns it. */
function uses_of(declaration: nodes.Named): Node[] {
  if (!Node.isPropertyDeclaration(declaration)) return nodes.references_to(declaration);
  const file = declaration.getSourceFile();
  const locals = nodes.is_local_type(declaration.getParent()) ? nodes.local_types(file) : [];
  const fields = [...file.getClasses(), ...locals]
    .filter(Node.isClassDeclaration)
    .flatMap((owner) => owner.getProperty(declaration.getName()) ?? []);
  const again = fields.filter((field) => nodes.overridden_by(field).includes(declaration));
  return [...[declaration, ...again].flatMap(nodes.references_to), ...again];
}

const holds_ints = (value: Node): boolean => ['int', 'null'].includes(deepest(type_of(value)).family);

function stays_int(use: Node): boolean {
  if (Node.isPropertyDeclaration(use)) return !use.hasInitializer() || holds_ints(use.getInitializerOrThrow());
  if (!nodes.is_written(use)) return true;
  const write = nodes.wrapped(use).getParentOrThrow();
  if (!Node.isBinaryExpression(write)) return nodes.step_of(write) !== null || is_swap(write);
  const operator = nodes.operator_of(write).slice(0, -1);
  if (operator === '*' || can_grow(write.getRight())) return /^([&|^%]|<<|>>>?)$/.test(operator);
  if (operator === '+' && is_changing(write.getRight()) && origin_of(write.getRight()) === origin_of(use)) return false;
  return /^(|\?\?|\|\||&&)$/.test(operator)
    ? holds_ints(write.getRight())
    : operation_type(write, operator).family === 'int';
}

function is_swap(pattern: Node): boolean {
  const write = pattern.getParent();
  if (!nodes.is_operation(write, '=')) return false;
  const values = write.getRight();
  return (
    Node.isArrayLiteralExpression(values) &&
    values.getElements().every((value) => holds_ints(value) && !can_grow(value))
  );
}

/** The variable, field or array that a value comes from. */
export function origin_of(value: Node): Node | undefined {
  const node = nodes.unwrap(value);
  const is_derived = Node.isElementAccessExpression(node) || Node.isCallExpression(node);
  return is_derived ? origin_of(node.getExpression()) : nodes.declaration_of(node);
}

function is_changing(value: Node): boolean {
  const node = nodes.unwrap(value);
  if (Node.isElementAccessExpression(node)) return true;
  const origin = origin_of(node);
  if (!nodes.is_local(origin) && !nodes.is_module_member(origin) && !nodes.is_field(origin)) return false;
  if (origin!.getSourceFile() !== value.getSourceFile()) return false;
  const writes = nodes.references_to(origin as nodes.Named).filter(nodes.is_written);
  return writes.some((write) => nodes.step_of(nodes.wrapped(write).getParent()) === null);
}

/** Whether a value that is stored again and again can double each time, as a factorial or Fibonacci's numbers do. */
function can_grow(value: Node): boolean {
  const node = nodes.unwrap(value);
  if (Node.isIdentifier(node)) {
    const local = nodes.declaration_of(node);
    const source = nodes.is_local(local) && nodes.is_const(local) ? nodes.initializer_of(local) : undefined;
    return source !== undefined && source.getEnd() <= node.getStart() && can_grow(source);
  }
  if (!nodes.is_operation(node, '*', '+', '-')) return false;
  const sides = [node.getLeft(), node.getRight()];
  if (sides.some(can_grow)) return true;
  return nodes.operator_of(node) === '*'
    ? sides.some(is_changing)
    : nodes.operator_of(node) === '+' && sides.every(is_changing);
}

/** Whether a use of an array puts only ints in it, and lets nothing else hold it as an array of numbers. */
function keeps_int_items(use: Node, type: GdType): boolean {
  if (Node.isPropertyDeclaration(use)) return stays_int(use);
  const outer = nodes.wrapped(use);
  const parent = outer.getParentOrThrow();
  const element = type.element!;
  if (nodes.is_written(use))
    return nodes.is_operation(parent, '=') && is_fresh(parent.getRight()) && holds_ints(parent.getRight());
  if (Node.isElementAccessExpression(parent))
    return element.element ? keeps_int_items(parent, element) : stays_int(parent);
  if (Node.isPropertyAccessExpression(parent))
    return !nodes.is_callee(parent) || is_safe_method(parent.getParentOrThrow(), type);
  if (Node.isForOfStatement(parent) || Node.isVariableDeclaration(parent)) {
    const [variable] = Node.isVariableDeclaration(parent) ? [parent] : parent.getInitializer().forEachChildAsArray();
    const taken = Node.isVariableDeclaration(parent) ? type : element;
    if (!taken.element) return true;
    if (!Node.isVariableDeclaration(variable)) return false;
    if (!Node.isIdentifier(variable.getNameNode())) return !taken.element.element;
    if (!nodes.has_annotation(variable))
      return nodes.references_to(variable).every((alias) => keeps_int_items(alias, taken));
  }
  if (Node.isSpreadElement(parent)) return !element.element;
  if (Node.isArrayLiteralExpression(parent) && !expected_type(outer) && is_unknown(expected_type(parent))) return true;
  if (Node.isTemplateSpan(parent) || nodes.is_condition(outer) || Node.isForInStatement(parent)) return true;
  const wanted = from_checker(expected_type(outer) ?? outer.getType());
  const is_read_only = wanted.is_untyped && !element.element;
  return is_read_only || deepest(wanted).family === 'int' || (wanted.family === 'variant' && wanted.nullish === 'both');
}

const is_unknown = (type: Type | undefined): boolean => type?.isUnknown() ?? false;

function is_safe_method(call: Node, type: GdType): boolean {
  const standard = standard_call(call);
  if (standard === null)
    return (
      is_engine_declaration(nodes.method_call(call)?.declaration) &&
      (call as CallExpression).getArguments().every((value) => deepest(type_of(value)).family !== 'float')
    );
  const { name, values } = standard;
  const added = name === 'fill' ? values.slice(0, 1) : values.slice(name === 'splice' ? 2 : 0);
  const is_int = (value: Node): boolean =>
    holds_ints(Node.isSpreadElement(value) ? value.getExpression() : value) &&
    !can_grow(value) &&
    (!type.element!.element || is_fresh(value));
  if (ADDERS.test(name) && !added.every(is_int)) return false;
  const is_dropped = Node.isExpressionStatement(call.getParent());
  if (/^(fill|reverse|sort)$/.test(name)) return is_dropped || keeps_int_items(call, type);
  return !type.element!.element || /^(push|unshift|join)$/.test(name);
}
