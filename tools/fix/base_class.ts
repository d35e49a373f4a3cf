// Removes `extends RefCounted`, which a class with no base gets anyway.
import { ts } from 'ts-morph';
import { is_ambient, parts_of, type Types } from './types.ts';

const ROOT_CLASSES = ['RefCounted', 'GodotObject'];

/** The class that `node` ties to `RefCounted`, as its `extends` clause or its call of `super()`. */
export function class_tied_by(node: ts.Node, types: Types): ts.Node | undefined {
  const call = ts.isExpressionStatement(node) && ts.isCallExpression(node.expression) ? node.expression : undefined;
  const is_base = ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ExtendsKeyword;
  if (!is_base && call?.expression.kind !== ts.SyntaxKind.SuperKeyword) return undefined;
  const owner = is_base ? node.parent : ts.findAncestor(node, ts.isClassLike);
  if (owner === undefined || !ts.isClassLike(owner)) return undefined;
  const base = owner.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0];
  return base && types.is_global(base.expression, 'RefCounted') ? owner : undefined;
}

/** The classes whose types need the base: code uses its members on them, or takes them for it. */
export function classes_used_as_objects(files: ts.SourceFile[], types: Types): Set<ts.Node> {
  const { checker } = types;
  const base = checker.resolveName('RefCounted', undefined, ts.SymbolFlags.Type, false)!;
  const members = new Set(
    checker
      .getDeclaredTypeOfSymbol(base)
      .getProperties()
      .map(({ name }) => name),
  );
  const used = new Set<ts.Node>();

  const is_root = (type: ts.Type | undefined): boolean =>
    type !== undefined && parts_of(type).some((part) => ROOT_CLASSES.includes(part.getSymbol()?.name ?? ''));
  const mark = (type: ts.Type): void => {
    for (const part of parts_of(type)) {
      const owner = part.getSymbol()?.valueDeclaration;
      if (owner === undefined || !ts.isClassDeclaration(owner) || used.has(owner)) continue;
      used.add(owner);
      checker.getTypeAtLocation(owner).getBaseTypes()?.forEach(mark);
    }
  };
  const visit = (node: ts.Node): void => {
    if (ts.isTypeNode(node) || ts.isImportDeclaration(node)) return;
    if (ts.isPropertyAccessExpression(node) && members.has(node.name.text)) {
      if (is_ambient(checker.getSymbolAtLocation(node.name)?.valueDeclaration)) mark(types.of(node.expression));
    } else if (ts.isMethodDeclaration(node) && members.has(node.name.getText())) {
      mark(types.of(node.parent));
    } else if (ts.isAsExpression(node) && is_root(types.of(node.expression))) {
      mark(types.of(node));
    } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword) {
      if (is_root(types.of(node.left))) mark(types.of(node.right));
    }
    if (may_be_instance(node) && is_root(types.wanted_of(node))) mark(types.of(node));
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return used;
}

function may_be_instance(node: ts.Node): boolean {
  const is_access = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  const is_name = ts.isIdentifier(node) || node.kind === ts.SyntaxKind.ThisKeyword;
  return is_access || is_name || ts.isCallExpression(node) || ts.isNewExpression(node) || ts.isAsExpression(node);
}
