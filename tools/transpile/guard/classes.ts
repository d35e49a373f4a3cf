import { Node, SyntaxKind, type ClassDeclaration, type MethodDeclaration } from 'ts-morph';
import { is_engine_declaration, is_engine_global, KEYWORDS, REGISTRY } from '../engine.ts';
import { LIBRARY_CLASS, LIBRARY_SOURCE } from '../library.ts';
import { is_named_constant } from '../types/constants.ts';
import { spell } from '../types/gd_type.ts';
import { declared_type, return_type, type_of } from '../types/infer.ts';
import { ancestors_of, declaration_of, is_written, overridden_by } from '../types/nodes.ts';
import type { Rule, Unit } from '../unit.ts';

/** Every object has `script`, and the typings give every object a Dictionary's methods. */
const RESERVED_FIELDS = new Set(['script', 'size', 'values']);
const RENAME = 'Rename it.';

const type_names: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node) && !Node.isEnumDeclaration(node)) return;
  const name = node.getName() ?? '';
  if (name === '') unit.refuse(node, 'Godot needs a name for this class.', 'Name it.');
  const is_taken = Node.isClassDeclaration(node)
    ? is_engine_global(name)
    : REGISTRY.hasClass(name) || REGISTRY.isGlobal(name);
  if (name === LIBRARY_CLASS && unit.source !== LIBRARY_SOURCE) {
    unit.refuse(node, `The build's own library is already named ${name}.`, RENAME);
  }
  if (is_taken) unit.refuse(node, `The engine already has a ${name}.`, "Rename it, starting with its mode's prefix.");
};

const enum_members: Rule = (node, unit) => {
  if (Node.isEnumMember(node) && !Number.isInteger(node.getValue())) {
    unit.refuse(node, "GDScript's enums hold only ints.", 'Use a union of strings, or constants.');
  }
  if (Node.isElementAccessExpression(node) && Node.isEnumDeclaration(declaration_of(node.getExpression()))) {
    unit.refuse(node, 'A GDScript enum does not map values back to names.', 'Index an array of names.');
  }
};

const members: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node)) return;
  const native =
    ancestors_of(node)
      .find(is_engine_declaration)
      ?.getName()
      ?.replace(/^Godot/, '') ?? 'RefCounted';
  const seen = new Map<string, Node>();
  for (const member of node.getMembers()) {
    if (!Node.hasName(member)) continue;
    const name = member.getName();
    const is_method = Node.isMethodDeclaration(member);
    const is_accessor = Node.isGetAccessorDeclaration(member) || Node.isSetAccessorDeclaration(member);
    const is_virtual = is_method && name.startsWith('_') && name !== '_init';
    const inherited = ancestors_of(node).find((base) => !is_engine_declaration(base) && base.getMember(name));
    if (KEYWORDS.has(name) || name === 'new' || name === LIBRARY_CLASS || !/^#?\w+$/.test(name)) {
      unit.refuse(member, `${name} cannot be a name in GDScript.`, RENAME);
    } else if (REGISTRY.getAllMembers(native).has(name) && !is_virtual) {
      unit.refuse(member, `${native} already has ${name}, and Godot does not let a script replace it.`, RENAME);
    } else if (!is_method && (is_engine_global(name) || RESERVED_FIELDS.has(name))) {
      unit.refuse(member, `The field name ${name} is taken by the engine.`, RENAME);
    } else if (is_method && member.isStatic() && node.getName()?.startsWith('_') && is_engine_global(name)) {
      unit.refuse(member, `In a class with no global name, Godot would call its own ${name}() instead.`, RENAME);
    } else if (!is_method && inherited) {
      const remedy = 'Assign it in the constructor, or override a method that returns it.';
      unit.refuse(member, `${inherited.getName()} already declares ${name}, and GDScript cannot redeclare it.`, remedy);
    } else if (seen.has(name) && !is_accessor) {
      unit.refuse(member, `GDScript allows one member named ${name}, static or not.`, RENAME);
    } else if (is_accessor && (member.isStatic() || member.isAbstract())) {
      unit.refuse(member, 'A static or abstract accessor would become a plain one.', 'Make it a method.');
    }
    seen.set(name, member);
  }
};

const fields: Rule = (node, unit) => {
  if (!Node.isPropertyDeclaration(node) || node.hasInitializer() || node.hasQuestionToken()) return;
  const is_unset = node.hasExclamationToken() || node.isStatic() || node.isAbstract() || node.hasDeclareKeyword();
  const is_set_by_scene = !unit.is_pure && node.getDecorators().length > 0 && declared_type(node).family === 'object';
  if (!is_unset || is_set_by_scene) return;
  unit.refuse(node, `${node.getName()} starts undefined in TypeScript, and as 0 or null in Godot.`, 'Initialise it.');
};

const parameters: Rule = (node, unit) => {
  if (!Node.isParameterDeclaration(node)) return;
  const siblings = node.getParent().forEachChildAsArray().filter(Node.isParameterDeclaration);
  if (node.isParameterProperty()) {
    unit.refuse(node, 'A parameter property would not become a field.', 'Declare the field, and assign it.');
  } else if (
    node.hasInitializer() &&
    siblings.slice(siblings.indexOf(node)).some((later) => !later.hasInitializer() && !later.isRestParameter())
  ) {
    unit.refuse(node, 'In GDScript, parameters with defaults come last.', 'Reorder them.');
  } else if (node.isRestParameter() && declared_type(node).element?.family !== 'variant') {
    unit.refuse(node, "Godot's rest parameters have no element type.", 'Take an array.');
  }
};

function check_override(method: MethodDeclaration, base: MethodDeclaration, unit: Unit): void {
  const owner = base.getParent() as ClassDeclaration;
  const pairs = method
    .getParameters()
    .slice(0, base.getParameters().length)
    .map((own, index) => [own, base.getParameters()[index]]);
  const [result, base_result] = [return_type(method), return_type(base)];
  const fits_result =
    spell(base_result, method) === spell(result, method) ||
    result.lineage?.includes(base_result.name) ||
    (base_result.family === 'variant' && result.family !== 'void');
  const fits = ([own, inherited]: Node[]): boolean =>
    spell(declared_type(own), method) === spell(declared_type(inherited), method) ||
    declared_type(own).family === 'variant';
  if (
    fits_result &&
    pairs.every(fits) &&
    pairs.every(([own, inherited]) => own.isOptional() || !inherited.isOptional())
  )
    return;
  const cause = `Godot needs an override to have the same types as ${owner.getName()}.${base.getName()}().`;
  unit.refuse(method, cause, 'Copy its parameter types, defaults and return type.');
}

const methods: Rule = (node, unit) => {
  if (!Node.isMethodDeclaration(node) || !Node.isClassDeclaration(node.getParent())) return;
  if (node.isGenerator() || (!node.hasBody() && !node.isAbstract())) {
    return unit.refuse(node, 'GDScript has no generators or overloads.', 'Write plain methods with different names.');
  }
  const base = node.isStatic()
    ? ancestors_of(node.getParent() as ClassDeclaration).flatMap(
        (item) => item.getStaticMethod(node.getName()) ?? [],
      )[0]
    : overridden_by(node)[0];
  if (Node.isMethodDeclaration(base) && !is_engine_declaration(base)) check_override(node, base, unit);
};

const statics: Rule = (node, unit) => {
  if (Node.isThisExpression(node)) {
    const member = node.getFirstAncestor((ancestor) => Node.isClassDeclaration(ancestor.getParent()));
    if (!Node.isStaticable(member) || !member.isStatic()) return;
    unit.refuse(
      node,
      '`this` in a static is the subclass in TypeScript, and the declaring class in Godot.',
      'Name the class.',
    );
  }
  if (!Node.isPropertyAccessExpression(node)) return;
  const field = declaration_of(node);
  const receiver = declaration_of(node.getExpression());
  if (Node.isPropertyDeclaration(field) && field.isStatic() && is_written(node) && receiver !== field.getParent()) {
    unit.refuse(node, 'TypeScript would give the subclass a static of its own.', 'Name the class that declares it.');
  }
  if (
    type_of(node.getExpression()).name === 'GDScript' &&
    !Node.isClassDeclaration(receiver) &&
    !is_engine_declaration(field)
  ) {
    unit.refuse(node, 'Godot cannot reach a static through a variable that holds the class.', 'Name the class.');
  }
};

/** On Node the namespace is filled in only after the class. */
const early_namespace_reads: Rule = (node, unit) => {
  if (!unit.is_pure || !Node.isPropertyAccessExpression(node)) return;
  const target = declaration_of(node);
  const is_in_namespace =
    Node.isEnumDeclaration(target) || (Node.isVariableDeclaration(target) && is_named_constant(target));
  if (!is_in_namespace || target.getSourceFile() !== unit.file) return;
  const field = node.getFirstAncestor(
    (ancestor) => ancestor.isKind(SyntaxKind.ArrowFunction) || Node.isPropertyDeclaration(ancestor),
  );
  if (!Node.isPropertyDeclaration(field) || !field.isStatic() || target.getPos() < field.getPos()) return;
  unit.refuse(
    node,
    'On Node, the namespace is still empty when static fields are set.',
    'Move the field or the enum to another file.',
  );
};

export const CLASS_RULES = [
  type_names,
  enum_members,
  members,
  fields,
  parameters,
  methods,
  statics,
  early_namespace_reads,
];
