// Godot compares arrays and records by content, has one null, and reports an error for values of two types.
import { Node, type BinaryExpression } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { from_checker } from '../types/checker.ts';
import { is_nothing } from '../types/demand.ts';
import {
  BOOL,
  INT,
  is_container,
  is_number,
  is_variant,
  NUMBER,
  STRING,
  UNKNOWN,
  type GdType,
} from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, operator_of, unwrap } from '../types/nodes.ts';
import { may_be_string_name } from './branches.ts';
import {
  at_level,
  binary,
  compare,
  fixed,
  form_of,
  int_code,
  Level,
  make,
  negate,
  NULL_CODE,
  pure_call,
  type Code,
} from './code.ts';
import { convert_nullish, nullish_test } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { emit_emptiness, emit_item_test } from './list_tests.ts';
import { emit_with_fallback, record_key } from './lookups.ts';
import { in_order, operand } from './order.ts';

const is_same_kind = (first: GdType, second: GdType): boolean =>
  first.family === second.family || (is_number(first) && is_number(second));

/** `===`, or with `!=` as the operator, `!==`. */
export function strict_equality(left: Code, operator: '==' | '!=', right: Code, out: Emitter): Code {
  const types = [left.type, right.type];
  const as_asked = (test: Code): Code => (operator === '==' ? test : negate(test));
  // Engine code gets `unknown` from the engine, and compares it as the engine does.
  const is_engine_own =
    !out.unit.is_pure &&
    types.some((type) => type.family === 'variant' && type.nullish === 'both') &&
    !types.some((type) => type.nullish === 'undefined');
  if (out.unit.is_library || is_engine_own) return compare(left, operator, right);
  const kinds = types.map((type) => type.nullish);
  const has_one_null = kinds.includes(undefined) || kinds.includes('merged') || kinds[0] === kinds[1];
  const literal = [left, right].find((side) => side.text === 'null');
  if (literal && (has_one_null || (literal.type.nullish === 'null' && kinds.includes('both')))) {
    return compare(literal === left ? right : left, operator, NULL_CODE);
  }
  if (!has_one_null || kinds.includes('both')) {
    return as_asked(
      pure_call(
        'Js.equals',
        [left, right].map((side) => convert_nullish(side, UNKNOWN, out)),
        BOOL,
      ),
    );
  }
  if (types.some((type) => type.family === 'null')) return compare(left, operator, right);
  if (types.every(is_container)) return as_asked(pure_call('is_same', [left, right], BOOL));
  const is_plain = is_same_kind(types[0], types[1]) && !/variant|duck/.test(types[0].family);
  return is_plain ? compare(left, operator, right) : as_asked(pure_call('Js.equals', [left, right], BOOL));
}

export function emit_equality(node: BinaryExpression, out: Emitter): Code {
  const shortcut = emit_emptiness(node, out) ?? emit_item_test(node, out);
  if (shortcut) return shortcut;
  const sides = [node.getLeft(), node.getRight()];
  const operator = operator_of(node).startsWith('!') ? '!=' : '==';
  const [left, right] = in_order(
    sides.map((side) => operand(side, out)),
    out,
  );
  if (operator_of(node).length === 3) return strict_equality(left, operator, right, out);
  if (sides.some(is_nothing)) return nullish_test(is_nothing(sides[0]) ? right : left, operator, out);
  if (!is_same_kind(left.type, right.type) || (left.type.family === 'variant' && out.unit.is_pure)) {
    out.refuse(
      `Only JavaScript converts the sides of \`${operator}\` to one type.`,
      `Write \`${operator}=\`, and convert one side yourself.`,
    );
  }
  const [first, second] = [left, right].map((side) => convert_nullish(side, { ...UNKNOWN, nullish: 'merged' }, out));
  const merged = (side: Code): Code => ({ ...side, type: { ...side.type, nullish: side.type.nullish && 'merged' } });
  return strict_equality(merged(first), operator, merged(second), out);
}

export function emit_order(node: BinaryExpression, out: Emitter): Code {
  const shortcut = emit_emptiness(node, out) ?? emit_item_test(node, out);
  if (shortcut) return shortcut;
  const [sides, operator] = [[node.getLeft(), node.getRight()], operator_of(node)];
  const types = sides.map(type_of);
  const is_text = types.every((type) => type.family === 'string');
  const is_open = types.some((type) => type.family === 'variant' && type.nullish === 'both');
  if (!is_text && !types.every(is_number) && !(is_open && !out.unit.is_pure)) {
    out.refuse('Only two numbers or two texts have the same order on both runtimes.', 'Compare one of their fields.');
  }
  // What is missing is neither less nor more than any number.
  const emit = (side: Node): Code =>
    (is_text ? null : emit_with_fallback(unwrap(side), () => fixed('NAN', NUMBER), out)) ?? out.value(side);
  const codes = in_order(
    sides.map((side) => ({ node: side, emit: () => emit(side) })),
    out,
  );
  if (!is_text) return compare(codes[0], operator, codes[1]);
  const [left, right] = codes.map((code, index) =>
    may_be_string_name(sides[index]) ? pure_call('String', [code], STRING) : code,
  );
  if (codes.some((code) => code.type.nullish)) return order_if_present(codes, operator, out);
  // Godot orders text by code point, which is Node's order unless both texts have characters from U+D800 up.
  const is_plain = (side: Node): boolean =>
    Node.isStringLiteral(side) && !/[\ud800-\uffff]/.test(side.getLiteralText());
  if (!out.unit.is_pure || sides.some(is_plain)) return compare(left, operator, right);
  return compare(pure_call('JsText.compare', [left, right], INT), operator, int_code(0));
}

/** A missing text is neither less nor more than another. */
function order_if_present(sides: Code[], operator: string, out: Emitter): Code {
  const kept = sides.map((side) => out.repeatable(side));
  const tests = kept.filter(({ type }) => type.nullish).map((side) => nullish_test(side, '!=', out));
  const order = compare(pure_call('JsText.compare', kept, INT), operator, int_code(0));
  return [...tests, order].reduce((all, test) => binary(all, 'and', test, Level.And, BOOL));
}

export function emit_in(node: BinaryExpression, out: Emitter): Code {
  const [key, holder] = in_order(
    [node.getLeft(), node.getRight()].map((side) => operand(side, out)),
    out,
  );
  if (holder.type.element) {
    out.refuse(
      '`in` asks an array for an index in JavaScript, and for an item in Godot.',
      'Use includes(), or compare the index with the length.',
    );
  }
  if (holder.type.family !== 'record' && !out.unit.is_library) return pure_call('Js.has_field', [key, holder], BOOL);
  const own = record_key(key, holder.type, out);
  if (may_be_inherited(node.getLeft(), out) && !holder.type.has_int_keys)
    return pure_call('JsRecord.has_key', [own, holder], BOOL);
  return binary(own, 'in', holder, Level.In, BOOL);
}

/** Whether a record's key could name something that Node's records inherit, such as `toString`. */
export function may_be_inherited(key: Node, out: Emitter): boolean {
  if (!out.unit.is_pure || type_of(key).family !== 'string') return false;
  const type = key.getType();
  const names = (type.isUnion() ? type.getUnionTypes() : [type]).map((part) => part.getLiteralValue());
  return names.some((name) => name === undefined || String(name) in {});
}

/** Godot refuses a test or a cast that a value's declared type rules out, where TypeScript gives false or null. */
export function widened_for(value: Code, kind: GdType | undefined): Code {
  const own = value.held;
  const are_related =
    kind && (own.name === kind.name || own.lineage?.includes(kind.name) || kind.lineage?.includes(own.name));
  return is_variant(own) || are_related
    ? value
    : make(`(${at_level(value, Level.Or)} as Variant)`, value.type, { form: form_of(value), held: UNKNOWN });
}

export function instance_type(kind: Node): GdType | undefined {
  const made =
    kind.getType().getProperty('prototype')?.getTypeAtLocation(kind) ??
    kind.getType().getConstructSignatures()[0]?.getReturnType();
  return made && from_checker(made);
}

export function is_instance(value: Code, kind: GdType, out: Emitter): Code {
  const name = out.spell(kind).replace(/\[.*/, '');
  return make(`${at_level(widened_for(value, kind), Level.Is)} is ${name}`, BOOL, {
    level: Level.Is,
    form: form_of(value),
  });
}

export function emit_instanceof(node: BinaryExpression, out: Emitter): Code {
  const kind = node.getRight();
  if (is_named_class(kind)) return is_instance(out.value(node.getLeft()), instance_type(kind)!, out);
  return pure_call(
    'is_instance_of',
    in_order(
      [node.getLeft(), kind].map((side) => operand(side, out)),
      out,
    ),
    BOOL,
  );
}

const is_named_class = (kind: Node): boolean =>
  Node.isClassDeclaration(declaration_of(kind)) ||
  /^(Array|Map|Set)$/.test(kind.getText()) ||
  is_engine_declaration(declaration_of(kind));
