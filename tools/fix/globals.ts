// Godot's global functions and constants.
import { ts } from 'ts-morph';
import {
  CONSTANTS,
  IN_CORE_MATH,
  RENAMED_EVERYWHERE,
  RENAMED_IN_PURE_CODE,
  type RewrittenCall,
} from '../transpile/godot_spellings.ts';
import { Level, member, type Code } from './code.ts';
import type { Rewriter } from './rewriter.ts';
import { is_compared_with_zero, other_operand, unwrap } from './syntax.ts';
import { is_all, is_open } from './types.ts';

type Rule = (call: ts.CallExpression, out: Rewriter) => Code | undefined;
/** By the function's name and its count of arguments, with `*` for any other count. */
type Rules = Record<string, Rule | undefined>;

/** `name` is a standard global, or a member of one. */
function unless_hidden(name: string, node: ts.Node, out: Rewriter): string | undefined {
  const [global] = name.split('.');
  return out.types.local(global, node) ? out.leave(node, `Rename your own ${global}, which hides ${name}.`) : name;
}

function renamed(name: string): Rule {
  return (call, out) => (unless_hidden(name, call, out) ? member(`${name}(${out.inside(call)})`) : undefined);
}

/** `Math` gives an int for ints, and the engine tells that from a float, as in the end value of a tween. */
function renamed_for_floats(name: string): Rule {
  return (call, out) => (call.arguments.some((one) => out.types.is_float(one)) ? renamed(name)(call, out) : undefined);
}

const length_of: Rule = ({ arguments: [value] }, out) => member(`${out.text(value, Level.Member)}.length`);

const renamed_all = (names: Record<string, string>): Rules =>
  Object.fromEntries(Object.entries(names).map(([key, name]) => [key, renamed(name)]));

const WITH_ENGINE: Rules = {
  ...renamed_all(RENAMED_EVERYWHERE),
  'absf/1': renamed_for_floats('Math.abs'),
  'maxf/2': renamed_for_floats('Math.max'),
  'minf/2': renamed_for_floats('Math.min'),
  'atan/1': renamed('Math.atan'),
  'atan2/2': renamed('Math.atan2'),
  'cos/1': renamed('Math.cos'),
  'exp/1': renamed('Math.exp'),
  'log/1': renamed('Math.log'),
  'sin/1': renamed('Math.sin'),
  'tan/1': renamed('Math.tan'),
  'len/1': (call, out) => (out.types.is_array(call.arguments[0]) ? length_of(call, out) : undefined),
};

const REWRITES: Record<RewrittenCall, Rule> = {
  'fmod/2': ({ arguments: [value, modulus] }, out) => ({
    text: `${out.text(value, Level.Product)} % ${out.text(modulus, Level.Power)}`,
    level: Level.Product,
  }),
  'int/1': to_int,
  'float/1': to_float,
  'str/1': (call, out) => {
    const [value] = call.arguments;
    return out.types.is_text(value) || ts.isTemplateSpan(call.parent) ? out.code(value) : renamed('String')(call, out);
  },
  'str/*': (call, out) => member(`\`${call.arguments.map((value) => template_part(value, out)).join('')}\``),
  // Godot counts code points, and `length` counts UTF-16 units.
  'len/1': (call, out) => {
    const [value] = call.arguments;
    if (out.types.is_array(value) || is_compared_with_zero(call)) return length_of(call, out);
    return member(`[...${out.text(value)}].length`);
  },
  'PackedStringArray/1': ({ arguments: [parts] }, out) => member(`${out.text(parts, Level.Member)}.slice()`),
};

const WITHOUT_ENGINE: Rules = { ...renamed_all(RENAMED_IN_PURE_CODE), ...REWRITES };

const NAMES = new Set(Object.keys({ ...WITH_ENGINE, ...WITHOUT_ENGINE }).map((key) => key.split('/')[0]));

function to_int(call: ts.CallExpression, out: Rewriter): Code | undefined {
  const type = out.types.of(call.arguments[0]);
  if (is_all(type, ts.TypeFlags.NumberLike) || is_open(type)) return renamed('Math.trunc')(call, out);
  const number = renamed('Number')(call, out);
  return number && !is_all(type, ts.TypeFlags.BooleanLike) ? member(`Math.trunc(${number.text})`) : number;
}

/** An int becomes a float wherever one is wanted. Only a product differs: one of ints stops at 2^53. */
function to_float(call: ts.CallExpression, out: Rewriter): Code | undefined {
  const [value] = call.arguments;
  const factor = other_operand(call, /^\*$/);
  const needs_float = factor !== undefined && (ts.isCallExpression(factor) || !out.types.is_float(factor));
  return out.types.is_number(value) && !needs_float ? out.code(value) : renamed('Number')(call, out);
}

function template_part(value: ts.Node, out: Rewriter): string {
  if (ts.isSpreadElement(value)) return `\${[${out.text(value)}].join('')}`;
  const is_plain = ts.isStringLiteral(value) && !/[`$\\]/.test(value.getText());
  return is_plain ? value.text : `\${${out.text(value)}}`;
}

export function rewrite_global(node: ts.Node, out: Rewriter): Code | undefined {
  if (ts.isIdentifier(node)) return rewrite_name(node, out);
  if (!ts.isCallExpression(node)) return out.place.is_engine ? undefined : declared_as_float(node, out);
  const callee = node.expression;
  if (!ts.isIdentifier(callee) || !NAMES.has(callee.text) || !out.types.is_global(callee, callee.text))
    return undefined;
  const rules = out.place.is_engine ? WITH_ENGINE : WITHOUT_ENGINE;
  const count = node.arguments.some(ts.isSpreadElement) ? '*' : node.arguments.length;
  return (rules[`${callee.text}/${count}`] ?? rules[`${callee.text}/*`])?.(node, out);
}

function rewrite_name(node: ts.Identifier, out: Rewriter): Code | undefined {
  const { text: name, parent } = node;
  const is_known = CONSTANTS.has(name) || (!out.place.is_engine && (IN_CORE_MATH.has(name) || NAMES.has(name)));
  if (!is_known || !out.types.is_global(node, name)) return undefined;
  const code = name_code(node, out);
  const needs_key = code && code.text !== name && ts.isShorthandPropertyAssignment(parent);
  return needs_key ? member(`${name}: ${code.text}`) : code;
}

function name_code(node: ts.Identifier, out: Rewriter): Code | undefined {
  const { text: name, parent } = node;
  if (IN_CORE_MATH.has(name)) return member(out.imports.name_for('math', name, node));
  const constant = CONSTANTS.get(name);
  if (constant !== undefined) return unless_hidden(constant, node, out) ? member(constant) : undefined;
  if (ts.isCallExpression(parent) && parent.expression === node) return undefined;
  // As a callback, `Math.max` would also take the index. The next round fixes the call in this lambda.
  const values = WITHOUT_ENGINE[`${name}/2`] ? 'first, second' : WITHOUT_ENGINE[`${name}/1`] && 'value';
  return values ? { text: `(${values}) => ${name}(${values})`, level: Level.Assignment } : undefined;
}

/** `let x = float(n)` loses its call, so an annotation has to say the same. */
function declared_as_float(node: ts.Node, out: Rewriter): Code | undefined {
  if (!ts.isVariableDeclaration(node) && !ts.isPropertyDeclaration(node) && !ts.isParameter(node)) return undefined;
  if (node.type || !node.initializer || !out.types.is_call_of(unwrap(node.initializer), 'float')) return undefined;
  const { end } = node.name;
  return member(`${out.between(node, node.getStart(), end)}: float${out.between(node, end, node.end)}`);
}
