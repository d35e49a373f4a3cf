import {
  Node,
  type ArrayLiteralExpression,
  type NumericLiteral,
  type ObjectLiteralExpression,
  type SpreadAssignment,
} from 'ts-morph';
import { declared_type } from '../types/declared.ts';
import { array_of, FLOAT, MIXED, RECORD, untyped, type GdType } from '../types/gd_type.ts';
import { item_type, type_of } from '../types/infer.ts';
import { number_of, value_of_property } from '../types/nodes.ts';
import { binary, call, fixed, form_of, int_code, Level, list, make, text_code, type Code } from './code.ts';
import { item_mismatch, receiver, store } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { emit_lambda } from './functions.ts';
import { record_key } from './lookups.ts';
import { in_order, type Operand } from './order.ts';

const MOST_DIGITS = 15;
const FRACTION_BITS = 52;

/** Godot reads a long literal, or one with an exponent, as a neighbouring number. So that is written as an exact product. */
export function number_code(value: number, type: GdType = FLOAT): Code {
  if (!Number.isFinite(value)) return fixed(Number.isNaN(value) ? 'NAN' : value > 0 ? 'INF' : '-INF', type);
  if (Number.isSafeInteger(value)) {
    const is_long = String(value).length >= MOST_DIGITS;
    return fixed(type.family === 'int' ? `${value}` : is_long ? `float(${value})` : `${value}.0`, type);
  }
  const short = Array.from({ length: MOST_DIGITS }, (_, digits) => value.toFixed(digits + 1)).find(
    (text) => Number(text) === value,
  );
  if (short && Math.abs(value) < 2 ** FRACTION_BITS && short.replace(/^-?0\.|\D/g, '').length <= MOST_DIGITS)
    return fixed(short, type);
  let [whole, exponent] = [value, 0];
  for (; !Number.isInteger(whole); exponent--) whole *= 2;
  for (; Math.abs(whole) >= 2 ** (FRACTION_BITS + 1); exponent++) whole /= 2;
  return make(`(${whole} * 2.0 ** ${exponent})`, type, { form: 'fixed' });
}

export function emit_number(node: NumericLiteral): Code {
  const [text, type] = [node.getText(), type_of(node)];
  const is_readable =
    type.family === 'int'
      ? /^(0[xb]\w+|[\d_]+)$/.test(text)
      : /^\d+\.\d{1,8}$/.test(text) && text.length <= MOST_DIGITS;
  return is_readable ? fixed(text, type) : number_code(number_of(node), type);
}

export function list_code(items: Code[], type: GdType = array_of(MIXED), nodes: Node[] = []): Code {
  const text = list(
    '[',
    items.map((item, index) => ({ node: nodes[index], text: item.text })),
    ']',
  );
  return make(text, untyped(type), { novelty: 'literal', held: array_of(MIXED), form: form_of(...items) });
}

/** Whatever can be iterated, as an array. It may be the value itself. */
export function as_array(code: Code, element: GdType): Code {
  if (code.type.element) return code;
  const fresh = (made: Code): Code => ({ ...made, novelty: 'fresh' });
  if (code.type.family === 'string') return fresh(call('JsText.characters', [code], array_of(element)));
  const type = untyped(array_of(element));
  return fresh(call(`${iterator_of(code)}.to_array`, [], type));
}

export function iterator_of(code: Code): string {
  const { name } = code.type;
  if (name === 'JsIterator') return receiver(code, name);
  if (name === 'JsMap' || name === 'JsSet')
    return `${receiver(code, name)}.${name === 'JsMap' ? 'entries' : 'values'}()`;
  return `JsIterable.open(${code.text})`;
}

export function copy_of(array: Code): Code {
  return array.novelty
    ? array
    : { ...call(`${receiver(array, 'Array')}.duplicate`, [], array.type, array_of(MIXED)), novelty: 'fresh' };
}

/** A new array of items and spreads, as a literal or a rest parameter has them. */
export function emit_items(
  elements: Node[],
  type: GdType,
  out: Emitter,
  is_spread: (node: Node) => boolean = Node.isSpreadElement,
): Code {
  const has_spread = elements.some(is_spread);
  const operands = elements.map((node, index): Operand => {
    if (!is_spread(node))
      return { node, emit: () => store(node, (has_spread ? undefined : type.parts?.[index]) ?? type.element!, out) };
    const source = Node.isSpreadElement(node) ? node.getExpression() : node;
    return { node, emit: () => spread_items(source, type, elements.slice(index + 1), out) };
  });
  const codes = in_order(operands, out);
  if (!has_spread) return list_code(codes, type, elements);
  const runs: (Code | number[])[] = [];
  for (const [index, node] of elements.entries()) {
    const last = runs.at(-1);
    if (is_spread(node)) runs.push(codes[index]);
    else if (Array.isArray(last)) last.push(index);
    else runs.push([index]);
  }
  const parts = runs.map((run) =>
    Array.isArray(run)
      ? list_code(
          run.map((index) => codes[index]),
          type,
          run.map((index) => elements[index]),
        )
      : run,
  );
  if (parts.length === 1) return copy_of(parts[0]);
  return {
    ...parts.reduce((all, part) => binary(all, '+', part, Level.Sum, untyped(type), MIXED)),
    novelty: 'fresh',
    form: 'other',
  };
}

function spread_items(source: Node, type: GdType, later: Node[], out: Emitter): Code {
  const items = as_array(out.value(source, type.parts ? undefined : type), item_type(source));
  const refusal = item_mismatch(items.type.element!, type.element!, out);
  if (refusal) out.refuse(...refusal);
  return later.length > 0 && out.disturbs(later, [source.getParentOrThrow()]) ? copy_of(items) : items;
}

export function emit_array(node: ArrayLiteralExpression, out: Emitter, want?: GdType): Code {
  const own = type_of(node);
  const is_open =
    want?.element === undefined ||
    (want.element.family === 'variant' && want.element.nullish === 'both' && !want.parts);
  return emit_items(node.getElements(), { ...(is_open ? own : want), nullish: undefined }, out);
}

export function property_key(name: Node, record: GdType, out: Emitter): Code {
  if (Node.isComputedPropertyName(name)) return record_key(out.value(name.getExpression()), record, out);
  const text = Node.isStringLiteral(name) || Node.isNumericLiteral(name) ? name.compilerNode.text : name.getText();
  return record.has_int_keys && String(Number.parseInt(text)) === text ? int_code(Number(text)) : text_code(text);
}

/** A copy, if a later property may change the record. */
function spread_entries(spread: SpreadAssignment, out: Emitter): Code {
  const record = out.value(spread.getExpression());
  const properties = spread.getParent().getProperties();
  const later = properties.slice(properties.indexOf(spread) + 1);
  return out.disturbs(later, [spread]) ? call('JsRecord.merged', [list_code([record])], RECORD) : record;
}

export function emit_record(node: ObjectLiteralExpression, out: Emitter, want?: GdType): Code {
  const own = want?.family === 'record' ? want : type_of(node);
  const type = { ...RECORD, has_int_keys: own.has_int_keys };
  const properties = node.getProperties();
  const operands = properties.flatMap((property): Operand[] => {
    if (Node.isSpreadAssignment(property)) return [{ node: property, emit: () => spread_entries(property, out) }];
    const value = value_of_property(property);
    const emit = (): Code => (value ? store(value, declared_type(property), out) : emit_lambda(property, out));
    return [
      { node: property.getNameNode(), emit: () => property_key(property.getNameNode(), type, out) },
      { node: value ?? property, emit },
    ];
  });
  const codes = in_order(operands, out);
  const parts: (Code | { node: Node; text: string; key: string }[])[] = [];
  for (const property of properties) {
    const last = parts.at(-1);
    if (Node.isSpreadAssignment(property)) {
      parts.push(codes.shift()!);
      continue;
    }
    const [key, value] = codes.splice(0, 2);
    const entry = { node: property, key: key.text, text: `${key.text}: ${value.text}` };
    // Godot refuses a literal that has a constant key twice.
    if (Array.isArray(last) && !last.some((other) => other.key === entry.key)) last.push(entry);
    else parts.push([entry]);
  }
  const records = parts.map((part) => (Array.isArray(part) ? make(list('{', part, '}'), type) : part));
  if (records.length === 0) return make('{}', type);
  return records.length === 1 && Array.isArray(parts[0])
    ? records[0]
    : call('JsRecord.merged', [list_code(records)], type);
}
