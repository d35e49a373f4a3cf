import { Node } from 'ts-morph';
import { FUNCTIONS } from '../../runtime/godot_globals.ts';
import { is_engine_declaration } from '../engine.ts';
import { type_of } from './infer.ts';
import { declaration_of, descendants, is_written, method_call } from './nodes.ts';

const ARRAY_READERS = new Set(['size', 'is_empty', 'has', 'count', 'find', 'front', 'back']);

/** Whether code surely changes nothing, so that it can run twice or while the engine walks an array. */
export function is_inert(root: Node): boolean {
  return [root, ...descendants(root)].every((node) => {
    if (Node.isCallExpression(node)) return only_reads(node, node.getExpression());
    if (Node.isNewExpression(node) || Node.isAwaitExpression(node)) return false;
    if (Node.isPropertyAccessExpression(node)) {
      const member = declaration_of(node);
      if (Node.isGetAccessorDeclaration(member) || Node.isSetAccessorDeclaration(member)) return false;
    } else if (!Node.isElementAccessExpression(node)) return true;
    return !is_written(node);
  });
}

function only_reads(call: Node, callee: Node): boolean {
  if (!is_engine_declaration(declaration_of(callee))) return false;
  const method = method_call(call);
  if (method === null) return Object.hasOwn(FUNCTIONS, callee.getText());
  const { family } = type_of(method.receiver);
  return family === 'string' || (family === 'array' && ARRAY_READERS.has(method.name));
}
