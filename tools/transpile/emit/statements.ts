import { Node, SyntaxKind } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { always_exits, ends_case } from '../types/flow.ts';
import { return_type, signature_of, type_of } from '../types/infer.ts';
import { ancestors_of, descendants, helper_name, is_function, unwrap } from '../types/nodes.ts';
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

/** Warnings that Godot would give for a statement that does what its TypeScript says. */
export function excused_warnings(statement: Node): string[] {
  const found = (is_cause: (node: Node) => boolean): boolean =>
    descendants(statement).some((node) => is_cause(node) && node.getFirstAncestor(Node.isStatement) === statement);
  return Object.keys(WARNING_CAUSES).filter((warning) => found(WARNING_CAUSES[warning]));
}

/** Godot warns of awaiting a method that never waits, even when an override of it does. */
function awaits_plain_method(node: Node): boolean {
  const callee = Node.isAwaitExpression(node) ? signature_of(unwrap(node.getExpression())) : undefined;
  return (
    Node.isMethodDeclaration(callee) &&
    !is_engine_declaration(callee) &&
    !descendants(callee).some(Node.isAwaitExpression)
  );
}

function divides_int_vector(node: Node): boolean {
  const [dividend] = Node.isCallExpression(node) && helper_name(node) === 'gd.ops.div' ? node.getArguments() : [];
  return dividend !== undefined && /^Vector\di$/.test(type_of(dividend).name);
}

const WARNING_CAUSES: Record<string, (node: Node) => boolean> = {
  redundant_await: awaits_plain_method,
  integer_division: divides_int_vector,
};

/** Godot cannot see that a switch covers every case or that a loop never ends, and asks for a `return` after them. */
export function closing_return(body: Node): string | null {
  const owner = body.getParentOrThrow();
  if (!is_function(owner) || return_type(owner).family === 'void') return null;
  if (always_exits(body, Node.isReturnStatement)) return null;
  return `return ${zero_of(return_type(owner), body)}  # Never reached.`;
}
