// The standard library: each call is sent to its rewrite, or refused with what to write.
import type { Node } from 'ts-morph';
import { standard_call, standard_global, type Call } from '../../types/calls.ts';
import { BOOL, CALLABLE, FLOAT, is_number, NUMBER, STRING, type GdType } from '../../types/gd_type.ts';
import { link_type, type_of } from '../../types/infer.ts';
import { fixed, Level, make, UNDEFINED_CODE, type Code } from '../code.ts';
import type { Emitter } from '../emitter.ts';
import { number_code } from '../literals.ts';
import { as_boolean, emit_test, truth_of } from '../logic.ts';
import { as_text } from '../text.ts';
import { ARRAY_FUNCTIONS } from './array_makers.ts';
import { ARRAY_METHODS } from './arrays.ts';
import { COLLECTION_FUNCTIONS, COLLECTION_METHODS, has_own } from './collections.ts';
import { as_number, NUMBER_FUNCTIONS, NUMBER_METHODS } from './numbers.ts';
import { refusal_of } from './refusals.ts';
import { codes_of, type Rewrite, type Site } from './site.ts';
import { TEXT_FUNCTIONS, TEXT_METHODS } from './texts.ts';

export { as_number };

const FUNCTIONS: Record<string, Rewrite> = {
  ...ARRAY_FUNCTIONS,
  ...COLLECTION_FUNCTIONS,
  ...NUMBER_FUNCTIONS,
  ...TEXT_FUNCTIONS,
  Boolean: ({ values: [value], out }) => (value ? as_boolean(emit_test(value, out)) : null),
};

const OBJECT_METHODS: Record<string, Rewrite> = {
  hasOwnProperty: has_own,
  toString: (site: Site) => as_text(codes_of(site)[0], site.out),
};

function methods_of(type: GdType): Record<string, Rewrite> {
  if (type.element) return ARRAY_METHODS;
  if (is_number(type)) return NUMBER_METHODS;
  return type.family === 'string' ? TEXT_METHODS : type.name.startsWith('Js') ? COLLECTION_METHODS : {};
}

export function emit_standard_call(node: Call, out: Emitter, want?: GdType): Code {
  const found = standard_call(node)!;
  const tables = found.receiver ? [methods_of(type_of(found.receiver)), OBJECT_METHODS] : [FUNCTIONS];
  const rewrite = tables.find((table) => Object.hasOwn(table, found.name))?.[found.name];
  const code = rewrite?.({ ...found, node, type: link_type(node), want, out });
  if (!code) out.refuse(...refusal_of(found.name, rewrite !== undefined));
  return code ?? { ...UNDEFINED_CODE, type: link_type(node) };
}

const CONSTANTS: Record<string, number | undefined> = {
  Infinity,
  NaN,
  ...Object.fromEntries(Object.getOwnPropertyNames(Math).map((name) => [`Math.${name}`, Reflect.get(Math, name)])),
  ...Object.fromEntries(
    Object.getOwnPropertyNames(Number).map((name) => [`Number.${name}`, Reflect.get(Number, name)]),
  ),
};

/** The functions that are often passed to `map` or `filter`. */
const CONVERTERS: Record<string, ((value: Code, out: Emitter) => Code) | undefined> = {
  Boolean: (value, out) => as_boolean(truth_of(value, out)),
  Number: as_number,
  String: as_text,
};
const NUMBER_CONVERTERS: Record<string, string | undefined> = {
  'Math.abs': 'absf',
  'Math.ceil': 'ceilf',
  'Math.floor': 'floorf',
  'Math.round': 'JsNumber.round',
  'Math.sign': 'JsNumber.sign',
  'Math.sqrt': 'sqrt',
  'Math.trunc': 'JsNumber.trunc',
};

/** A global that is not called here. */
export function emit_standard_value(node: Node, out: Emitter): Code {
  const name = standard_global(node)!;
  if (name === 'Math.PI') return fixed('PI', FLOAT);
  if (typeof CONSTANTS[name] === 'number')
    return number_code(CONSTANTS[name], name.startsWith('Math.') ? FLOAT : NUMBER);
  const convert = Object.hasOwn(CONVERTERS, name) ? CONVERTERS[name] : undefined;
  const list = standard_call(node.getParentOrThrow())?.receiver;
  const item = list && type_of(list).element;
  if (convert && item) {
    const parameter = out.names.make_up('item', node);
    const result = convert(make(parameter, item, { form: 'fixed' }), out);
    const type = { Boolean: BOOL, Number: NUMBER, String: STRING }[name]!;
    return make(`func(${parameter}: ${out.spell(item)}) -> ${out.spell(type)}: return ${result.text}`, CALLABLE, {
      level: Level.Lambda,
    });
  }
  if (Object.hasOwn(NUMBER_CONVERTERS, name)) {
    const parameter = out.names.make_up('value', node);
    return make(`func(${parameter}: float) -> float: return ${NUMBER_CONVERTERS[name]}(${parameter})`, CALLABLE, {
      level: Level.Lambda,
    });
  }
  const is_function = Object.hasOwn(FUNCTIONS, name);
  if (is_function) out.refuse(`${name} is not a value in Godot.`, `Wrap it in a lambda that calls ${name}().`);
  else out.refuse(...refusal_of(name, false));
  return { ...UNDEFINED_CODE, type: type_of(node) };
}
