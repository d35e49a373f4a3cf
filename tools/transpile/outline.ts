import path from 'node:path';
import { ts } from 'ts-morph';
import type { Outline, ScriptClass } from './cache.ts';
import { digest } from './project.ts';

const has_flag = (node: ts.Declaration, flag: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(node) & flag) !== 0;

/** The source that an import names, as a path below `ts-src/`. */
export function imported_source(importer: string, specifier: string): string {
  return `${path.posix.join(path.posix.dirname(importer), specifier).replace(/\.[jt]s$/, '')}.ts`;
}

/** Needs no type checker, so it is cheap enough to decide what else to convert. */
export function outline_of(source: string, text: string): Outline {
  const file = ts.createSourceFile(source, text, ts.ScriptTarget.ES2022, true);
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => imported_source(source, fileName));
  return { text_hash: digest(text), shape: digest(...shape_of(file)), imports, script_class: script_class_of(file) };
}

/** Other files know a table with a declared type by that type, and never by its figures or texts. */
function is_typed_table(node: ts.Node): boolean {
  const is_table = ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node);
  return is_table && ts.isPropertyDeclaration(node.parent) && node.parent.type !== undefined;
}

function shape_of(node: ts.Node): string[] {
  // A body stays when callers need it: for an inferred return type, or to know whether it ever waits.
  const is_opaque = (owner: ts.Node): boolean =>
    ts.isConstructorDeclaration(owner) ||
    (ts.isMethodDeclaration(owner) && owner.type !== undefined && !has_flag(owner, ts.ModifierFlags.Async));
  if (ts.isJSDoc(node) || (ts.isBlock(node) && is_opaque(node.parent))) return [];
  if (ts.isLiteralExpression(node) && ts.findAncestor(node, is_typed_table)) return ['literal'];
  return ts.isToken(node) ? [node.getText()] : node.getChildren().flatMap(shape_of);
}

function script_class_of(file: ts.SourceFile): ScriptClass | null {
  const found = file.statements.filter(ts.isClassDeclaration).find((node) => has_flag(node, ts.ModifierFlags.Export));
  if (found?.name === undefined) return null;
  const parent = found.heritageClauses?.find((clause) => clause.token === ts.SyntaxKind.ExtendsKeyword);
  return {
    name: found.name.text,
    base: parent?.types[0]?.expression.getText() ?? 'RefCounted',
    line: file.getLineAndCharacterOfPosition(found.name.getStart()).line + 1,
    is_abstract: has_flag(found, ts.ModifierFlags.Abstract),
    is_tool: ts.getDecorators(found)?.some((decorator) => decorator.expression.getText() === 'tool') ?? false,
  };
}
