// Chooses the class of a source's script. A file with no suitable class gets one that is named after its path.
import { ts } from 'ts-morph';
import { pascal_case, TWIN_SOURCES } from './library.ts';

export const has_flag = (node: ts.Node, flag: ts.ModifierFlags): boolean =>
  (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;

export function base_of(declaration: ts.ClassDeclaration): ts.Expression | undefined {
  return declaration.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types[0]?.expression;
}

/** The first exported class, unless it extends one of its own file: a script cannot extend its inner class. */
export function main_class_of(file: ts.SourceFile): ts.ClassDeclaration | undefined {
  const classes = file.statements.filter(ts.isClassDeclaration);
  const first = classes.find((node) => has_flag(node, ts.ModifierFlags.Export));
  const base = first && base_of(first)?.getText();
  return first?.name && !classes.some(({ name }) => name?.text === base) ? first : undefined;
}

/** Whether a statement at the top of a file does nothing at run time. */
export function is_erased(statement: ts.Node): boolean {
  return (
    ts.isImportDeclaration(statement) ||
    ts.isExportDeclaration(statement) ||
    ts.isInterfaceDeclaration(statement) ||
    ts.isTypeAliasDeclaration(statement) ||
    ts.isEmptyStatement(statement) ||
    has_flag(statement, ts.ModifierFlags.Ambient)
  );
}

/** Null for a source that has no script. */
export function script_class_name(source: string, file: ts.SourceFile): string | null {
  if (TWIN_SOURCES.includes(source) || file.statements.every(is_erased)) return null;
  const path_name = pascal_case(source.replace(/^modes\/|\.ts$/g, ''));
  return main_class_of(file)?.name!.text ?? (/^\d/.test(path_name) ? `Mode${path_name}` : path_name);
}
