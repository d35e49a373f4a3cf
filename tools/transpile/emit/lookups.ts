// `list[index]` and `table[key]`. Godot counts a negative index from the end, tells 1 from 1.0 and "1", and reports an
// error for what is missing.
import { Node, ts, type ElementAccessExpression } from 'ts-morph';
import { bounds_of } from '../types/bounds.ts';
import { standard_call } from '../types/calls.ts';
import { INT, MIXED, type GdType } from '../types/gd_type.ts';
import { item_stored_type, link_type, may_be_absent, type_of } from '../types/infer.ts';
import { map_value_type } from '../types/standard.ts';
import { at_level, atom, call, form_of, Level, make, pure_call, type Code } from './code.ts';
import { may_be_inherited } from './comparisons.ts';
import { receiver, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { field_code, missing_argument } from './members.ts';
import { first_kept, in_order, operand } from './order.ts';
import { held_item } from './references.ts';
import { as_text } from './text.ts';

export function record_key(key: Code, record: GdType, out: Emitter): Code {
  const { family, nullish } = key.type;
  // Any other key is one of the engine's Dictionary, which takes them all.
  if (out.unit.is_library || (!out.unit.is_pure && !/^(int|float|string)$/.test(family))) return key;
  if (!record.has_int_keys) return family === 'string' && !nullish ? key : as_text(key, out);
  return family === 'int' && !nullish ? key : pure_call('JsRecord.key', [as_text(key, out)], MIXED);
}

/** A `for...in` gives an array's indexes as text. */
const as_position = (key: Code): Code =>
  key.type.family === 'string' ? pure_call('JsRecord.key', [key], INT, MIXED) : without_brackets(key);

export function array_index(node: ElementAccessExpression, key: Code, out: Emitter): Code {
  const [position, index] = [as_position(key), node.getArgumentExpressionOrThrow()];
  const checked = pure_call('Js.index', [position], INT);
  if (position.type.family !== 'int') return checked;
  if (!out.unit.is_pure || bounds_of(index).low >= 0) return position;
  // The index is -1 only for an empty list, where Godot finds no last item either.
  if (index.getText() === `${node.getExpression().getText()}.length - 1`) return position;
  // An inline test is several times faster than a call of the library.
  const { text } = position;
  return /^[a-z_][\w.]*$/.test(text) && position.form !== 'other'
    ? make(`${text} if ${text} >= 0 else ${checked.text}`, INT, { level: Level.Ternary, form: 'pure' })
    : checked;
}

export function subscript(holder: Code, key: Code, type: GdType): Code {
  const held = holder.type.element
    ? holder.held.element
      ? held_item(holder.held)
      : MIXED
    : holder.held.family === 'value' && !holder.held.nullish
      ? type
      : MIXED;
  return make(`${atom(holder)}[${at_level(key, Level.Ternary)}]`, type, { held, form: form_of(holder, key) });
}

/** A lookup as it is written to. A missing entry is an error when this is read. */
export function lookup_code(node: ElementAccessExpression, holder: Code, key: Code, out: Emitter): Code {
  const type = item_stored_type(node);
  if (holder.type.element) return subscript(holder, array_index(node, key, out), type);
  if (holder.type.family === 'record') return subscript(holder, record_key(key, holder.type, out), type);
  const name = node.getArgumentExpressionOrThrow().getType().getLiteralValue();
  const member =
    holder.type.family === 'object' && typeof name === 'string'
      ? node.getExpression().getType().getProperty(name)
      : undefined;
  if (member && key.text.startsWith('"'))
    return field_code(holder, name as string, member.getDeclarations()[0], type, out);
  if (/^(object|duck)$/.test(holder.type.family) && key.type.family === 'string' && out.unit.is_pure) {
    const owner = out.repeatable(holder);
    return subscript(owner, pure_call('Js.member_name', [owner, key], key.type), type);
  }
  return subscript(
    holder,
    key.type.family === 'float' && holder.type.family === 'value' ? pure_call('Js.index', [key], INT) : key,
    type,
  );
}

/** An item that may be missing. */
export function optional_item(
  list: Code,
  position: Code,
  type: GdType,
  missing: Code[] = missing_argument(type),
): Code {
  return pure_call('Js.item', [list, as_position(position), ...missing], type, MIXED);
}

function optional_lookup(
  node: ElementAccessExpression,
  [holder, key, ...missing]: Code[],
  type: GdType,
  out: Emitter,
): Code {
  if (holder.type.element) return optional_item(holder, key, type, missing);
  if (holder.type.family === 'string')
    return pure_call('JsText.unit', [holder, as_position(key), ...missing], type, MIXED);
  if (holder.type.family !== 'record') return call('Js.field', [holder, as_text(key, out), ...missing], type, MIXED);
  const own = record_key(key, holder.type, out);
  if (may_be_inherited(node.getArgumentExpressionOrThrow(), out) && !holder.type.has_int_keys) {
    return pure_call('JsRecord.entry', [holder, own, ...missing], type, MIXED);
  }
  return {
    ...call(`${receiver(holder, 'Dictionary')}.get`, [own, ...missing], type, MIXED),
    form: form_of(holder, own),
  };
}

function parts_of(node: ElementAccessExpression, out: Emitter): Code[] {
  return in_order(
    [node.getExpression(), node.getArgumentExpressionOrThrow()].map((part) => operand(part, out)),
    out,
  );
}

export function emit_lookup(node: ElementAccessExpression, out: Emitter): Code {
  const [holder, key] = parts_of(node, out);
  const is_text = holder.type.family === 'string';
  if (out.unit.is_library || !(is_text || may_be_absent(node))) return lookup_code(node, holder, key, out);
  const stored = item_stored_type(node);
  const type = stored.nullish && stored.nullish !== 'null' ? stored : { ...stored, nullish: link_type(node).nullish };
  return optional_lookup(node, [holder, key, ...missing_argument(type)], type, out);
}

/** A lookup that gives `fallback` for a missing entry. Null if the node is no lookup, or if a stored value could be null. */
export function emit_with_fallback(node: Node, fallback: () => Code, out: Emitter): Code | null {
  if (ts.isOptionalChain(node.compilerNode) || out.unit.is_library) return null;
  const lookup = standard_call(node);
  if (lookup?.name === 'get' && type_of(lookup.receiver!).name === 'JsMap') {
    const stored = map_value_type(lookup.receiver!);
    if (stored.nullish || type_of(lookup.values[0]).nullish) return null;
    const [map, key] = first_kept(
      [lookup.receiver!, lookup.values[0]].map((part) => operand(part, out)),
      out,
    );
    return call(`${receiver(map, 'JsMap')}.lookup`, [key, fallback()], stored, MIXED);
  }
  if (!Node.isElementAccessExpression(node) || !may_be_absent(node) || item_stored_type(node).nullish) return null;
  return optional_lookup(node, [...parts_of(node, out), fallback()], item_stored_type(node), out);
}
