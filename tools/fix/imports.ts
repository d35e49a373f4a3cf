// Imports the helpers of `core/` that a fixed file needs, and drops the import that installed Godot's spellings.
import path from 'node:path';
import { ts } from 'ts-morph';
import type { Place } from './places.ts';
import { range_to_cut } from './syntax.ts';
import type { Types } from './types.ts';

export type HelperModule = 'math' | 'lists' | 'texts';

const EXTENSION = /\.[jt]s$/;
const OLD_GLOBALS = 'tools/runtime/godot_globals';
/** A comment that a blank line parts from the code is about the whole file. */
const FILE_HEADER = /^(#!.*\n+)?((\/\/.*\n)+\n)?/;

const specifier_of = (node: ts.ImportDeclaration): string => (node.moduleSpecifier as ts.StringLiteral).text;

const inserted = (text: string, position: number, added: string): string =>
  text.slice(0, position) + added + text.slice(position);

export class Imports {
  private readonly wanted = new Map<HelperModule, Set<string>>();

  constructor(
    private readonly place: Place,
    private readonly types: Types,
  ) {}

  /** The name by which the code at `site` reaches a helper. It has a number if the plain one is taken there. */
  name_for(module: HelperModule, helper: string, site: ts.Node): string {
    for (let count = 1; ; count++) {
      const name = count === 1 ? helper : `${helper}_${count}`;
      const taken = this.types.local(name, site);
      if (taken === undefined) {
        const names = this.wanted.get(module) ?? new Set<string>();
        this.wanted.set(module, names.add(name === helper ? name : `${helper} as ${name}`));
        return name;
      }
      const found = taken.declarations?.[0];
      if (!found || !ts.isImportSpecifier(found) || (found.propertyName ?? found.name).text !== helper) continue;
      if (this.target_of(ts.findAncestor(found, ts.isImportDeclaration)!) === this.path_of(module)) return name;
    }
  }

  apply(fixed: string): string {
    let text = fixed;
    for (const [module, names] of this.wanted) text = this.with_import(text, module, [...names].toSorted().join(', '));
    if (!text.includes(path.posix.basename(OLD_GLOBALS))) return text;
    const old = this.imports_in(text).find((node) => !node.importClause && this.target_of(node) === OLD_GLOBALS);
    if (old === undefined) return text;
    const [start, end] = range_to_cut(old);
    return (text.slice(0, start) + text.slice(end)).replace(/^\n+/, '');
  }

  private with_import(text: string, module: HelperModule, names: string): string {
    const imports = this.imports_in(text);
    for (const node of imports) {
      const bindings = node.importClause?.isTypeOnly ? undefined : node.importClause?.namedBindings;
      const last = bindings && ts.isNamedImports(bindings) ? bindings.elements.at(-1) : undefined;
      if (last && this.target_of(node) === this.path_of(module)) return inserted(text, last.end, `, ${names}`);
    }
    const specifier = this.new_specifier(module, imports);
    const quote = imports[0]?.moduleSpecifier.getText()[0] ?? "'";
    const line = `import { ${names} } from ${quote}${specifier}${quote};`;
    if (imports.length === 0) return inserted(text, FILE_HEADER.exec(text)![0].length, `${line}\n\n`);
    // Packages come first, and then paths in order.
    const next = imports.findIndex((node) => specifier_of(node).startsWith('.') && specifier_of(node) > specifier);
    if (next === 0) return inserted(text, imports[0].getStart(), `${line}\n`);
    const { end } = imports.at(next < 0 ? -1 : next - 1)!;
    return inserted(text, ts.getTrailingCommentRanges(text, end)?.at(-1)?.end ?? end, `\n${line}`);
  }

  private new_specifier(module: HelperModule, imports: ts.ImportDeclaration[]): string {
    const model = imports.map(specifier_of).find((specifier) => specifier.startsWith('.'));
    const usual = this.place.is_source ? '' : '.ts';
    const extension = model === undefined ? usual : (EXTENSION.exec(model)?.[0] ?? '');
    const relative = path.posix.relative(path.posix.dirname(`/${this.place.path}`), `/${this.path_of(module)}`);
    return `${relative.startsWith('.') ? '' : './'}${relative}${extension}`;
  }

  private imports_in(text: string): ts.ImportDeclaration[] {
    const file = ts.createSourceFile(this.place.path, text, ts.ScriptTarget.Latest, true);
    return file.statements.filter(ts.isImportDeclaration);
  }

  private path_of(module: HelperModule): string {
    return `${this.place.sources}/core/${module}`;
  }

  /** From the root, without its extension. */
  private target_of(node: ts.ImportDeclaration): string {
    return path.posix.join(path.posix.dirname(this.place.path), specifier_of(node)).replace(EXTENSION, '');
  }
}
