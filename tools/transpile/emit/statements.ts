import { Node, SyntaxKind } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { always_exits, ends_case } from '../types/flow.ts';
import { return_type, signature_of } from '../types/infer.ts';
import { ancestors_of, descendants, is_function, unwrap } from '../types/nodes.ts';
import { zero_of } from './declarations.ts';

/** A case's closing `break`, or a `super()` with no constructor of ours to call. */
export function is_left_out(statement: Node): boolean {
  if (Node.isBreakStatement(statement)) return !statement.getLabel() && ends_case(statement);
  const call = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpression();
  if (!Node.isCallExpression(call) || !call.getExpression().isKind(SyntaxKind.SuperKeyword)) return false;
  const owner = statement.getFirstAncestorByKind(SyntaxKind.ClassDeclaration);
  const bases = owner ? ancestors_of(owner).filter((base) => !is_engine_declaration(base)) : [];
  return bases.every((base) => base.getConstructors().length === 0);
}

/** Godot warns of awaiting a method that never waits, even when an override of it does. */
export function awaits_plain_method(statement: Node): boolean {
  const awaits = descendants(statement).filter(Node.isAwaitExpression);
  return awaits.some((node) => {
    if (node.getFirstAncestor(Node.isStatement) !== statement) return false;
    const callee = signature_of(unwrap(node.getExpression()));
    return (
      Node.isMethodDeclaration(callee) &&
      !is_engine_declaration(callee) &&
      !descendants(callee).some(Node.isAwaitExpression)
    );
  });
}

/** Godot cannot see that a switch covers every case or that a loop never ends, and asks for a `return` after them. */
export function closing_return(body: Node): string | null {
  const owner = body.getParentOrThrow();
  if (!is_function(owner) || return_type(owner).family === 'void') return null;
  if (always_exits(body, Node.isReturnStatement)) return null;
  return `return ${zero_of(return_type(owner), body)}  # Never reached.`;
}
