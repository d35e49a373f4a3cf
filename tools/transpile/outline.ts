import { ts } from 'ts-morph';
import { digest } from '../project/digest.ts';
import { imported_source } from '../project/sources.ts';
import type { Outline, ScriptClass } from './records.ts';
import { base_of, has_flag, main_class_of, script_class_name } from './script_class.ts';

/** By local name: the source and the name that it exports. */
type Bindings = Map<string, [string, string]>;

/** Whether the type checker has no use for a body or a value when it checks other files. */
function is_hidden(node: ts.Node): boolean {
  const owner = node.parent;
  if (owner === undefined) return false;
  if (ts.isPropertyDeclaration(owner) || ts.isVariableDeclaration(owner)) {
    return owner.initializer === node && owner.type !== undefined;
  }
  if (!ts.isBlock(node) || !ts.isFunctionLike(owner)) return false;
  if (!ts.isConstructorDeclaration(owner)) return owner.type !== undefined || ts.isSetAccessor(owner);
  // A field with neither a type nor a value takes its type from the constructor.
  return owner.parent.members.filter(ts.isPropertyDeclaration).every((field) => field.type ?? field.initializer);
}

const part_name = (part: ts.Node): string => ts.getNameOfDeclaration(part.parent as ts.Declaration)?.getText() ?? 'new';

/** The name of the hidden part that holds a node. Null in the shape, which has a body's braces but not its contents. */
export function part_of(node: ts.Node): string | null {
  let outermost: ts.Node | undefined;
  for (let inner = ts.isBlock(node) ? node.parent : node; inner; inner = inner.parent) {
    if (is_hidden(inner)) outermost = inner;
  }
  return outermost ? part_name(outermost) : null;
}

/** Other files read a constant's value, and whether a method ever waits. Any other part goes by the whole text. */
function is_often_read({ parent }: ts.Node): boolean {
  if (ts.isPropertyDeclaration(parent)) return has_flag(parent, ts.ModifierFlags.Static);
  return ts.isVariableDeclaration(parent) || has_flag(parent, ts.ModifierFlags.Async);
}

/** Needs no type checker, so it is cheap enough to decide what else to convert. */
export function outline_of(source: string, text: string): Outline {
  const file = ts.createSourceFile(source, text, ts.ScriptTarget.ES2022, true);
  const bindings = bindings_of(source, file);
  const hash = (tokens: string[]): string => digest(...tokens.flatMap((token) => bindings.get(token) ?? []), ...tokens);
  const hidden: ts.Node[] = [];
  const shape = tokens_of(file, (node) => {
    if (!is_hidden(node)) return is_binding(node) ? [] : undefined;
    hidden.push(node);
    // Reading an empty body leaves no trace, so the shape says which are empty.
    return [ts.isBlock(node) && node.statements.length === 0 ? '{}' : '{;}'];
  });
  const parts = hidden.filter(is_often_read).map((part) => {
    const namesakes = hidden.filter((other) => part_name(other) === part_name(part));
    return [part_name(part), hash(namesakes.flatMap((node) => tokens_of(node)))];
  });
  const named = ts.preProcessFile(shape.join(' ')).importedFiles.map(({ fileName }) => fileName);
  const shape_imports = new Set([
    ...shape.flatMap((token) => bindings.get(token)?.[0] ?? []),
    ...named.map((specifier) => imported_source(source, specifier)),
  ]);
  const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => imported_source(source, fileName));
  return {
    text_hash: digest(text),
    shape: hash(shape),
    shape_imports: [...shape_imports],
    other_imports: [...new Set(imports)].filter((imported) => !shape_imports.has(imported)),
    parts: Object.fromEntries(parts),
    is_global: !ts.isExternalModule(file) || file.statements.some((node) => has_flag(node, ts.ModifierFlags.Ambient)),
    script_class: script_class_of(source, file, bindings),
  };
}

function tokens_of(node: ts.Node, stand_in?: (node: ts.Node) => string[] | undefined): string[] {
  if (ts.isJSDoc(node)) return [];
  if (ts.isToken(node)) return stand_in?.(node) ?? [node.getText()];
  return stand_in?.(node) ?? node.getChildren().flatMap((child) => tokens_of(child, stand_in));
}

/** `import { A, B }` or `import * as A`, whose names count only where they are used. Any other import is part of the shape. */
function is_binding(node: ts.Node): node is ts.ImportDeclaration {
  const clause = ts.isImportDeclaration(node) ? node.importClause : undefined;
  return clause?.namedBindings !== undefined && clause.name === undefined;
}

function bindings_of(source: string, file: ts.SourceFile): Bindings {
  const bindings: Bindings = new Map();
  for (const { importClause, moduleSpecifier } of file.statements.filter(is_binding)) {
    const from = imported_source(source, moduleSpecifier.getText().slice(1, -1));
    const names = importClause!.namedBindings!;
    if (ts.isNamespaceImport(names)) bindings.set(names.name.text, [from, '*']);
    else
      for (const { name, propertyName } of names.elements) bindings.set(name.text, [from, (propertyName ?? name).text]);
  }
  return bindings;
}

function script_class_of(source: string, file: ts.SourceFile, bindings: Bindings): ScriptClass | null {
  const name = script_class_name(source, file);
  if (name === null) return null;
  const found = main_class_of(file);
  const base = (found && base_of(found)?.getText()) ?? 'RefCounted';
  return {
    name,
    base: bindings.get(base)?.[1] ?? base,
    base_source: bindings.get(base)?.[0],
    line: found ? file.getLineAndCharacterOfPosition(found.name!.getStart()).line + 1 : 1,
    is_abstract: !!found && has_flag(found, ts.ModifierFlags.Abstract),
    is_tool: !!found && !!ts.getDecorators(found)?.some((decorator) => decorator.expression.getText() === 'tool'),
    is_module: !found || undefined,
  };
}
