// What pure code may not do, since Node and Godot would differ.
import { Node, SyntaxKind } from 'ts-morph';
import { is_ambient, is_twin } from '../engine.ts';
import { standard_call } from '../types/calls.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, is_accessor, is_callee, is_reference, is_tested, wrapped } from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const method_values: Rule = (node, unit) => {
  if (
    !Node.isPropertyAccessExpression(node) ||
    is_callee(wrapped(node)) ||
    is_tested(node) ||
    Node.isTypeOfExpression(node.getParent())
  )
    return;
  const method = declaration_of(node);
  if (!Node.isMethodDeclaration(method) || method.isStatic() || !Node.isClassDeclaration(method.getParent())) return;
  const remedy = `Wrap it in a lambda: () => ${node.getText()}().`;
  unit.refuse(node, 'A method used as a value keeps its object in Godot and loses it on Node.', remedy);
};

const twin_values: Rule = (node, unit) => {
  if (
    !is_reference(node) ||
    is_callee(node) ||
    !Node.isFunctionDeclaration(declaration_of(node)) ||
    !is_twin(declaration_of(node))
  )
    return;
  if (Node.isImportSpecifier(node.getParent()) || is_twin(node)) return;
  unit.refuse(
    node,
    `${node.getText()} is not a value in Godot.`,
    `Wrap it in a lambda: (value) => ${node.getText()}(value).`,
  );
};

/** Godot lists an object's accessors and `#private` fields too. */
const listed_objects: Rule = (node, unit) => {
  const lister = node.getParent();
  const is_listed =
    Node.isSpreadAssignment(lister) ||
    Node.isForInStatement(lister) ||
    (lister && /^Object\.(keys|values|entries|assign)$/.test(standard_call(lister)?.name ?? ''));
  if (!is_listed || !Node.isExpression(node) || is_callee(node) || type_of(node).family !== 'object') return;
  const members = node
    .getType()
    .getProperties()
    .flatMap((member) => member.getDeclarations());
  if (
    !members.some(
      (member) => is_accessor(member) || is_ambient(member) || (Node.hasName(member) && /^#|_$/.test(member.getName())),
    )
  )
    return;
  unit.refuse(
    node,
    'Godot would list other fields of this object than Node does.',
    'Name the fields, or spread a Map or a Set into an array.',
  );
};

const untracked: Rule = (node, unit) => {
  if (node.getKind() === SyntaxKind.AsyncKeyword) {
    unit.refuse(node, 'Pure code cannot wait: Node and Godot resume at different times.', 'Count ticks in a field.');
  } else if (node.isKind(SyntaxKind.AnyKeyword)) {
    unit.refuse(
      node,
      '`any` hides whether a value means the same in Godot.',
      'Name its type, or write `unknown` and narrow it.',
    );
  } else if (Node.isDecorator(node)) {
    unit.refuse(node, "Decorators are Godot's annotations, which pure code cannot use.", 'Call the function yourself.');
  }
};

export const PURITY_RULES = [method_values, twin_values, listed_objects, untracked];
