// Pure code may use only what Node has too, and gives the same bits for.
import { Node, SyntaxKind } from 'ts-morph';
import { ARRAY_METHODS, CONSTANTS, FUNCTIONS, STRING_METHODS } from '../../runtime/godot_globals.ts';
import { is_engine_declaration } from '../engine.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, is_callee, is_reference } from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const GLOBALS = new Set([...Object.keys(FUNCTIONS), ...Object.keys(CONSTANTS), 'RefCounted']);
const UTILITY_TYPES = /^(Array|Record|Readonly|Pick|Omit|Exclude|Extract|NonNullable)$/;

const arities = (methods: object): Record<string, number> =>
  Object.fromEntries(Object.entries(methods).map(([name, method]) => [name, method.length]));

/** The most arguments that each method may have. JavaScript's own methods are listed where they match Godot's. */
const METHODS: Record<string, Record<string, number>> = {
  Array: { ...arities(ARRAY_METHODS), filter: 1, map: 1, reduce: 2, slice: 2, reverse: 0, fill: 1 },
  String: { ...arities(STRING_METHODS), split: 1, repeat: 1 },
  PackedStringArray: { size: 0, is_empty: 0, has: 1 },
};

const LOOP_REMEDY = 'Write it as a loop.';
const REMEDIES: [RegExp, string][] = [
  [/^(a?(sin|cos|tan)h?|atan2|log|exp|pow)$/, 'Its last bit differs between runtimes: use + - * /, sqrt() or a table.'],
  [/^(rand\w*|shuffle|pick_random|RandomNumberGenerator|seed)$/, 'Draw from a Dice.'],
  [/^(Vector|Rect|Transform)\d/, 'Keep separate float fields: engine vectors are 32-bit, and copied on assignment.'],
  [/^(abs|min|max|clamp|floor|ceil|round|sign|lerp)$/, 'Use the form that names its type, such as absf() or mini().'],
  [/^sort(_custom)?$/, "Write an insertion sort: Godot's sort is unstable, and JavaScript's compares text."],
  [/^(Time|Engine|OS)$/, 'Count ticks, and take anything else as an argument.'],
  [/^length$/, 'Use len(text).'],
  [/^(substr|right)$/, 'Use left(), trim_prefix(), trim_suffix() or get_slice().'],
  [/^(r?find\w*|any|all|join|keys|values)$/, LOOP_REMEDY],
];

function remedy_for(name: string): string {
  const fallback = 'Move this to the view or the shell, or add a bit-identical twin to tools/runtime/godot_globals.ts.';
  return REMEDIES.find(([names]) => names.test(name))?.[1] ?? fallback;
}

const engine_globals: Rule = (node, unit) => {
  if (!is_reference(node) || !is_engine_declaration(declaration_of(node))) return;
  const name = node.getText();
  const call = node.getParent();
  if (/^(int|float|len)$/.test(name) && Node.isCallExpression(call) && is_callee(node)) {
    const families = name === 'len' ? ['string', 'array'] : ['int', 'float', 'bool'];
    if (call.getArguments().length === 1 && families.includes(type_of(call.getArguments()[0]).family)) return;
    unit.refuse(node, `${name}() treats this argument differently on Node.`, `Pass it one ${families.join(' or ')}.`);
  }
  if (GLOBALS.has(name) || (UTILITY_TYPES.test(name) && Node.isTypeReference(call))) return;
  unit.refuse(node, `Pure code also runs on Node, which has no ${name} that matches Godot's.`, remedy_for(name));
};

const engine_members: Rule = (node, unit) => {
  if (!Node.isPropertyAccessExpression(node) || !is_engine_declaration(declaration_of(node))) return;
  // The receiver has then been refused already.
  if (is_engine_declaration(declaration_of(node.getExpression()))) return;
  const name = node.getName();
  const limit = METHODS[type_of(node.getExpression()).name]?.[name];
  if (typeof limit !== 'number' || !is_callee(node)) {
    return unit.refuse(node, `Pure code also runs on Node, where .${name} does not match Godot's.`, remedy_for(name));
  }
  const values = node.getParentIfKindOrThrow(SyntaxKind.CallExpression).getArguments();
  const [first] = values;
  if (values.length > limit) {
    unit.refuse(node, `On Node, ${name}() takes ${limit} arguments, not ${values.length}.`, LOOP_REMEDY);
  } else if (name === 'reduce' && values.length < limit) {
    unit.refuse(node, 'reduce() with no starting value differs on an empty array.', 'Give it a starting value.');
  } else if (name === 'split' && (first === undefined || first.getType().getLiteralValue() === '')) {
    unit.refuse(node, 'Node splits text into UTF-16 units, and Godot into characters.', 'Give split() a delimiter.');
  }
};

const method_values: Rule = (node, unit) => {
  if (!Node.isPropertyAccessExpression(node) || is_callee(node)) return;
  if (!Node.isMethodDeclaration(declaration_of(node))) return;
  const remedy = `Wrap it in a lambda: () => ${node.getText()}().`;
  unit.refuse(node, 'A method used as a value keeps its object in Godot and loses it on Node.', remedy);
};

const untracked: Rule = (node, unit) => {
  if (node.getKind() === SyntaxKind.AsyncKeyword) {
    unit.refuse(node, 'Pure code cannot wait: Node and Godot resume at different times.', 'Count ticks in a field.');
  } else if (node.isKind(SyntaxKind.AnyKeyword)) {
    unit.refuse(node, '`any` hides whether a value means the same in Godot.', 'Name its type.');
  } else if (
    Node.isAsExpression(node) &&
    type_of(node.getExpression()).family === 'variant' &&
    type_of(node).family === 'int'
  ) {
    unit.refuse(
      node,
      'If this holds a float, Godot would drop the fraction that Node keeps.',
      'Write int(value as float).',
    );
  }
};

export const PURITY_RULES = [engine_globals, engine_members, method_values, untracked];
