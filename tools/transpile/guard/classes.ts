import { Node, type ClassDeclaration } from 'ts-morph';
import { is_moved_out } from '../emit/references.ts';
import { is_ambient, is_engine_global, is_standard_declaration, KEYWORDS, REGISTRY } from '../engine.ts';
import { is_library_class } from '../library.ts';
import { from_checker } from '../types/checker.ts';
import { declared_type } from '../types/declared.ts';
import { identifier, main_class, member_name, native_base_of, own_bases_of } from '../types/homes.ts';
import { type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { parameters_of } from '../types/parameters.ts';
import type { Rule } from '../unit.ts';

const RENAME = 'Rename it.';

const headers: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node)) return;
  const [name, clause] = [node.getName(), node.getExtends()];
  if (name === undefined) return unit.refuse(node, 'Godot needs a name for this class.', 'Name it.');
  if (node === main_class(unit.file) && !unit.is_library) {
    if (is_library_class(name)) unit.refuse(node, `The build's own library already has a ${name}.`, RENAME);
    if (is_engine_global(name) || KEYWORDS.has(name))
      unit.refuse(node, `The engine already has a ${name}.`, "Rename it, starting with its mode's prefix.");
  }
  const base = clause && nodes.declaration_of(clause.getExpression());
  if (base !== undefined && (is_standard_declaration(base) || !Node.isClassDeclaration(base))) {
    unit.refuse(
      clause!,
      `In Godot a class cannot extend ${clause!.getText()}.`,
      'Extend a class that is declared by name, or keep this one in a field.',
    );
  }
};

/** The build renames a member that Godot would refuse, but not where the engine or a scene goes by the name. */
const member_names: Rule = (node, unit) => {
  const owner = node.getParent();
  if (!Node.isClassDeclaration(owner) || !Node.isPropertyNamed(node)) return;
  const name = node.getName();
  const native = native_base_of(owner);
  if (!/^[#$\w]+$/.test(name) || /^\d/.test(name))
    return unit.refuse(node, `${name} cannot be a name in GDScript.`, 'Give it a plain name.');
  const is_virtual = Node.isMethodDeclaration(node) && name.startsWith('_') && name !== '_init';
  if (nodes.overridden_by(node).some(is_ambient) && REGISTRY.getAllMembers(native).has(name) && !is_virtual) {
    unit.refuse(node, `${native} already has ${name}, and Godot does not let a script replace it.`, RENAME);
  } else if (
    Node.isDecoratable(node) &&
    node.getDecorators().some((item) => item.getName().startsWith('export')) &&
    member_name(node) !== identifier(name)
  ) {
    unit.refuse(node, `The field name ${name} is taken by the engine.`, RENAME);
  }
};

const kind_of = (member: Node): string =>
  nodes.is_accessor(member) ? 'an accessor' : Node.isMethodDeclaration(member) ? 'a method' : 'a field';

const overrides: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node.getParent()) || !Node.isPropertyNamed(node)) return;
  const top = nodes.overridden_by(node).findLast((base) => !is_ambient(base));
  if (top === undefined) return;
  const owner = top.getFirstAncestorOrThrow(Node.isClassDeclaration).getName();
  const is_new_half =
    nodes.is_accessor(node) &&
    !top
      .getSymbolOrThrow()
      .getDeclarations()
      .some((half) => half.getKind() === node.getKind());
  if (kind_of(top) !== kind_of(node) || is_new_half) {
    unit.refuse(
      node,
      `${owner} has ${node.getName()} as ${kind_of(top)}, and Godot needs the same form here.`,
      'Declare it in the same way in both.',
    );
  } else if (Node.isStaticable(node) && node.isStatic() && !Node.isMethodDeclaration(node)) {
    unit.refuse(
      node,
      `${owner} already has the static ${node.getName()}, and GDScript cannot declare it again.`,
      'Rename it, or override a static method.',
    );
  } else if (
    parameters_of(node).some((item) => item.isRestParameter()) !==
    parameters_of(top).some((item) => item.isRestParameter())
  ) {
    unit.refuse(
      node,
      `Godot needs an override to have a rest parameter where ${owner}.${node.getName()}() has one.`,
      'Copy its parameters.',
    );
  }
};

const unset_fields: Rule = (node, unit) => {
  if (
    !Node.isPropertyDeclaration(node) ||
    node.hasInitializer() ||
    node.isAbstract() ||
    nodes.overridden_by(node).length > 0
  )
    return;
  const { family, nullish } = declared_type(node);
  if (
    !(node.hasExclamationToken() || node.isStatic() || node.hasDeclareKeyword()) ||
    family === 'object' ||
    nullish === 'undefined' ||
    nullish === 'both'
  )
    return;
  const owner = node.getParent() as ClassDeclaration;
  const is_set_first =
    [...owner.getStaticBlocks(), ...owner.getConstructors()].length > 0 &&
    nodes.references_to(node).some(nodes.is_written);
  if (!is_set_first)
    unit.refuse(
      node,
      `${node.getName()} starts undefined in TypeScript, and as 0 or empty in Godot.`,
      'Initialise it, or mark it optional with `?`.',
    );
};

const uses_this = (member: Node): boolean => nodes.descendants(member).some(Node.isThisExpression);

/** A static in Godot belongs to the class that declares it, whichever class it is reached through. */
const statics: Rule = (node, unit) => {
  if (
    Node.isThisExpression(node) &&
    type_of(node).name === 'GDScript' &&
    !Node.isPropertyAccessExpression(node.getParent())
  ) {
    unit.refuse(node, 'A static in Godot does not know which class it was called on.', 'Name the class.');
  }
  if (!Node.isPropertyAccessExpression(node)) return;
  const member = nodes.declaration_of(node);
  if (!Node.isStaticable(member) || !member.isStatic() || is_ambient(member)) return;
  const holder = node.getExpression();
  const named =
    Node.isThisExpression(holder) || Node.isSuperExpression(holder)
      ? node.getFirstAncestor(Node.isClassDeclaration)
      : nodes.declaration_of(holder);
  if (!Node.isClassDeclaration(named)) {
    unit.refuse(node, 'Godot cannot reach a static through a variable that holds the class.', 'Name the class.');
  } else if (named !== member.getParent() && (nodes.is_written(node) || uses_this(member))) {
    unit.refuse(
      node,
      `TypeScript would give ${named.getName()} a static of its own here.`,
      'Name the class that declares it.',
    );
  }
};

/** A class that stands for an interface is called with the interface's arguments. */
const implementations: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node)) return;
  for (const wanted of node.getImplements().flatMap((claim) => claim.getType().getProperties())) {
    const own = [node, ...own_bases_of(node)].flatMap((owner) => owner.getProperty(wanted.getName()) ?? [])[0];
    const expected = from_checker(wanted.getTypeAtLocation(node));
    if (
      own &&
      declared_type(own).family === 'int' &&
      expected.family === 'float' &&
      !own.isReadonly() &&
      nodes.has_annotation(own)
    ) {
      unit.refuse(
        own,
        `The interface lets ${own.getName()} have a fraction, which Godot would drop.`,
        'Declare both with the same type.',
      );
    }
  }
};

/** A class inside a function is made once, as part of the script. */
const local_classes: Rule = (node, unit) => {
  if (!nodes.is_local_type(node)) return;
  const is_outer = (local: Node | undefined): boolean =>
    nodes.is_local(local) && !is_ambient(local) && !nodes.encloses(node, local);
  const captured = nodes
    .descendants(node)
    .find((use) => nodes.is_reference(use) && is_outer(nodes.declaration_of(use)));
  if (captured)
    unit.refuse(
      captured,
      `A class in Godot cannot reach the local ${captured.getText()} round it.`,
      'Pass it to the constructor, or move it to the top of the file.',
    );
  const shared = node.forEachChildAsArray().find((member) => is_moved_out(member));
  if (shared)
    unit.refuse(
      shared,
      'Godot would set this static once, and Node at each call of the function.',
      'Move the class to the top of the file.',
    );
};

export const CLASS_RULES = [headers, local_classes, member_names, overrides, unset_fields, statics, implementations];
