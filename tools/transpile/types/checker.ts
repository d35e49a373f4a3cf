// From the type checker's types to GDScript's.
import {
  Node,
  ts,
  type ClassDeclaration,
  type EnumDeclaration,
  type Expression,
  type Symbol,
  type Type,
} from 'ts-morph';
import { is_ambient, is_engine_declaration, is_standard_declaration, KEYWORDS, REGISTRY } from '../engine.ts';
import * as types from './gd_type.ts';
import { array_of, join, object_of, untyped, type GdType } from './gd_type.ts';
import { native_base_of, own_bases_of, qualified_name } from './homes.ts';
import { declaration_of, descendants, is_function, memoize, type Named } from './nodes.ts';

const DEEPEST_ARRAY = 4;

const library_object = (name: string): GdType => object_of([name, 'RefCounted', 'Object']);

export const MAP = library_object('JsMap');
export const SET = library_object('JsSet');
export const ITERATOR = library_object('JsIterator');

const STANDARD_TYPES: Record<string, GdType | undefined> = {
  Map: MAP,
  ReadonlyMap: MAP,
  Set: SET,
  ReadonlySet: SET,
  ArrayIterator: ITERATOR,
  MapIterator: ITERATOR,
  SetIterator: ITERATOR,
  IterableIterator: ITERATOR,
  Iterable: types.MIXED,
  ArrayLike: types.MIXED,
  String: types.STRING,
  Function: types.CALLABLE,
};

/** What the checker knows. Arithmetic loses the marks of `int` and `float`, and then reads as a plain number. */
export function from_checker(type: Type, depth: number = 0): GdType {
  const flags = type.getFlags();
  if (flags & ts.TypeFlags.Void) return types.VOID;
  if (flags & ts.TypeFlags.Null) return types.NULL;
  if (flags & ts.TypeFlags.Undefined) return types.UNDEFINED;
  if (flags & ts.TypeFlags.Never) return types.MIXED;
  if (flags & ts.TypeFlags.EnumLike) return enum_type(type);
  if (flags & ts.TypeFlags.BooleanLike) return types.BOOL;
  if (flags & ts.TypeFlags.StringLike) return types.STRING;
  if (flags & ts.TypeFlags.NumberLiteral) {
    return Number.isSafeInteger(type.getLiteralValue()) ? { ...types.INT, is_literal: true } : types.FLOAT;
  }
  if (flags & ts.TypeFlags.Number) return types.NUMBER;
  if (flags & ts.TypeFlags.Union) return union_type(type, depth);
  if (flags & ts.TypeFlags.Intersection) return intersection_type(type, depth);
  if (flags & ts.TypeFlags.TypeParameter) return parameter_type(type, depth);
  if (flags & ts.TypeFlags.IndexedAccess && type.getApparentType().isArray())
    return from_checker(type.getApparentType(), depth);
  if (flags & ts.TypeFlags.NonPrimitive) return types.MIXED;
  return flags & ts.TypeFlags.Object ? object_type(type, depth) : types.UNKNOWN;
}

function union_type(type: Type, depth: number): GdType {
  // `never[]` is the type of an empty literal, which takes its neighbour's.
  const is_empty = (part: Type): boolean => part.getArrayElementType()?.isNever() ?? false;
  const parts = type.getUnionTypes();
  const telling = parts.some((part) => part.isArray() && !is_empty(part))
    ? parts.filter((part) => !is_empty(part))
    : parts;
  return join(telling.map((part) => from_checker(part, depth)));
}

/** A type argument can be any subtype of the constraint, so only a type that fits them all in Godot is kept. */
function parameter_type(type: Type, depth: number): GdType {
  if (Node.isClassDeclaration(type.getSymbol()?.getValueDeclaration()))
    return from_checker(type.getApparentType(), depth);
  const constraint = type.getConstraint();
  const bound = constraint && constraint !== type ? from_checker(constraint, depth) : types.UNKNOWN;
  if (bound.family === 'record') return types.DUCK;
  return bound.element ? untyped(bound) : { ...bound, is_generic: true };
}

function intersection_type(type: Type, depth: number): GdType {
  if (type.getProperty('__int')) return types.INT;
  if (type.getProperty('__float')) return types.FLOAT;
  const parts = type.getIntersectionTypes().map((part) => from_checker(part, depth));
  const rank = (part: GdType): number =>
    part.lineage?.length ?? { record: -3, duck: -2, variant: -1 }[part.family as string] ?? 0;
  return types.present(parts.reduce((best, part) => (rank(part) > rank(best) ? part : best)));
}

function object_type(type: Type, depth: number): GdType {
  const inner = (item: Type | undefined): GdType =>
    item && depth < DEEPEST_ARRAY ? from_checker(item, depth + 1) : types.UNKNOWN;
  if (type.isTuple()) {
    const parts = type.getTupleElements().map(inner);
    return { ...untyped(array_of(join(parts))), parts };
  }
  const symbol = type.getSymbol();
  const name = symbol?.getName() ?? '';
  const declaration = symbol?.getValueDeclaration() ?? symbol?.getDeclarations()[0];
  if (is_ambient(declaration)) {
    const [argument] = type.getTypeArguments();
    if (name === 'Array') return array_of(inner(argument));
    if (name === 'ReadonlyArray') return untyped(array_of(inner(argument)));
    if (name === 'Promise') return from_checker(argument, depth);
    if (name === 'Function') return types.CALLABLE;
    if (is_standard_declaration(declaration) && Object.hasOwn(STANDARD_TYPES, name)) return STANDARD_TYPES[name]!;
  }
  if (type.getCallSignatures().length > 0) return types.CALLABLE;
  if (is_engine_declaration(declaration)) {
    if (name === 'GodotObject') return object_of(['Object']);
    if (REGISTRY.isConstructor(name)) return { family: 'value', name };
    if (REGISTRY.hasClass(name)) return object_of(REGISTRY.getInheritanceChain(name));
  }
  if (Node.isClassDeclaration(declaration)) {
    const is_class_itself = type.getProperty('prototype') !== undefined;
    if (is_class_itself) return object_of(REGISTRY.getInheritanceChain('GDScript'));
    const own = [declaration, ...own_bases_of(declaration)].map((item) => qualified_name(item as Named));
    return object_of([...own, ...REGISTRY.getInheritanceChain(native_base_of(declaration))]);
  }
  if (type.getConstructSignatures().length > 0) return object_of(REGISTRY.getInheritanceChain('GDScript'));
  if (declaration && !is_ambient(declaration) && is_open(declaration)) return types.DUCK;
  return has_int_keys(type) ? { ...types.RECORD, has_int_keys: true } : types.RECORD;
}

function has_int_keys(type: Type): boolean {
  if (type.getStringIndexType()) return false;
  const is_int = (key: Symbol): boolean => /^-?\d+$/.test(key.getName());
  // `getNumberIndexType` misses a key of `int`, which is a marked number.
  const { checker } = type.compilerType as ts.Type & { checker: ts.TypeChecker };
  const has_number_index = checker
    .getIndexInfosOfType(type.compilerType)
    .some(({ keyType }) => checker.isTypeAssignableTo(keyType, checker.getNumberType()));
  return has_number_index || (type.getProperties().length > 0 && type.getProperties().every(is_int));
}

/** Only for a shape that no other file names, since a duck is slower than a record. */
function fits_unasked(owner: ClassDeclaration, shape: Node): boolean {
  const top = shape.getFirstAncestor((node) => Node.isSourceFile(node.getParent()));
  const holder = Node.isSourceFile(shape.getParent()) ? shape : top;
  if (
    Node.isExportable(holder) &&
    holder.hasExportKeyword() &&
    !(Node.isFunctionDeclaration(holder) && shape.getFirstAncestor(Node.isBlock))
  )
    return false;
  const wanted = shape
    .getType()
    .getProperties()
    .filter((member) => !member.isOptional());
  return wanted.length > 0 && wanted.every((member) => owner.getType().getProperty(member.getName()));
}

/** Whether a class can stand for an interface: it has a method, or a class of its own file implements or fits it. */
const is_open: (shape: Node) => boolean = memoize((shape) => {
  if (!Node.isInterfaceDeclaration(shape) && !Node.isTypeLiteral(shape)) return false;
  if (
    shape
      .getType()
      .getProperties()
      .some((member) => member.hasFlags(ts.SymbolFlags.Method))
  )
    return true;
  const scope = shape.getFirstAncestor(is_function);
  const classes = scope ? descendants(scope).filter(Node.isClassDeclaration) : shape.getSourceFile().getClasses();
  if (classes.some((owner) => fits_unasked(owner, shape))) return true;
  const claims = classes.flatMap((owner) => owner.getImplements());
  const is_claimed = (type: Type): boolean =>
    type.getSymbol() === shape.getSymbol() || (type.getTargetType() ?? type).getBaseTypes().some(is_claimed);
  return claims.some((claim) => is_claimed(claim.getType()) || declaration_of(claim.getExpression()) === shape);
});

/** Any other enum becomes a constant Dictionary. */
export const is_int_enum = memoize((declaration: EnumDeclaration): boolean =>
  declaration.getMembers().every((member) => {
    const name = member.getName();
    return Number.isSafeInteger(member.getValue()) && /^[a-z_]\w*$/i.test(name) && !KEYWORDS.has(name);
  }),
);

function enum_type(type: Type): GdType {
  const found = type.getSymbol()?.getDeclarations()[0];
  const declaration = Node.isEnumMember(found) ? found.getParent() : found;
  if (!Node.isEnumDeclaration(declaration) || is_ambient(declaration)) return types.INT;
  if (is_int_enum(declaration)) return { family: 'int', name: qualified_name(declaration) };
  const values = (Node.isEnumMember(found) ? [found] : declaration.getMembers()).map((member) => member.getValue());
  return join(
    values.map((value) =>
      typeof value === 'string' ? types.STRING : Number.isSafeInteger(value) ? types.INT : types.FLOAT,
    ),
  );
}

/** The type that the place of an expression asks for. */
export function expected_type(node: Node): Type | undefined {
  return node
    .getProject()
    .getTypeChecker()
    .getContextualType(node as Expression);
}
