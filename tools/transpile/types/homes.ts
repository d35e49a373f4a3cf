// Where each declaration lives in GDScript, and what it is called there.
import path from 'node:path';
import { Node, type ClassDeclaration, type SourceFile } from 'ts-morph';
import { is_pure } from '../../project/layers.ts';
import { is_ambient, is_engine_global, KEYWORDS, REGISTRY } from '../engine.ts';
import { is_library_class } from '../library.ts';
import { main_class_of, script_class_name } from '../script_class.ts';
import { ancestors_of, is_field, is_local_type, local_types, memoize, overridden_by, type Named } from './nodes.ts';

const SOURCE_FOLDER = '/ts-src/';
/** Godot calls these by itself, or lets no script declare them. */
const SPECIAL_MEMBERS = new Set(['new', 'script', '_init', '_static_init']);
/** Code for the engine may override these on purpose. */
const OBJECT_VIRTUALS = /^_(get|set|notification|to_string|iter_\w+|get_property_list|validate_property)$/;

export function source_of(file: SourceFile): string {
  const whole = file.getFilePath();
  return path.posix.normalize(whole.slice(whole.lastIndexOf(SOURCE_FOLDER) + SOURCE_FOLDER.length));
}

export const is_in_pure_code = (node: Node): boolean => is_pure(source_of(node.getSourceFile()));

export const main_class = memoize((file: SourceFile): ClassDeclaration | undefined => {
  const found = main_class_of(file.compilerNode);
  return file.getClasses().find((item) => item.compilerNode === found);
});

/** The class of a file's script. One that starts with `_` is not global. */
export const script_name_of = memoize(
  (file: SourceFile): string => script_class_name(source_of(file), file.compilerNode) ?? '',
);

export const script_path_of = (file: SourceFile): string => `res://${source_of(file).replace(/\.ts$/, '.gd')}`;

export function native_base_of(owner: ClassDeclaration | undefined): string {
  const native = owner && ancestors_of(owner).find(is_ambient);
  return native?.getName()?.replace(/^Godot/, '') ?? 'RefCounted';
}

export const own_bases_of = (owner: ClassDeclaration): ClassDeclaration[] =>
  ancestors_of(owner).filter((base) => !is_ambient(base));

export function is_reserved(name: string): boolean {
  return KEYWORDS.has(name) || is_engine_global(name) || is_library_class(name) || name === '_';
}

export const identifier = (name: string): string => name.replaceAll('$', 'S_').replace('#', '_');

/** The names at the top of a file, which become members of its script. */
const top_names = memoize((file: SourceFile): Set<string> => {
  const statements = [file, ...file.getModules()].flatMap((holder) => holder.getStatements());
  const declarations = statements.flatMap((item): Node[] =>
    Node.isVariableStatement(item) ? item.getDeclarations() : [item],
  );
  const values = declarations.filter(
    (item) => !Node.isInterfaceDeclaration(item) && !Node.isTypeAliasDeclaration(item),
  );
  return new Set(values.flatMap((item) => (Node.hasName(item) ? item.getName() : [])));
});

const member_names = memoize((owner: ClassDeclaration): string[] => {
  const parameters = owner.getConstructors().flatMap((item) => item.getParameters().filter(is_field));
  return [...owner.getMembers(), ...parameters].flatMap((item) => (Node.hasName(item) ? item.getName() : []));
});

/** GDScript lets a class repeat no name of a script above it. */
function names_above(owner: ClassDeclaration | undefined): string[] {
  const bases = owner ? own_bases_of(owner) : [];
  const scripts = bases.filter((base) => base === main_class(base.getSourceFile()));
  return scripts
    .filter((base) => base.getSourceFile() !== owner!.getSourceFile())
    .flatMap((base) => [...top_names(base.getSourceFile())]);
}

/** The name of a variable, a function, an enum or a class at the top of a file or a namespace. */
export const top_name = memoize((declaration: Named): string => {
  const file = declaration.getSourceFile();
  const owner = main_class(file);
  if ((declaration as Node) === owner) return declaration.getName();
  const spaces = declaration.getAncestors().filter(Node.isModuleDeclaration).toReversed();
  const prefixes = spaces.map((space) => space.getName()).filter((name) => name !== owner?.getName());
  const name = identifier([...prefixes, declaration.getName() ?? 'default'].join('_')) + local_suffix(declaration);
  const members = owner ? [owner, ...own_bases_of(owner)].flatMap(member_names).map(identifier) : [];
  const is_taken =
    is_reserved(name) || is_native_member(name, owner) || members.includes(name) || name === script_name_of(file);
  return name + (is_taken ? '_' : '') + '_'.repeat(names_above(owner).filter((other) => other === name).length);
});

/** Two functions may each have a class or an enum of one name. */
function local_suffix(declaration: Named): string {
  if (!is_local_type(declaration)) return '';
  const [file, name] = [declaration.getSourceFile(), declaration.getName()];
  const count =
    local_types(file)
      .filter((other) => other.getName() === name)
      .indexOf(declaration) + Number(top_names(file).has(name));
  return count > 0 ? `_${count + 1}` : '';
}

function is_native_member(name: string, owner: ClassDeclaration | undefined): boolean {
  return SPECIAL_MEMBERS.has(name) || REGISTRY.getAllMembers(native_base_of(owner)).has(name);
}

/** Whether a class with no engine base has to call a member of this name something else. */
export const may_be_renamed = (name: string): boolean => is_reserved(name) || is_native_member(name, undefined);

/** Overrides take the name of the topmost declaration. One that Godot would refuse or misread gets a `_` after it. */
export const member_name = memoize((member: Named): string => {
  const top = (overridden_by(member).at(-1) ?? member) as Named;
  const owner = top.getFirstAncestor(Node.isClassDeclaration);
  const written = top.getName();
  if (is_ambient(top) || owner === undefined) return written;
  const name = identifier(written);
  const is_method = Node.isMethodDeclaration(top);
  if (is_method && OBJECT_VIRTUALS.test(written) && owner.getExtends()) return name;
  if (is_method && name.startsWith('_iter_')) return name;
  const is_static = Node.isStaticable(top) && top.isStatic();
  // A method is called on `self` or on its class, so it can share a name with a global function.
  const is_qualified = is_method && !(is_static && script_name_of(top.getSourceFile()).startsWith('_'));
  const family = [owner, ...own_bases_of(owner)];
  const namesakes = family.flatMap(member_names).filter((other) => identifier(other) === name);
  const is_taken =
    (is_qualified ? KEYWORDS.has(name) : is_reserved(name)) ||
    is_native_member(name, owner) ||
    names_above(owner).includes(name);
  const shares_name = written.startsWith('#') || (is_static && family.some((item) => item.getInstanceMember(written)));
  const rivals = Node.isGetAccessorDeclaration(top) || Node.isSetAccessorDeclaration(top) ? 0 : namesakes.length - 1;
  return name + (is_taken ? '_' : '') + '_'.repeat(shares_name ? rivals : 0);
});

/** A class or an enum as any script can write it, if its own script has a global name. */
export function qualified_name(declaration: Named): string {
  const script = script_name_of(declaration.getSourceFile());
  return (declaration as Node) === main_class(declaration.getSourceFile())
    ? script
    : `${script}.${top_name(declaration)}`;
}

/** A qualified name as the script that holds `site` writes it. Null if that script cannot say it. */
export function visible_name(name: string, site: Node): string | null {
  const [outer, ...inner] = name.split('.');
  const file = site.getSourceFile();
  if (outer === script_name_of(file) && inner.length > 0) return inner.join('.');
  return !outer.startsWith('_') || preloaded_by(file).has(outer) ? name : null;
}

/** The scripts with no global name that a file imports from, by their class. */
export const preloaded_by = memoize((file: SourceFile): Map<string, SourceFile> => {
  const imports = file.getImportDeclarations().filter((item) => !item.isTypeOnly());
  const files = imports.flatMap((item) => item.getModuleSpecifierSourceFile() ?? []);
  return new Map(
    files.map((other) => [script_name_of(other), other] as const).filter(([name]) => name.startsWith('_')),
  );
});
