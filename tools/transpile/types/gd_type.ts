import { Node, ts, type Type } from 'ts-morph';
import { is_engine_declaration, REGISTRY } from '../engine.ts';
import { ancestors_of } from './nodes.ts';

type Family =
  | 'int'
  | 'float'
  | 'bool'
  | 'string'
  | 'array'
  | 'record'
  | 'object'
  | 'value'
  | 'callable'
  | 'void'
  | 'null'
  | 'variant';

/** A type as GDScript has it. A `value` is an engine type that is copied, such as `Vector2`. */
export interface GdType {
  family: Family;
  name: string;
  is_nullable?: boolean;
  element?: GdType;
  /** An object's class, then the classes above it. */
  lineage?: string[];
}

export const INT: GdType = { family: 'int', name: 'int' };
export const FLOAT: GdType = { family: 'float', name: 'float' };
export const BOOL: GdType = { family: 'bool', name: 'bool' };
const STRING: GdType = { family: 'string', name: 'String' };
const RECORD: GdType = { family: 'record', name: 'Dictionary' };
const CALLABLE: GdType = { family: 'callable', name: 'Callable' };
export const VOID: GdType = { family: 'void', name: 'void' };
export const NULL: GdType = { family: 'null', name: 'Variant' };
export const VARIANT: GdType = { family: 'variant', name: 'Variant' };

const DEEPEST_ARRAY = 4;

export const array_of = (element: GdType): GdType => ({ family: 'array', name: 'Array', element });
const object_of = (lineage: string[]): GdType => ({ family: 'object', name: lineage[0], lineage });

export const is_number = (type: GdType): boolean => type.family === 'int' || type.family === 'float';
export const is_container = (type: GdType): boolean => type.family === 'array' || type.family === 'record';

/** Only objects can be null in a typed variable. */
export function is_variant(type: GdType): boolean {
  return type.name === 'Variant' || (type.is_nullable === true && type.family !== 'object');
}

/** The narrowest type that holds them all. */
export function join(types: GdType[]): GdType {
  const values = types.filter((type) => type.family !== 'null');
  if (values.length === 0) return types.length === 0 ? VARIANT : NULL;
  const is_nullable = values.length < types.length || values.some((type) => type.is_nullable);
  return { ...values.reduce(join_pair), is_nullable };
}

function join_pair(first: GdType, second: GdType): GdType {
  if (is_number(first) && is_number(second) && first.name !== second.name) {
    return first.family === 'int' && second.family === 'int' ? INT : FLOAT;
  }
  if (first.family !== second.family) return VARIANT;
  if (first.element && second.element) return array_of(join([first.element, second.element]));
  if (first.lineage) return object_of(first.lineage.filter((name) => second.lineage?.includes(name)));
  return first.name === second.name ? first : VARIANT;
}

/** What the checker knows. Arithmetic loses the marks of `int` and `float`, and then reads as `float`. */
export function from_checker(type: Type, depth: number = 0): GdType {
  const flags = type.getFlags();
  if (flags & ts.TypeFlags.Void) return VOID;
  if (flags & (ts.TypeFlags.Null | ts.TypeFlags.Undefined)) return NULL;
  if (flags & ts.TypeFlags.EnumLike) return enum_type(type);
  if (flags & ts.TypeFlags.BooleanLike) return BOOL;
  if (flags & ts.TypeFlags.StringLike) return STRING;
  if (flags & ts.TypeFlags.NumberLike) return Number.isInteger(type.getLiteralValue()) ? INT : FLOAT;
  if (flags & ts.TypeFlags.Union) return join(type.getUnionTypes().map((part) => from_checker(part, depth)));
  if (flags & ts.TypeFlags.Intersection) return intersection_type(type, depth);
  if (flags & ts.TypeFlags.TypeParameter) {
    const is_this = Node.isClassDeclaration(type.getSymbol()?.getValueDeclaration());
    const constraint = is_this ? type.getApparentType() : type.getConstraint();
    return constraint && constraint !== type ? from_checker(constraint, depth) : VARIANT;
  }
  return flags & ts.TypeFlags.Object ? object_type(type, depth) : VARIANT;
}

function intersection_type(type: Type, depth: number): GdType {
  if (type.getProperty('__int')) return INT;
  if (type.getProperty('__float')) return FLOAT;
  const parts = type.getIntersectionTypes().map((part) => from_checker(part, depth));
  const rank = (part: GdType): number => part.lineage?.length ?? (part.family === 'record' ? -1 : 0);
  return parts.reduce((best, part) => (rank(part) > rank(best) ? part : best));
}

function object_type(type: Type, depth: number): GdType {
  if (type.isTuple()) return array_of(VARIANT);
  const symbol = type.getSymbol();
  const name = symbol?.getName() ?? '';
  const declaration = symbol?.getValueDeclaration() ?? symbol?.getDeclarations()[0];
  if (type.getCallSignatures().length > 0) return CALLABLE;
  if (is_engine_declaration(declaration)) {
    const [argument] = type.getTypeArguments();
    if (name === 'Array')
      return array_of(argument && depth < DEEPEST_ARRAY ? from_checker(argument, depth + 1) : VARIANT);
    if (name === 'Promise') return from_checker(argument, depth);
    if (name === 'Function') return CALLABLE;
    if (name === 'String') return STRING;
    if (name === 'GodotObject') return object_of(['Object']);
    if (REGISTRY.isConstructor(name)) return { family: 'value', name };
    if (name !== 'Object' && REGISTRY.hasClass(name)) return object_of(REGISTRY.getInheritanceChain(name));
  }
  const is_class_itself = type.getConstructSignatures().length > 0 && !is_engine_declaration(declaration);
  if (is_class_itself) return object_of(REGISTRY.getInheritanceChain('GDScript'));
  if (Node.isClassDeclaration(declaration)) {
    const own = [declaration, ...ancestors_of(declaration)].filter((item) => !is_engine_declaration(item));
    const native = ancestors_of(declaration).find(is_engine_declaration)?.getName() ?? 'RefCounted';
    return object_of([...own.map(qualified_name), ...REGISTRY.getInheritanceChain(native.replace(/^Godot/, ''))]);
  }
  return RECORD;
}

function enum_type(type: Type): GdType {
  const found = type.getSymbol()?.getDeclarations()[0];
  const declaration = Node.isEnumMember(found) ? found.getParent() : found;
  if (!Node.isEnumDeclaration(declaration) || is_engine_declaration(declaration)) return INT;
  return { family: 'int', name: qualified_name(declaration) };
}

function qualified_name(declaration: Node & { getName(): string | undefined }): string {
  const spaces = declaration.getAncestors().filter(Node.isModuleDeclaration);
  return [...spaces.toReversed(), declaration].map((part) => part.getName()).join('.');
}

/** A type as a script that holds `site` can write it. GDScript types one level of array only. */
export function spell(type: GdType, site: Node): string {
  if (is_variant(type)) return 'Variant';
  if (type.element) {
    const element = spell(type.element, site).replace(/\[.*/, '');
    return element === 'Variant' || element === 'void' ? 'Array' : `Array[${element}]`;
  }
  const names = (type.lineage ?? [type.name]).map((name) => visible_name(name, site));
  return names.find((name) => name !== null) ?? type.family;
}

/** A class named `_Foo` has no global name: only a script that imports it can say it. */
function visible_name(name: string, site: Node): string | null {
  if (!name.startsWith('_')) return name;
  const [outer, ...inner] = name.split('.');
  const file = site.getSourceFile();
  if (file.getClass(outer)) return inner.join('.') || null;
  const imports = file.getImportDeclarations().flatMap((item) => (item.isTypeOnly() ? [] : item.getNamedImports()));
  return imports.some((item) => item.getText() === outer) ? name : null;
}
