// Each method of an array is Godot's own where that does the same, and the library's where it does not.
import { Node } from 'ts-morph';
import { is_ambient } from '../../engine.ts';
import { bounds_of } from '../../types/bounds.ts';
import { blank_array_length } from '../../types/calls.ts';
import { constant_int } from '../../types/constants.ts';
import { declared_type, return_type } from '../../types/declared.ts';
import { demand_of } from '../../types/demand.ts';
import { effects_of, READS_DATA } from '../../types/effects_of.ts';
import {
  array_of,
  INT,
  MIXED,
  present,
  run_time_name,
  STRING,
  UNKNOWN,
  untyped,
  VOID,
  type GdType,
} from '../../types/gd_type.ts';
import { item_type, type_of } from '../../types/infer.ts';
import { has_annotation, is_lambda, unwrap } from '../../types/nodes.ts';
import { parameters_of } from '../../types/parameters.ts';
import { accumulator_type } from '../../types/standard.ts';
import { atom, call, NULL_CODE, text_code, type Code } from '../code.ts';
import { convert_nullish, receiver, store, TRUNCATION } from '../conversions.ts';
import { emit_lambda, type FunctionOptions } from '../functions.ts';
import { emit_items } from '../literals.ts';
import { missing_argument } from '../members.ts';
import { first_kept, in_order, operand, type Operand } from '../order.ts';
import { emit_find } from './searches.ts';
import { check_callback, codes_of, fresh, operands_of, snake_case, type Rewrite, type Site } from './site.ts';

export const UNTYPED = array_of(MIXED);
const NATIVE_WALKS: Record<string, string | undefined> = {
  filter: 'filter',
  map: 'map',
  some: 'any',
  every: 'all',
  findIndex: 'find_custom',
};

const list_of = (site: Site): Operand => operand(site.receiver!, site.out);
const element_of = (site: Site): GdType => type_of(site.receiver!).element!;
const is_discarded = (site: Site): boolean => site.want?.family === 'void';
const item = (site: Site, node: Node): Operand => ({ node, emit: () => store(node, element_of(site), site.out) });
const items = (site: Site, values: Node[]): Operand => ({
  node: site.node,
  emit: () => emit_items(values, array_of(element_of(site)), site.out),
});

function native(site: Site, name: string, values: Operand[], type: GdType, held: GdType = type): Code {
  const [list, ...codes] = first_kept([list_of(site), ...values], site.out);
  return same_items(site, list, call(`${receiver(list, 'Array')}.${name}`, codes, type, held));
}

function library(site: Site, name: string, values: Operand[], held: GdType, extra: Code[] = []): Code {
  const codes = in_order([list_of(site), ...values], site.out);
  return same_items(site, codes[0], call(`JsArray.${name}`, [...codes, ...extra], site.type, held));
}

/** An array that is made of another's items has that one's element type, whatever TypeScript has narrowed them to. */
function same_items({ name }: Site, list: Code, result: Code): Code {
  if (/^(fill|reverse|sort)$/.test(name))
    return { ...result, type: present(list.type), novelty: list.novelty && 'fresh' };
  if (!/^(filter|slice|splice|to\w+|with)$/.test(name) || !result.type.element) return result;
  return fresh({
    ...result,
    type: run_time_name(list.type) === run_time_name(result.type) ? result.type : untyped(result.type),
  });
}

export function callback(site: Site, node: Node, options: FunctionOptions = {}): Operand {
  const lambda = unwrap(node);
  check_callback(node, site.out);
  if (site.receiver) check_items_fit(node, site);
  return {
    node,
    emit: () =>
      is_lambda(lambda) ? site.out.at(lambda, () => emit_lambda(lambda, site.out, options)) : site.out.value(node),
  };
}

/** Godot drops the fraction of an argument for an int parameter. */
function check_items_fit(given: Node, site: Site): void {
  const [signature] = given.getType().getCallSignatures();
  const parameter = signature?.getParameters()[site.name.startsWith('reduce') ? 1 : 0]?.getValueDeclaration();
  if (!parameter || !has_annotation(parameter) || is_ambient(parameter)) return;
  if (element_of(site).family === 'float' && declared_type(parameter).family === 'int') site.out.refuse(...TRUNCATION);
}

/** The type for a new array's items: what its place asks for, if the code that makes them can use that type. */
export function made_type({ type, want }: Site, maker: Node): GdType {
  const is_asked =
    want?.element !== undefined &&
    !want.parts &&
    !(want.element.family === 'variant' && want.element.nullish === 'both');
  return is_asked && (is_lambda(unwrap(maker)) || type_of(maker).family !== 'callable') ? want.element! : type.element!;
}

export const made_array = (code: Code, element: GdType): Code =>
  fresh({ ...code, type: untyped(array_of(element)), held: UNTYPED });

/** Godot's methods pass only the item, and skip items, never end or crash when the callback changes the array. */
function can_walk_natively({ name, values, out }: Site): boolean {
  const lambda = unwrap(values[0]);
  if (
    !NATIVE_WALKS[name] ||
    !is_lambda(lambda) ||
    parameters_of(lambda).length > 1 ||
    parameters_of(lambda)[0]?.isRestParameter()
  )
    return false;
  const result = return_type(lambda);
  return (
    (name === 'map' || (result.family === 'bool' && !result.nullish)) &&
    !out.unit.disturbs(effects_of([lambda]), READS_DATA)
  );
}

const walk: Rewrite = (site) => {
  const { name, values, type } = site;
  if (values.length !== 1) return null;
  const result = name === 'map' ? made_type(site, values[0]) : undefined;
  const held = type.element ? UNTYPED : /^find(Last)?$/.test(name) ? MIXED : type;
  const code = can_walk_natively(site)
    ? native(site, NATIVE_WALKS[name]!, [callback(site, values[0], { result, least: 1 })], type, held)
    : library(
        site,
        snake_case(name),
        [callback(site, values[0], { result })],
        held,
        /^find(Last)?$/.test(name) ? missing_argument(type) : [],
      );
  return result || name === 'flatMap' ? made_array(code, result ?? type.element!) : code;
};

const reduce: Rewrite = (site) => {
  const [step, start] = site.values;
  const total = accumulator_type(step);
  const first: Operand[] = start ? [{ node: start, emit: () => store(start, total ?? site.type, site.out) }] : [];
  const name = start ? snake_case(site.name) : site.name === 'reduce' ? 'reduce_from_first' : 'reduce_from_last';
  const result = total && (total.element || total.family === 'int') ? total : undefined;
  return library(site, name, [callback(site, step, { result }), ...first], MIXED);
};

const add: Rewrite = (site) => {
  const { name, values } = site;
  const [first] = values;
  if (!is_discarded(site)) return library(site, name, [items(site, values)], INT);
  if (values.length === 1 && !Node.isSpreadElement(first))
    return native(site, name === 'push' ? 'append' : 'push_front', [item(site, first)], VOID);
  if (name === 'unshift') return library(site, name, [items(site, values)], INT);
  const added = items(site, values);
  // The copy that a spread makes is not needed here.
  const emit = (): Code => {
    const code = added.emit();
    return values.length === 1 ? { ...code, text: code.text.replace(/\.duplicate\(\)$/, '') } : code;
  };
  return native(site, 'append_array', [{ node: values[0] ?? site.node, emit }], VOID);
};

const take: Rewrite = (site) => {
  if (site.type.nullish === 'both') return library(site, site.name, [], MIXED, missing_argument(site.type));
  return native(site, site.name === 'pop' ? 'pop_back' : 'pop_front', [], site.type, MIXED);
};

/** Godot tells 1 from 1.0, compares containers by content, and reports an error for an item of another type. */
export function can_search_natively(holder: Node, value: Node): boolean {
  const [list, sought] = [type_of(holder), type_of(value)];
  const element = list.element!;
  const is_plain =
    /^(int|string|bool|object)$/.test(element.family) &&
    sought.family === element.family &&
    !sought.nullish &&
    !list.parts;
  return is_plain && (element.family !== 'object' || sought.lineage!.includes(element.name));
}

const search: Rewrite = (site) => {
  const { name, values, out } = site;
  if (values.length === 1 && name !== 'lastIndexOf' && can_search_natively(site.receiver!, values[0])) {
    return native(site, name === 'includes' ? 'has' : 'find', [operand(values[0], out)], site.type);
  }
  const key: Operand = { node: values[0], emit: () => convert_nullish(out.value(values[0]), element_of(site), out) };
  return library(site, snake_case(name), [key, ...values.slice(1).map((value) => operand(value, out))], site.type);
};

const rest_of = (site: Site, from: number = 0): Operand[] => operands_of(site).slice(from + 1);

const fill: Rewrite = (site) => {
  const { values, out } = site;
  const length = blank_array_length(site.receiver);
  if (length && values.length === 1) {
    const element = made_type(site, values[0]);
    const codes = in_order(
      [operand(length, out), { node: values[0], emit: () => store(values[0], element, out) }],
      out,
    );
    return made_array(call('JsArray.filled', codes, UNTYPED), element);
  }
  if (is_discarded(site) && values.length === 1) return native(site, 'fill', [item(site, values[0])], VOID);
  return library(site, 'fill', [item(site, values[0]), ...rest_of(site, 1)], UNTYPED);
};

const slice: Rewrite = (site) => {
  const [start, end] = site.values;
  if (start === undefined || (end === undefined && constant_int(start) === 0))
    return native(site, 'duplicate', [], site.type, UNTYPED);
  const is_plain =
    site.values.every((value) => type_of(value).family === 'int' && bounds_of(value).low >= 0) &&
    (!end || bounds_of(start).high <= bounds_of(end).low);
  return is_plain
    ? native(site, 'slice', rest_of(site), site.type, UNTYPED)
    : library(site, 'slice', rest_of(site), UNTYPED);
};

const splice: Rewrite = (site) => {
  const [bounds, added] = [site.values.slice(0, 2), site.values.slice(2)];
  if (bounds.length === 0 || bounds.some(Node.isSpreadElement)) return null;
  // A count that is there and undefined removes nothing.
  if (bounds[1] && type_of(bounds[1]).nullish) return null;
  const values = [
    ...bounds.map((value) => operand(value, site.out)),
    ...(added.length > 0 ? [items(site, added)] : []),
  ];
  return library(site, snake_case(site.name), values, UNTYPED);
};

const sort: Rewrite = (site) => {
  const { name, values, out } = site;
  if (values.length === 0 && !out.unit.is_pure && element_of(site).family !== 'string') {
    out.refuse(
      'sort() with no comparison orders by value in Godot, and by text in JavaScript.',
      'Write sort((a, b) => a - b), or run `npm run build -- --fix`.',
    );
  }
  const nothing =
    element_of(site).nullish === 'undefined'
      ? [...(values.length === 0 ? [NULL_CODE] : []), text_code('undefined')]
      : [];
  return library(
    site,
    snake_case(name),
    values.map((value) => callback(site, value)),
    UNTYPED,
    nothing,
  );
};

const join: Rewrite = (site) => {
  const element = element_of(site);
  const [separator] = site.values;
  if (!/^(string|int)$/.test(element.family) || element.nullish || (separator && type_of(separator).nullish))
    return library(site, 'join', rest_of(site), STRING);
  const is_fixed = separator === undefined || Node.isStringLiteral(separator);
  if (!is_fixed) return library(site, 'join', rest_of(site), STRING);
  const [list, text = text_code(',')] = codes_of(site);
  return call(`${atom(text)}.join`, [list], STRING);
};

const at: Rewrite = (site) => {
  const is_sure = Node.isNonNullExpression(site.node.getParent()) && demand_of(site.node) === 'value';
  if (is_sure && constant_int(site.values[0]) === -1) return native(site, 'back', [], site.type, MIXED);
  return library(site, 'at', rest_of(site), MIXED, missing_argument(site.type));
};

const concat: Rewrite = (site) => {
  const { values, out } = site;
  const [all, element] = [[site.receiver!, ...values], made_type(site, site.receiver!)];
  const is_list = (node: Node): boolean => type_of(node).element !== undefined;
  const may_be_list = (node: Node): boolean =>
    Node.isSpreadElement(node)
      ? /^(array|variant)$/.test(item_type(node.getExpression()).family)
      : type_of(node).family === 'variant';
  if (values.some(may_be_list))
    return made_array(call('JsArray.flat', [emit_items(all, array_of(UNKNOWN), out)], UNTYPED), site.type.element!);
  return emit_items(all, array_of(element), out, (node) => Node.isSpreadElement(node) || is_list(node));
};

const iterate: Rewrite = (site) => library(site, site.name, [], site.type);

export const ARRAY_METHODS: Record<string, Rewrite> = {
  at,
  concat,
  entries: iterate,
  every: walk,
  fill,
  filter: walk,
  find: (site) => emit_find(site.node, site.type, site.out) ?? walk(site),
  findIndex: walk,
  findLast: walk,
  findLastIndex: walk,
  flat: (site) => made_array(library(site, 'flat', rest_of(site), UNTYPED), site.type.element!),
  flatMap: walk,
  forEach: walk,
  includes: search,
  indexOf: search,
  join,
  keys: iterate,
  lastIndexOf: search,
  map: walk,
  pop: take,
  push: add,
  reduce,
  reduceRight: reduce,
  reverse: (site) => (is_discarded(site) ? native(site, 'reverse', [], VOID) : library(site, 'reverse', [], UNTYPED)),
  shift: take,
  slice,
  some: walk,
  sort,
  splice,
  toReversed: (site) => library(site, 'to_reversed', [], UNTYPED),
  toSorted: sort,
  toSpliced: splice,
  toString: (site: Site) => library(site, 'join', [], STRING),
  unshift: add,
  values: iterate,
  with: (site) => library(site, 'with_item', [operand(site.values[0], site.out), item(site, site.values[1])], UNTYPED),
};
