// Points each import that no longer resolves at the file that now exports its names.
import path from 'node:path';
import { ts } from 'ts-morph';
import { new_master_path } from '../layout/moves.ts';
import { some_node } from './syntax.ts';

/** All paths are from the repository's root, with forward slashes. */
export interface MovedCode {
  /** Every file of TypeScript, at its new path. */
  texts: Map<string, string>;
  /** The new path of each file that is being moved, by its old one. */
  moves: Map<string, string>;
  /** Whether a file of any other kind exists. */
  exists(file: string): boolean;
  warn(message: string): void;
}

type Link = (ts.ImportDeclaration | ts.ExportDeclaration) & { moduleSpecifier: ts.StringLiteral };
type Binding = ts.ImportSpecifier | ts.ExportSpecifier;

const EXTENSION = /\.[jt]s$/;

const parse = (file: string, text: string): ts.SourceFile =>
  ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
const is_link = (node: ts.Node): node is Link =>
  (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) && node.moduleSpecifier !== undefined;
const is_relative = (specifier: string): boolean => /^\.\.?\//.test(specifier);
const imported_name = (binding: Binding): string => (binding.propertyName ?? binding.name).text;

/** Returns the texts that changed, unformatted. */
export function mend_imports(code: MovedCode): Map<string, string> {
  const mender = new ImportMender(code);
  const mended = [...code.texts].map(([file, text]) => [file, mender.mend(file, text)] as const);
  return new Map(mended.filter(([file, text]) => text !== code.texts.get(file)));
}

class ImportMender {
  private exports: Map<string, Set<string>> | undefined;

  constructor(private readonly code: MovedCode) {}

  mend(file: string, text: string): string {
    const written_at = [...this.code.moves].find(([, moved]) => moved === file)?.[0] ?? file;
    const target_of = (specifier: string): string => path.posix.join(path.posix.dirname(written_at), specifier);
    const is_right = (specifier: string): boolean => {
      const [found, meant] = [path.posix.join(path.posix.dirname(file), specifier), target_of(specifier)];
      return (
        !is_relative(specifier) ||
        (this.resolve(found) !== undefined && this.resolve(found) === this.resolve_moved(meant))
      );
    };
    const wrong = ts.preProcessFile(text).importedFiles.filter(({ fileName }) => !is_right(fileName));
    if (wrong.length === 0) return text;

    const source = parse(file, text);
    let mended = text;
    for (const { fileName: specifier, pos } of wrong.toSorted((first, second) => second.pos - first.pos)) {
      const link = source.statements.filter(is_link).find((node) => node.moduleSpecifier.getStart() === pos);
      const moved = this.resolve_moved(target_of(specifier));
      if (moved !== undefined) {
        mended =
          mended.slice(0, pos + 1) + specifier_for(file, moved, specifier) + mended.slice(pos + 1 + specifier.length);
      } else if (link) {
        mended = mended.slice(0, link.getStart()) + this.relink(file, link) + mended.slice(link.end);
      }
    }
    return mended;
  }

  /** The file that an import's path names, if it exists. */
  private resolve(target: string): string | undefined {
    const source = `${target.replace(EXTENSION, '')}.ts`;
    const found = [source, `${target}/index.ts`].find((file) => this.code.texts.has(file));
    return found ?? (!this.code.moves.has(source) && this.code.exists(target) ? target : undefined);
  }

  /** The same, allowing for the masters' moves. */
  private resolve_moved(target: string): string | undefined {
    const moved = this.code.moves.get(`${target.replace(EXTENSION, '')}.ts`);
    return moved ?? this.resolve(target) ?? this.resolve(new_master_path(target) ?? target);
  }

  /** The statement's new text. It becomes several if its names have gone to different files. */
  private relink(file: string, link: Link): string {
    const specifier = link.moduleSpecifier.text;
    const clause = ts.isImportDeclaration(link) ? link.importClause?.namedBindings : link.exportClause;
    const has_default = ts.isImportDeclaration(link) && link.importClause?.name !== undefined;
    if (!clause && !has_default && ts.isImportDeclaration(link)) return link.getText();
    const linked_to = (target: string): string =>
      link.getText().replace(link.moduleSpecifier.getText(), () => `'${specifier_for(file, target, specifier)}'`);
    const give_up = (wanted: string): string => {
      this.code.warn(
        `${file}: '${specifier}' is gone, and no single file exports ${wanted}. Mend that import by hand.`,
      );
      return link.getText();
    };

    if (!clause || has_default || !('elements' in clause)) {
      const names = has_default ? ['default'] : clause && 'name' in clause ? members_read(link, clause.name.text) : [];
      const target = this.exporter_of(names, file, specifier, has_default || names.length === 0);
      return target ? linked_to(target) : give_up(names.join(', ') || 'the same names');
    }
    const groups = new Map<string, Binding[]>();
    for (const binding of clause.elements) {
      // A class of constants may have become a module, which `rewrite_import` then imports whole.
      const target =
        this.exporter_of([imported_name(binding)], file, specifier) ??
        this.exporter_of(members_read(link, binding.name.text), file, specifier, true);
      if (target === undefined) return give_up(imported_name(binding));
      groups.set(target, [...(groups.get(target) ?? []), binding]);
    }
    if (groups.size === 0) return link.getText();
    const statements = [...groups].map(([target, bindings]) => {
      const list = `{ ${bindings.map((binding) => binding.getText()).join(', ')} }`;
      return groups.size === 1 ? linked_to(target) : linked_to(target).replace(clause.getText(), () => list);
    });
    return statements.join('\n');
  }

  /** The one file that declares all of `names`. Among several, only one that kept the old file's name will do. */
  private exporter_of(
    names: string[],
    importer: string,
    specifier: string,
    needs_same_name = false,
  ): string | undefined {
    this.exports ??= new Map([...this.code.texts].map(([file, text]) => [file, declared_exports(parse(file, text))]));
    const can_import = (file: string): boolean =>
      file !== importer && (file.startsWith('ts-src/') || !importer.startsWith('ts-src/'));
    const files = [...this.exports]
      .filter(([file, exported]) => can_import(file) && names.every((name) => exported.has(name)))
      .map(([file]) => file);
    const old_name = path.posix.basename(specifier).replace(EXTENSION, '');
    const namesakes = files.filter((file) => path.posix.basename(file, '.ts') === old_name);
    const found = files.length === 1 && !needs_same_name ? files : namesakes;
    return found.length === 1 ? found[0] : undefined;
  }
}

/** Keeps the old specifier's choice of extension. */
function specifier_for(importer: string, target: string, old_specifier: string): string {
  const relative = path.posix.relative(path.posix.dirname(importer), target);
  const extension = EXTENSION.exec(old_specifier)?.[0] ?? '';
  return (is_relative(relative) ? relative : `./${relative}`).replace(/\.ts$/, extension);
}

/** Each `member` of a `name.member` in the file that holds `link`. */
function members_read(link: Link, name: string): string[] {
  const members = new Set<string>();
  some_node(link.getSourceFile(), (node) => {
    if (ts.isPropertyAccessExpression(node) && node.expression.getText() === name) members.add(node.name.text);
    if (ts.isQualifiedName(node) && node.left.getText() === name) members.add(node.right.text);
    return false;
  });
  return [...members];
}

/** Re-exports are left out, so that a name leads to the file that declares it. */
function declared_exports(file: ts.SourceFile): Set<string> {
  const names = file.statements.flatMap((node): string[] => {
    if (ts.isExportAssignment(node)) return ['default'];
    if (ts.isExportDeclaration(node)) {
      const is_local = !node.moduleSpecifier && node.exportClause && ts.isNamedExports(node.exportClause);
      return is_local ? node.exportClause.elements.map(({ name }) => name.text) : [];
    }
    const declarations = ts.isVariableStatement(node) ? node.declarationList.declarations : [node];
    return (declarations as readonly ts.Declaration[]).flatMap((declaration) => {
      const flags = ts.getCombinedModifierFlags(declaration);
      if (!(flags & ts.ModifierFlags.Export)) return [];
      return flags & ts.ModifierFlags.Default ? 'default' : (ts.getNameOfDeclaration(declaration)?.getText() ?? []);
    });
  });
  return new Set(names);
}
