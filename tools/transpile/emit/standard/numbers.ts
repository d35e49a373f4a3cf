// `Math` and `Number`. Pure code has only what gives the same bits on both runtimes.
import { Node } from 'ts-morph';
import { constant_int, is_foldable } from '../../types/constants.ts';
import { array_of, FLOAT, INT, is_number, NUMBER, STRING } from '../../types/gd_type.ts';
import { type_of } from '../../types/infer.ts';
import { is_operation, unwrap } from '../../types/nodes.ts';
import { emit_power } from '../arithmetic.ts';
import { call, fixed, is_repeatable, pure_call, type Code } from '../code.ts';
import { without_brackets } from '../conversions.ts';
import type { Emitter } from '../emitter.ts';
import { as_bits } from '../integers.ts';
import { emit_items } from '../literals.ts';
import { as_text, nothing_of } from '../text.ts';
import { codes_of, snake_case, type Rewrite, type Site } from './site.ts';

const values_of = (site: Site): Code[] => codes_of(site).map(without_brackets);
const named =
  (callee: string): Rewrite =>
  (site) =>
    pure_call(callee, values_of(site), site.type);
const by_type =
  (for_ints: string, for_floats: string): Rewrite =>
  (site) =>
    named(site.type.family === 'int' ? for_ints : for_floats)(site);

export function as_number(code: Code, out: Emitter): Code {
  if (
    (is_number(code.type) && !code.type.nullish) ||
    (code.type.family === 'variant' && !out.unit.is_pure && code.type.nullish === 'both')
  )
    return code;
  if (code.type.family === 'bool' && !code.type.nullish) return pure_call('int', [without_brackets(code)], NUMBER, INT);
  if (code.type.family === 'value')
    out.refuse('Only numbers have a sign in TypeScript.', 'Use gd.ops.minus() for a vector.');
  return pure_call(
    'JsNumber.from',
    [without_brackets(code), ...(nothing_of(code) === 'null' ? [] : [fixed('NAN', FLOAT)])],
    NUMBER,
  );
}

/** Godot's min and max give their second argument when either is NaN, where JavaScript's give NaN. */
const extreme: Rewrite = (site) => {
  const { values, type, out } = site;
  const name = site.name.slice('Math.'.length);
  if (values.length === 0 || values.some(Node.isSpreadElement))
    return call(`JsNumber.${name}_of`, [emit_items(values, array_of(NUMBER), out)], NUMBER);
  const is_sure = (code: Code): boolean =>
    code.type.family === 'int' || (code.form === 'fixed' && /^-?[\d.]+$|[A-Z]$/.test(code.text) && code.text !== 'NAN');
  return values_of(site).reduce((first, second) => {
    if (first.type.family === 'int' && second.type.family === 'int') return pure_call(`${name}i`, [first, second], INT);
    if (!out.unit.is_pure || is_sure(first)) return pure_call(`${name}f`, [first, second], type);
    const can_swap = is_sure(second) && (second.form === 'fixed' || (is_repeatable(first) && is_repeatable(second)));
    return can_swap
      ? pure_call(`${name}f`, [second, first], type)
      : pure_call(`JsNumber.${name}`, [first, second], type);
  });
};

/** Whether a float is an int over a constant, and so has a whole part that fits an int. */
function is_int_quotient(value: Node): boolean {
  const node = unwrap(value);
  return (
    is_operation(node, '/') &&
    type_of(node.getLeft()).family === 'int' &&
    (!!constant_int(node.getRight()) ||
      (Node.isNumericLiteral(node.getRight()) && Number(node.getRight().getText()) >= 1))
  );
}

const ROUNDINGS: Record<string, { plain: string; int: string }> = {
  floor: { plain: 'floorf', int: 'floori' },
  ceil: { plain: 'ceilf', int: 'ceili' },
  trunc: { plain: 'JsNumber.trunc', int: 'int' },
  round: { plain: 'JsNumber.round', int: 'Js.round' },
};

const rounding: Rewrite = (site) => {
  const name = site.name.slice('Math.'.length);
  const [value] = codes_of(site);
  if (value.type.family === 'int') return value;
  const is_safe = !site.out.unit.is_pure || is_int_quotient(site.values[0]) || is_foldable(site.values[0]);
  const callee = site.type.family === 'float' ? ROUNDINGS[name].plain : is_safe ? ROUNDINGS[name].int : `Js.${name}`;
  return pure_call(callee, [without_brackets(value)], site.type);
};

const inexact: Rewrite = (site) => {
  const name = site.name.slice('Math.'.length);
  if (site.out.unit.is_pure) return null;
  return name === 'random' ? call('randf', [], FLOAT) : named(name)(site);
};

const INEXACT = 'acos acosh asin asinh atan atan2 atanh cos cosh exp log random sin sinh tan tanh';
const on_bits: Rewrite = (site) =>
  pure_call(`JsNumber.${site.name.slice('Math.'.length)}`, values_of(site).map(as_bits), INT);
const test: Rewrite = (site) =>
  pure_call(
    `JsNumber.${snake_case(site.name.replace('Number.', '').replace('NaN', 'Nan'))}`,
    values_of(site),
    site.type,
  );

/** Godot's functions, for a value that is known to be a number. */
const number_test =
  (callee: string): Rewrite =>
  (site) =>
    (is_number(type_of(site.values[0])) && !type_of(site.values[0]).nullish ? named(callee) : test)(site);

export const NUMBER_FUNCTIONS: Record<string, Rewrite> = {
  ...Object.fromEntries(INEXACT.split(' ').map((name) => [`Math.${name}`, inexact])),
  ...Object.fromEntries(Object.keys(ROUNDINGS).map((name) => [`Math.${name}`, rounding])),
  'Math.abs': by_type('absi', 'absf'),
  'Math.clz32': on_bits,
  'Math.fround': named('JsNumber.fround'),
  'Math.imul': on_bits,
  'Math.max': extreme,
  'Math.min': extreme,
  'Math.pow': (site) => emit_power(...(codes_of(site) as [Code, Code]), site.out),
  'Math.sign': (site) => by_type('signi', site.out.unit.is_pure ? 'JsNumber.sign' : 'signf')(site),
  'Math.sqrt': named('sqrt'),
  Number: (site) => codes_of(site).map((code) => as_number(code, site.out))[0] ?? null,
  'Number.isFinite': number_test('is_finite'),
  'Number.isInteger': test,
  'Number.isNaN': number_test('is_nan'),
  'Number.isSafeInteger': test,
  'Number.parseFloat': named('JsNumber.parse_float'),
  'Number.parseInt': named('JsNumber.parse_int'),
  isFinite: (site) => pure_call('is_finite', [as_number(codes_of(site)[0], site.out)], site.type),
  isNaN: (site) => pure_call('is_nan', [as_number(codes_of(site)[0], site.out)], site.type),
  parseFloat: named('JsNumber.parse_float'),
  parseInt: named('JsNumber.parse_int'),
};

export const NUMBER_METHODS: Record<string, Rewrite> = {
  toFixed: named('JsNumber.to_fixed'),
  toString: (site: Site) =>
    site.values.length === 0
      ? as_text(codes_of(site)[0], site.out)
      : pure_call('JsNumber.to_radix', values_of(site), STRING),
};
