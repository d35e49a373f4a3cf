import type { Node } from 'ts-morph';
import { visible_name } from './homes.ts';

/** A `value` is an engine type that is copied, such as `Vector2`. A `duck` is a record or an object of the same shape. */
type Family =
  | 'int'
  | 'float'
  | 'bool'
  | 'string'
  | 'array'
  | 'record'
  | 'object'
  | 'duck'
  | 'value'
  | 'callable'
  | 'void'
  | 'null'
  | 'variant';

/**
 * What Godot's `null` stands for. Under `both` it is JavaScript's `null`, and `undefined` is `Js.UNDEFINED`. Under
 * `merged` it is either, for a value that is only ever tested.
 */
export type Nullish = 'null' | 'undefined' | 'both' | 'merged';

/** A type as GDScript has it, and what the build knows besides. */
export interface GdType {
  family: Family;
  name: string;
  nullish?: Nullish;
  /** It can be `undefined`, though the checker does not say so: it was read from an array or a record. */
  is_lenient?: boolean;
  /** A plain `number`. Where Godot holds it as a Variant, it may be an int. */
  is_plain?: boolean;
  /** The checker's type for it is a whole literal, which a float can be narrowed to as well. */
  is_literal?: boolean;
  /** A type parameter, so a caller's array of it may have any element type below this one. */
  is_generic?: boolean;
  element?: GdType;
  /** An array whose elements Godot may not know the type of. */
  is_untyped?: boolean;
  /** A tuple's elements. */
  parts?: GdType[];
  /** The array among a union's types. */
  array?: GdType;
  /** A record whose keys are numbers. */
  has_int_keys?: boolean;
  /** An object's class, then the classes above it. */
  lineage?: string[];
}

export const INT: GdType = { family: 'int', name: 'int' };
export const FLOAT: GdType = { family: 'float', name: 'float' };
export const NUMBER: GdType = { ...FLOAT, is_plain: true };
export const BOOL: GdType = { family: 'bool', name: 'bool' };
export const STRING: GdType = { family: 'string', name: 'String' };
export const RECORD: GdType = { family: 'record', name: 'Dictionary' };
export const DUCK: GdType = { family: 'duck', name: 'Variant' };
export const CALLABLE: GdType = { family: 'callable', name: 'Callable' };
export const VOID: GdType = { family: 'void', name: 'void' };
export const NULL: GdType = { family: 'null', name: 'Variant', nullish: 'null' };
export const UNDEFINED: GdType = { ...NULL, nullish: 'undefined' };
/** A union of types that Godot has no one name for. */
export const MIXED: GdType = { family: 'variant', name: 'Variant' };
export const UNKNOWN: GdType = { ...MIXED, nullish: 'both' };

export const array_of = (element: GdType): GdType => ({
  family: 'array',
  name: 'Array',
  element,
  is_untyped: element.is_generic,
});
export const untyped = (type: GdType): GdType => ({ ...type, is_untyped: true });
export const object_of = (lineage: string[]): GdType => ({ family: 'object', name: lineage[0], lineage });
export const present = (type: GdType): GdType => ({ ...type, nullish: undefined, is_lenient: undefined });

export const is_number = (type: GdType): boolean => type.family === 'int' || type.family === 'float';
export const is_container = (type: GdType): boolean => type.family === 'array' || type.family === 'record';
export const may_be_undefined = (type: GdType): boolean => type.nullish !== undefined && type.nullish !== 'null';
export const deepest = (type: GdType): GdType => (type.element ? deepest(type.element) : type);

/** Only objects can be null in a typed variable. */
export function is_variant(type: GdType): boolean {
  return type.name === 'Variant' || type.nullish === 'both' || (type.nullish !== undefined && type.family !== 'object');
}

function join_nullish(types: GdType[]): Nullish | undefined {
  const kinds = new Set(types.flatMap((type) => type.nullish ?? []));
  if (kinds.size < 2) return [...kinds][0];
  return kinds.has('merged') ? 'merged' : 'both';
}

/** The narrowest type that holds them all. */
export function join(all: GdType[]): GdType {
  const types = all.map((type) => (type.family === 'void' && all.length > 1 ? UNDEFINED : type));
  const values = types.filter((type) => type.family !== 'null');
  if (types.length === 0) return MIXED;
  const nullish = join_nullish(types);
  const is_lenient = types.some((type) => type.is_lenient) || undefined;
  return { ...(values.length === 0 ? NULL : values.reduce(join_pair)), nullish, is_lenient };
}

function join_pair(first: GdType, second: GdType): GdType {
  if (is_number(first) && is_number(second)) {
    if (first.family === 'float' || second.family === 'float')
      return first.is_plain || second.is_plain ? NUMBER : FLOAT;
    return { ...(first.name === second.name ? first : INT), is_literal: first.is_literal && second.is_literal };
  }
  if (first.element && second.element) {
    const element = join([first.element, second.element]);
    const is_same = !first.is_untyped && !second.is_untyped && run_time_name(first) === run_time_name(second);
    return is_same ? array_of(element) : untyped(array_of(element));
  }
  if (first.family !== second.family) {
    const is_duck = [first, second].every(({ family }) => ['record', 'object', 'duck'].includes(family));
    const arrays = [first, second].flatMap((type) => (type.element ? type : (type.array ?? [])));
    const array = arrays.length > 0 ? arrays.reduce(join_pair) : undefined;
    return is_duck ? DUCK : { ...MIXED, array };
  }
  if (first.lineage) return object_of(first.lineage.filter((name) => second.lineage?.includes(name)));
  if (first.array && second.array) return { ...first, array: join_pair(first.array, second.array) };
  return first.name === second.name ? { ...first, array: first.array ?? second.array } : MIXED;
}

/** What an array's elements are checked against while the game runs. Enums are ints by then. */
export function run_time_name({ element, is_untyped }: GdType): string {
  if (element === undefined || is_untyped || is_variant(element) || element.family === 'void') return 'Variant';
  return element.family === 'int' ? 'int' : element.name;
}

/** A type as a script that holds `site` can write it. GDScript types one level of array only. */
export function spell(type: GdType, site: Node): string {
  if (is_variant(type)) return 'Variant';
  if (type.element) {
    return run_time_name(type) === 'Variant' ? 'Array' : `Array[${spell(type.element, site).replace(/\[.*/, '')}]`;
  }
  const names = (type.lineage ?? [type.name]).map((name) => visible_name(name, site));
  return names.find((name) => name !== null) ?? type.family;
}

/** What a variable of this type holds before it is set. */
export function zero_of(type: GdType): string {
  const zeros: Record<string, string> = {
    int: '0',
    float: '0.0',
    bool: 'false',
    string: '""',
    array: '[]',
    record: '{}',
  };
  if (type.nullish === 'both') return 'Js.UNDEFINED';
  if (type.family === 'object' || is_variant(type)) return 'null';
  return zeros[type.family] ?? `${type.name}()`;
}
