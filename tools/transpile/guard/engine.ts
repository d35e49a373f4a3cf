// Where Godot's typings promise something that the engine does not do.
import { Node } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { is_container } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, method_call, wrapped } from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const SEARCHES = new Set(['has', 'rfind', 'erase', 'count']);

/** The typings declare a Dictionary's methods on `Object`, so TypeScript finds them on every value. */
const dictionary_methods: Rule = (node, unit) => {
  const member = Node.isPropertyAccessExpression(node) ? declaration_of(node) : undefined;
  const owner = member?.getParent();
  if (!Node.isPropertyAccessExpression(node) || !Node.isInterfaceDeclaration(owner)) return;
  if (owner.getName() !== 'Object' || !is_engine_declaration(member)) return;
  const { family, name } = type_of(node.getExpression());
  if (family === 'record' || family === 'variant') return;
  const remedy = family === 'string' ? 'Use its length, or a method of String.' : `Use a method of ${name}.`;
  unit.refuse(node, `In Godot, ${name} has no ${node.getName()}(): only records have.`, remedy);
};

const searches: Rule = (node, unit) => {
  const method = method_call(node);
  const element =
    method && SEARCHES.has(method.name) && !unit.is_library ? type_of(method.receiver).element : undefined;
  if (!element || !is_container(element)) return;
  unit.refuse(
    node,
    'Godot compares arrays and records by content, and TypeScript by identity.',
    'Use includes() or indexOf().',
  );
};

const promises: Rule = (node, unit) => {
  if (!Node.isCallExpression(node) || node.getType().getSymbol()?.getName() !== 'Promise') return;
  const user = wrapped(node).getParent();
  const is_dropped =
    Node.isExpressionStatement(user) ||
    Node.isVoidExpression(user) ||
    (Node.isArrowFunction(user) && type_of(node).family === 'void');
  if (!is_dropped && !Node.isAwaitExpression(user))
    unit.refuse(node, 'Godot has no promise to keep or pass on.', 'Put `await` before the call.');
};

export const ENGINE_RULES = [dictionary_methods, searches, promises];
