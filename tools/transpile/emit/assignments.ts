// In GDScript an assignment is a statement. One that is used as a value is written before the expression that holds it.
import { Node, type BinaryExpression, type DeleteExpression } from 'ts-morph';
import { BOOL, is_number, type GdType } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { is_access, operator_of, step_of, unwrap } from '../types/nodes.ts';
import { emit_arithmetic, plain_arithmetic } from './arithmetic.ts';
import { discard_chain } from './chains.ts';
import { at_level, fixed, int_code, Level, text_code, type Code } from './code.ts';
import { convert, receiver, store, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { has_work } from './lines.ts';
import { right_side_test } from './logic.ts';
import { record_key } from './lookups.ts';
import { first_kept, in_order, operand } from './order.ts';
import { assign_pattern, is_pattern } from './patterns.ts';
import { place_of, type Place } from './places.ts';

/** The parts of a place that is both read and written. A value type, such as a vector, must not be copied. */
function settled_parts(place: Place, out: Emitter, is_disturbed: boolean = false): Code[] {
  const codes = in_order(
    place.parts.map((part) => operand(part, out)),
    out,
  );
  const needs_keeping = is_disturbed || codes.some(({ form }) => form === 'call' || form === 'other');
  return codes.map((code) => (needs_keeping && code.type.family !== 'value' ? out.keep(code) : code));
}

/** Returns the value that was stored, if `is_used`. */
export function emit_assignment(node: BinaryExpression, out: Emitter, is_used: boolean): Code {
  const [target, source, operator] = [node.getLeft(), node.getRight(), operator_of(node).slice(0, -1)];
  if (is_pattern(target)) return assign_pattern(target, source, out, is_used);
  const place = place_of(target, out);
  if (/^(\?\?|\|\||&&)$/.test(operator)) return emit_conditional(node, operator, place, out);
  if (operator !== '') return emit_update(node, operator, place, out, is_used);
  const emit = (): Code => store(source, place.type, out, place.is_typed && !is_used);
  const codes = first_kept(
    [...place.parts.map((part) => operand(part, out)), { node: source, emit }],
    out,
    place.parts.length,
  );
  const is_kept = is_used && !is_variable(place);
  const parts = codes
    .slice(0, -1)
    .map((code) => (is_kept && code.type.family !== 'value' ? out.repeatable(code) : code));
  const value = is_kept ? out.keep(codes.at(-1)!) : codes.at(-1)!;
  place.write(parts, without_brackets(value));
  return is_kept || !is_used ? { ...value, novelty: undefined } : place.at([]);
}

const is_variable = (place: Place): boolean => place.parts.length === 0 && place.at([]).form === 'local';

function emit_conditional(node: BinaryExpression, operator: string, place: Place, out: Emitter): Code {
  const parts = settled_parts(place, out, out.disturbs([node.getRight()], place.parts));
  const read = (): Code => {
    for (const [index, part] of place.parts.entries()) out.known.set(part, parts[index]);
    const value = out.value(node.getLeft());
    for (const part of place.parts) out.known.delete(part);
    return value;
  };
  out.nest(`if ${right_side_test(operator, read(), out).text}:`, () =>
    place.write(parts, store(node.getRight(), place.type, out, place.is_typed)),
  );
  return place.at(parts);
}

function emit_update(node: BinaryExpression, operator: string, place: Place, out: Emitter, is_used: boolean): Code {
  const [target, source] = [node.getLeft(), node.getRight()];
  const { lines, result: right } = out.capture(() => out.value(source));
  // GDScript reads the target after the right side, and JavaScript before.
  const is_disturbed = has_work(lines) || (right.form !== 'fixed' && out.disturbs([source], [target]));
  const parts = settled_parts(place, out, is_disturbed);
  const current = place.at(parts);
  const left = is_disturbed ? out.keep(current) : current;
  out.append(lines);
  const value = emit_arithmetic(node, operator, { ...left, type: present_as(left.type) }, right, out);
  return write_update(
    place,
    parts,
    convert(value, place.type, out, place.is_typed),
    is_used,
    out,
    is_disturbed ? undefined : { operator, right },
  );
}

const present_as = (type: GdType): GdType => (is_number(type) ? { ...type, nullish: undefined } : type);

/** Writes `n += 1` where the value is no more than that. */
function write_update(
  place: Place,
  parts: Code[],
  given: Code,
  is_used: boolean,
  out: Emitter,
  update?: { operator: string; right: Code },
): Code {
  const target = place.at(parts);
  const value = is_used && !is_variable(place) ? out.keep(given) : given;
  const lead = `${target.text} ${update?.operator} `;
  const is_single =
    update &&
    value.text.startsWith(lead) &&
    [update.right, { ...update.right, text: `${update.right.text}.0` }].some(
      (right) => value.text.slice(lead.length) === at_level(right, value.level + 1),
    );
  const is_joined = value.type.family === 'string' && update && value.text.startsWith(lead);
  if (target.text.endsWith(')')) place.write(parts, value);
  else if (is_single || is_joined) {
    const rest = value.text.slice(lead.length);
    out.line(
      `${target.text} ${update.operator}= ${rest === `(${without_brackets(update.right).text})` ? rest.slice(1, -1) : rest}`,
    );
  } else out.line(`${target.text} = ${value.text}`);
  return value === given ? target : value;
}

/** `++` or `--`. */
export function emit_step(node: Node & { getOperand(): Node }, out: Emitter, is_used: boolean): Code {
  const place = place_of(node.getOperand(), out);
  const parts = settled_parts(place, out);
  const is_postfix = is_used && Node.isPostfixUnaryExpression(node);
  const current = is_postfix ? out.keep(place.at(parts)) : place.at(parts);
  const update = { operator: step_of(node)![0], right: int_code(1) };
  const from = is_postfix && place.at(parts).form !== 'other' ? place.at(parts) : current;
  const after = write_update(
    place,
    parts,
    plain_arithmetic(from, update.operator, update.right, type_of(node)),
    is_used && !is_postfix,
    out,
    update,
  );
  return is_postfix ? current : after;
}

export function emit_delete(node: DeleteExpression, out: Emitter): Code {
  const target = unwrap(node.getExpression());
  if (!is_access(target) || !/^(record|duck)$/.test(type_of(target.getExpression()).family)) {
    out.refuse(
      "Only a record's entries can be deleted in Godot.",
      'Use splice() on an array, and assign undefined to a field.',
    );
    return fixed('true', BOOL);
  }
  discard_chain(target, out, () => {
    const key = Node.isElementAccessExpression(target)
      ? operand(target.getArgumentExpressionOrThrow(), out)
      : { node: target, emit: () => text_code(target.getName()) };
    const [record, name] = first_kept([operand(target.getExpression(), out), key], out);
    out.line(`${receiver(record, 'Dictionary')}.erase(${at_level(record_key(name, record.type, out), Level.Ternary)})`);
  });
  return fixed('true', BOOL);
}
