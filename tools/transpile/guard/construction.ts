// Godot sets the fields of a whole object before any constructor runs. The build compensates, except in these cases.
import { Node, SyntaxKind, type ClassDeclaration } from 'ts-morph';
import { constructor_keys, effects_of } from '../types/effects_of.ts';
import { own_bases_of } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

function first_values(owner: ClassDeclaration): Node[] {
  const values = owner.getProperties().flatMap((field) => (field.isStatic() ? [] : (field.getInitializer() ?? [])));
  return values.filter((value) => !nodes.is_lambda(value));
}

/** The members of `this` that some code uses at once, and not in a lambda. */
function members_used(code: Node): string[] {
  const uses = [code, ...nodes.descendants(code)].filter(Node.isPropertyAccessExpression);
  const is_now = (use: Node): boolean =>
    !use.getFirstAncestor((item) => nodes.is_lambda(item) && nodes.encloses(code, item));
  return uses
    .filter((use) => Node.isThisExpression(use.getExpression()) && !nodes.is_written(use) && is_now(use))
    .map((use) => use.getName());
}

const early_reads: Rule = (node, unit) => {
  if (!Node.isClassDeclaration(node)) return;
  const bases = own_bases_of(node);
  const fields = node.getProperties().filter((field) => !field.isStatic() && nodes.overridden_by(field).length === 0);
  const overrides = [...node.getMethods(), ...node.getGetAccessors()].filter(
    (item) => nodes.overridden_by(item).length > 0,
  );
  if (fields.length === 0 || overrides.length === 0) return;
  const used = new Set(
    bases.flatMap((base) => [...base.getConstructors(), ...first_values(base)]).flatMap(members_used),
  );
  for (const name of used) {
    const code = [node, ...bases].map((owner) => owner.getMethod(name) ?? owner.getGetAccessor(name)).find(Boolean);
    for (const other of code ? members_used(code) : []) used.add(other);
  }
  for (const field of fields.filter((item) => item.hasInitializer() && used.has(item.getName()))) {
    unit.refuse(
      field,
      `The base class's constructor reads ${field.getName()} before it is set.`,
      'Make it a getter, or pass it to super().',
    );
  }
};

const before_super: Rule = (node, unit) => {
  if (!Node.isCallExpression(node) || !node.getExpression().isKind(SyntaxKind.SuperKeyword)) return;
  const own = node.getFirstAncestorByKindOrThrow(SyntaxKind.Constructor);
  const earlier = own.getStatements().filter((statement) => statement.getEnd() <= node.getStart());
  const first = effects_of([...own.getParameters(), ...earlier, ...node.getArguments()]);
  if (first.calls.length + first.writes.length + first.reads.length === 0) return;
  const values = {
    reads: [],
    writes: [],
    calls: constructor_keys(own_bases_of(own.getParent() as ClassDeclaration), 'fields'),
  };
  if (!unit.disturbs(first, values) && !unit.disturbs(values, first)) return;
  unit.refuse(
    node,
    "Godot sets the base class's fields before the code up to here runs.",
    'Set those fields in its constructor.',
  );
};

export const CONSTRUCTION_RULES = [early_reads, before_super];
