// Makes each value at run time what its place is declared as, or refuses it where no conversion is safe.
import { Node, type Signature } from 'ts-morph';
import { REGISTRY } from '../engine.ts';
import { from_checker } from '../types/checker.ts';
import { expected_signature } from '../types/declared.ts';
import {
  array_of,
  deepest,
  INT,
  is_number,
  is_variant,
  MIXED,
  present,
  run_time_name,
  type GdType,
} from '../types/gd_type.ts';
import { is_lambda, unwrap } from '../types/nodes.ts';
import {
  at_level,
  atom,
  call,
  compare,
  int_code,
  Level,
  loose_call,
  make,
  NULL_CODE,
  pure_call,
  type Code,
} from './code.ts';
import type { Emitter } from './emitter.ts';

export const TRUNCATION = [
  'A float goes where an int is declared, so Godot would drop the fraction that Node keeps.',
  'Wrap it in Math.floor(), Math.trunc() or roundi(), or declare a float.',
] as const;

export function as_float(code: Code): Code {
  const type: GdType = code.type.family === 'float' ? code.type : { family: 'float', name: 'float' };
  if (/^-?\d[\d_]{0,13}$/.test(code.text)) return { ...code, text: `${code.text}.0`, type, held: type };
  return pure_call('float', [without_brackets(code)], type);
}

/** A line may break only inside brackets, so those stay. */
export function without_brackets(code: Code): Code {
  return code.inner && !code.text.includes('\n') && code.text === `(${code.inner.text})`
    ? { ...code, text: code.inner.text, level: code.inner.level }
    : code;
}

export const is_sure_float = (code: Code): boolean => code.held.family === 'float' && !is_variant(code.held);

/** A value for a place of this type. In a place that `is_typed`, Godot turns an int into a float and types a literal. */
export function store(node: Node, wanted: GdType, out: Emitter, is_typed: boolean = false): Code {
  return out.at(node, () => {
    const code = out.value(node, wanted.array ?? wanted);
    if (code.type.family === 'callable' && drops_fraction(node)) out.refuse(...TRUNCATION);
    const fitted = code.type.family === 'callable' && !is_lambda(unwrap(node)) ? fit_arguments(code, node) : code;
    return convert(fitted, wanted, out, is_typed && !is_variant(wanted));
  });
}

/** Whether a function takes an int where its callers are to pass a float. */
function drops_fraction(node: Node): boolean {
  const [own, expected] = [node.getType().getCallSignatures()[0], expected_signature(node)].map(
    (signature) => signature?.getParameters().map((item) => from_checker(item.getTypeAtLocation(node))) ?? [],
  );
  return own.some(
    ({ family, is_literal }, index) =>
      family === 'int' && !is_literal && expected[index]?.family === 'float' && !expected[index].is_plain,
  );
}

/** Godot refuses a call with more arguments than the function takes. */
function fit_arguments(code: Code, node: Node): Code {
  const [own] = node.getType().getCallSignatures();
  const expected = expected_signature(node);
  if (own === undefined || expected === undefined || argument_count(own, node) === Infinity) return code;
  const extra = argument_count(expected, node) - argument_count(own, node);
  return extra > 0 && extra < Infinity
    ? pure_call(`${receiver(code, 'Callable')}.unbind`, [int_code(extra)], code.type)
    : code;
}

export function argument_count(signature: Signature, site: Node): number {
  const counts = signature.getParameters().map((parameter) => {
    const declaration = parameter.getValueDeclaration();
    if (!Node.isParameterDeclaration(declaration) || !declaration.isRestParameter()) return 1;
    const type = parameter.getTypeAtLocation(site);
    return type.isTuple() ? type.getTupleElements().length : Infinity;
  });
  return counts.reduce((sum, count) => sum + count, 0);
}

export function convert(given: Code, wanted: GdType, out: Emitter, is_typed: boolean = false): Code {
  const code = convert_nullish(given, wanted, out);
  const own = code.type;
  if (out.unit.is_library && code.novelty !== 'literal') return code;
  if (is_number(own) && is_number(wanted)) return convert_number(code, wanted, out, is_typed);
  if (own.element && (wanted.array ?? wanted).element)
    return convert_array(code, wanted.array ?? wanted, out, is_typed);
  const refusal = mismatch(own, wanted, out);
  if (refusal) out.refuse(...refusal);
  return code;
}

export function convert_nullish(code: Code, wanted: GdType, out: Emitter): Code {
  const [own, other] = [code.type.nullish, wanted.nullish];
  if (out.unit.is_library) return code;
  const type = { ...code.type, nullish: other };
  if (own === 'both' && (other === 'undefined' || other === 'merged'))
    return pure_call('Js.or_null', [code], type, MIXED);
  if (own !== 'undefined' || other !== 'both') return code;
  return code.text === 'null'
    ? make('Js.UNDEFINED', type, { form: 'fixed', held: { family: 'string', name: 'String' } })
    : pure_call('Js.or_undefined', [code], type, MIXED);
}

function convert_number(code: Code, wanted: GdType, out: Emitter, is_typed: boolean): Code {
  const own = code.type;
  if (own.family === 'int' && wanted.family === 'float') {
    const is_literal = /^-?\d+$/.test(code.text) && (is_typed || !wanted.is_plain);
    const needs_help = is_literal || (!is_typed && !wanted.is_plain && !own.nullish);
    return { ...(needs_help ? as_float(code) : code), type: { ...wanted, nullish: own.nullish } };
  }
  if (own.family !== 'float' || wanted.family !== 'int') return code;
  if (!own.is_plain) out.refuse(...TRUNCATION);
  const type = { ...wanted, nullish: own.nullish };
  if (code.held.family === 'int' || code.text === 'null') return { ...code, type };
  if (!own.nullish) return pure_call('Js.whole', [without_brackets(code)], type, INT);
  const kept = out.repeatable(code);
  return make(`Js.whole(${kept.text}) if ${at_level(kept, Level.Is)} is float else ${kept.text}`, type, {
    level: Level.Ternary,
    held: MIXED,
  });
}

type Refusal = readonly [cause: string, remedy: string];

/** Why a value cannot be used as another type without a conversion. */
export function mismatch(own: GdType, wanted: GdType, out: Pick<Emitter, 'spell'>): Refusal | null {
  if (own.family === 'float' && wanted.family === 'int') return TRUNCATION;
  if (own.element && wanted.element) {
    if (run_time_name(wanted) === 'Variant' || run_time_name(own) === run_time_name(wanted))
      return item_mismatch(own.element, wanted.element, out);
    const [given, needed] = [own, wanted].map((type) => out.spell(present(type)));
    const remedy = 'Pass a copy, [...list], or declare the place that takes it `readonly`.';
    return [`Godot does not take an ${given} for an ${needed}.`, remedy];
  }
  if (
    own.family === 'record' &&
    wanted.family === 'record' &&
    !own.has_int_keys !== !wanted.has_int_keys &&
    wanted.has_int_keys
  ) {
    return ['This record has text keys, and Godot tells "1" from 1.', 'Declare both with the same key type.'];
  }
  const families = [own.family, wanted.family];
  if (wanted.family === 'record' && own.element) return ['An array is no record in Godot.', 'Declare an array.'];
  const are_related = own.lineage?.includes(wanted.name) || wanted.lineage?.includes(own.name);
  if (!families.includes('object') || are_related || !families.every((family) => /object|record/.test(family)))
    return null;
  const remedy =
    'Use one class for both, or an interface that has a method or that the class `implements` in the same file.';
  return [`Godot goes by class, not by shape: a ${own.name} is no ${wanted.name}.`, remedy];
}

/** For what is inside an array or a record, and so is shared. */
export function item_mismatch(own: GdType, wanted: GdType, out: Pick<Emitter, 'spell'>): Refusal | null {
  if (own.nullish === 'undefined' && wanted.nullish === 'both' && wanted.family !== 'variant') {
    return [
      'Godot has one null, which would mean undefined on one side and null on the other.',
      'Declare both with the same type.',
    ];
  }
  return mismatch(own, wanted, out);
}

function convert_array(code: Code, wanted: GdType, out: Emitter, is_typed: boolean): Code {
  const needs_type = run_time_name(wanted) !== 'Variant' && run_time_name(wanted) !== run_time_name(code.type);
  const is_copied = needs_type && (code.novelty !== undefined || deepest(code.type).family === 'variant');
  const refusal =
    is_copied || code.novelty === 'literal'
      ? item_mismatch(code.type.element!, wanted.element!, out)
      : mismatch(code.type, wanted, out);
  if (refusal) out.refuse(...refusal);
  if (!is_copied) return code;
  const type = { ...wanted, nullish: code.type.nullish };
  if (code.novelty === 'literal') {
    return is_typed
      ? { ...code, type }
      : make(`${code.text} as ${out.spell(present(type))}`, type, {
          level: Level.Cast,
          novelty: 'fresh',
          form: code.form,
        });
  }
  return code.novelty && !code.type.nullish ? typed_copy(code, type, out) : retyped(code, type, out);
}

export function typed_copy(code: Code, type: GdType, out: Emitter): Code {
  const element = type.element!;
  if (run_time_name(type) === 'Variant') return { ...code, type };
  const name = out.spell(element).replace(/\[.*/, '');
  const native = element.lineage?.find((item) => REGISTRY.hasClass(item));
  const constant = element.family === 'int' ? 'INT' : name.replace(/(?<=.)(?=[A-Z][a-z])/g, '_').toUpperCase();
  const details = native
    ? `TYPE_OBJECT, &"${native}", ${native === name ? 'null' : name}`
    : `TYPE_${constant}, &"", null`;
  return { ...call('Array', [code, make(details, MIXED)], type, array_of(MIXED)), novelty: 'fresh' };
}

/** An array that generic code may have made, and so may have no element type. One that has the right type is not copied. */
export function retyped(code: Code, type: GdType, out: Emitter): Code {
  const sample = (level: GdType): string =>
    `[${level.element!.element && !level.element!.nullish ? sample(level.element!) : ''}] as ${out.spell(present(level))}`;
  if (!type.nullish) return call('JsArray.retyped', [code, make(sample(type), type)], type, array_of(MIXED));
  const kept = out.repeatable(code);
  const whole = loose_call('JsArray.retyped', [kept, make(sample(type), type)], type);
  return make(`${whole.text} if ${at_level(kept, Level.Is)} is Array else (${kept.text} as Variant)`, type, {
    level: Level.Ternary,
    held: MIXED,
  });
}

/** A value before a `.`. Godot refuses to reach a member unsafely, so it is told what TypeScript has narrowed it to. */
export function receiver(code: Code, wanted: string): string {
  const known = is_variant(code.held) ? 'Variant' : code.held.name;
  const is_known =
    known === wanted ||
    wanted === 'Variant' ||
    (known !== 'Variant' && code.held.lineage?.some((name) => name === wanted || name.endsWith(`.${wanted}`)));
  return is_known ? atom(code) : `(${at_level(without_brackets(code), Level.Or)} as ${wanted})`;
}

export function own_receiver(code: Code, out: Emitter): string {
  return code.text === 'super' ? code.text : receiver(code, out.spell(present(code.type)).replace(/\[.*/, ''));
}

/** Whether a value is `null` or `undefined`, or with `!=` neither. */
export function nullish_test(code: Code, operator: '==' | '!=', out: Emitter): Code {
  return compare(convert_nullish(code, { ...MIXED, nullish: 'merged' }, out), operator, NULL_CODE);
}
