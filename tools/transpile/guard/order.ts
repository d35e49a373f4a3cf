// Where Godot evaluates in another order, and one side changes what the other uses.
import { Node } from 'ts-morph';
import type { Effects } from '../effects.ts';
import { can_double } from '../types/bounds.ts';
import { constructor_keys, effects_of, member_key } from '../types/effects_of.ts';
import { ancestors_of, is_assignment, method_call, operator_of, unwrap } from '../types/nodes.ts';
import type { Rule, Unit } from '../unit.ts';

function conflict(unit: Unit, first: Effects, second: Effects): string | null {
  const is_idle = ({ reads, writes, calls }: Effects): boolean => reads.length + writes.length + calls.length === 0;
  if (is_idle(first) || is_idle(second)) return null;
  return unit.shared_field(first, second) ?? unit.shared_field(second, first);
}

const assignments: Rule = (node, unit) => {
  if (!is_assignment(node)) return;
  const place = unwrap(node.getLeft()).forEachChildAsArray();
  // These are rewritten as calls, which name the target twice.
  const is_call = /^([%*&|^]|>>)=$/.test(operator_of(node)) || (operator_of(node) === '+=' && can_double(node));
  const value = is_call ? [...place, node.getRight()] : [node.getRight()];
  const field = conflict(unit, effects_of(place), effects_of(value));
  if (field === null) return;
  const cause = `Godot works out the value before the place, and one of them changes ${field}, which the other uses.`;
  unit.refuse(node, cause, 'Put the call in a local first.');
};

const calls: Rule = (node, unit) => {
  const method = method_call(node);
  if (method === null || !Node.isCallExpression(node)) return;
  const values = node.getArguments().filter((value) => !Node.isArrowFunction(value));
  const field = conflict(unit, effects_of([method.receiver]), effects_of(values));
  if (field === null) return;
  const cause = `Godot works out the arguments before the receiver, and one changes ${field}, which the other uses.`;
  unit.refuse(node, cause, 'Put the call in a local first.');
};

/** Godot sets a subclass's fields before the base constructor runs, and TypeScript after. */
const initializers: Rule = (node, unit) => {
  if (!Node.isPropertyDeclaration(node) || node.isStatic() || node.getDecorator('onready')) return;
  const owner = node.getParent();
  if (!Node.isClassDeclaration(owner)) return;
  const bases = { reads: [], writes: [], calls: constructor_keys(ancestors_of(owner), 'constructor') };
  const value = node.getInitializer();
  const own = effects_of(value && !Node.isArrowFunction(value) ? [value] : []);
  const field = conflict(unit, bases, { ...own, writes: [...own.writes, member_key(node)] });
  if (field === null) return;
  const cause = `Godot sets ${node.getName()} before the base constructor runs, and that constructor also uses ${field}.`;
  unit.refuse(node, cause, 'Assign it in this constructor, and call no overridden method from the base constructor.');
};

export const ORDER_RULES = [assignments, calls, initializers];
