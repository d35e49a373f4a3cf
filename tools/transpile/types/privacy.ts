// A function that only its own file can call is typed by its calls too, since the build sees them all.
import { Node, Scope, type CallExpression } from 'ts-morph';
import * as nodes from './nodes.ts';

function is_private(callee: Node): boolean {
  if (!Node.isMethodDeclaration(callee)) return !(Node.isExportGetable(callee) && callee.isExported());
  const owner = callee.getParent();
  if (!Node.isClassDeclaration(owner) || owner.getExtends() || owner.getImplements().length > 0) return false;
  if (callee.getScope() === Scope.Private || callee.getName().startsWith('#')) return true;
  return !owner.isExported() && !new RegExp(`extends ${owner.getName()}\\b`).test(owner.getSourceFile().getFullText());
}

/** Every call of a function or a method. None if another file may call it, or if it is used as a value. */
export const private_calls = nodes.memoize((owner: Node): CallExpression[] => {
  const callee = nodes.is_lambda(owner) ? owner.getParent() : owner;
  const is_named = nodes.function_of(callee) === owner || (Node.isMethodDeclaration(owner) && !owner.isAbstract());
  if (!is_named || owner.getSourceFile().isDeclarationFile() || !is_private(callee)) return [];
  const uses = nodes.references_to(callee as nodes.Named);
  return uses.every(nodes.is_callee) ? uses.map((use) => use.getParent() as CallExpression) : [];
});
