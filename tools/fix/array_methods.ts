// Godot's methods of an array.
import { ts } from 'ts-morph';
import { bracketed, Level, member, type Code } from './code.ts';
import { has_no_length, helper, renamed, type MethodCall, type Rule, type Rules } from './method_call.ts';
import { EQUALITY, other_operand, some_node, unwrap, wrapped } from './syntax.ts';
import { has_null, is_all, is_open } from './types.ts';

const EVERYWHERE: Rules = {
  'size/0': ({ head }) => member(`${head}length`),
  'is_empty/0': has_no_length,
  'append/1': without_value(renamed('push')),
  'append_array/1': without_value(({ head, values: [items], out }) => {
    const is_written_out = ts.isArrayLiteralExpression(items);
    const added = is_written_out ? out.between(items, items.elements.pos, items.end - 1) : `...${out.text(items)}`;
    return member(`${head}push(${added})`);
  }),
  'clear/0': without_value(({ node, head }) =>
    ts.isOptionalChain(node) ? member(`${head}splice(0)`) : { text: `${head}length = 0`, level: Level.Assignment },
  ),
};

const WITH_ENGINE: Rules = {
  ...EVERYWHERE,
  'push_back/1': without_value(renamed('push')),
  // Godot compares arrays and records by their contents.
  'has/1': (call) => {
    const { values, out } = call;
    return is_open(out.types.of(values[0])) || out.types.is_array(values[0]) ? undefined : renamed('includes')(call);
  },
  'any/1': with_item_alone(renamed('some')),
  'all/1': with_item_alone(renamed('every')),
  'find/1': find_value,
  'find/2': find_value,
  'sort/0': ({ node, receiver, head, out }) => {
    const item = out.types.item_of(receiver);
    if (is_all(item, ts.TypeFlags.NumberLike)) return member(`${head}sort((first, second) => first - second)`);
    if (is_all(item, ts.TypeFlags.StringLike)) return undefined;
    return out.leave(node, 'It now sorts by text, so give it a comparator unless its items are texts.');
  },
};

const WITHOUT_ENGINE: Rules = {
  ...EVERYWHERE,
  'has/1': renamed('includes'),
  'duplicate/0': renamed('slice'),
  'count/1': helper('lists', 'count_of'),
  'erase/1': helper('lists', 'erase'),
  'front/0': ({ node, receiver, head, out }) =>
    member(ts.isOptionalChain(node) ? `${head}at(0)` : `${out.text(receiver, Level.Member)}[0]`),
  'back/0': ({ node, receiver, head, out }) => {
    if (has_null(out.types.item_of(receiver))) return or_null(`${head}at(-1)`);
    return member(`${head}at(-1)${ts.isOptionalChain(node) ? '' : '!'}`);
  },
  'pop_back/0': taken_by('pop'),
  'pop_front/0': taken_by('shift'),
  'push_front/1': without_value(renamed('unshift')),
  'insert/2': without_value(({ head, values: [index, item], out }) =>
    member(`${head}splice(${out.text(index)}, 0, ${out.text(item)})`),
  ),
  'remove_at/1': without_value(({ head, values: [index], out }) =>
    member(index.getText() === '0' ? `${head}shift()` : `${head}splice(${out.text(index)}, 1)`),
  ),
};

export const ARRAY_RULES = { with_engine: WITH_ENGINE, without_engine: WITHOUT_ENGINE };

/** For a method that has no value, where its twin has one. */
function without_value(rule: (call: MethodCall) => Code): Rule {
  return (call) => {
    const { parent } = call.node;
    const code = rule(call);
    if (ts.isExpressionStatement(parent)) return code;
    if (ts.isArrowFunction(parent)) return member(`{ ${code.text}; }`);
    return call.out.place.is_engine ? undefined : { text: `void ${bracketed(code, Level.Unary)}`, level: Level.Unary };
  };
}

/** JavaScript also passes the index, which a second parameter with a default would take. */
function with_item_alone(rule: Rule): Rule {
  return (call) => {
    const [signature] = call.out.types.of(call.values[0]).getCallSignatures();
    return signature && signature.parameters.length <= 1 ? rule(call) : undefined;
  };
}

/** Godot's `find` takes an item, and JavaScript's a test. */
function find_value(call: MethodCall): Code | undefined {
  const { types } = call.out;
  const value = unwrap(call.values[0]);
  if (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) return undefined;
  const [type, item] = [types.of(value), types.item_of(call.receiver)];
  const is_item =
    type.getCallSignatures().length === 0 || (!is_open(item) && types.checker.isTypeAssignableTo(type, item));
  return is_item ? renamed('indexOf')(call) : undefined;
}

function or_null(text: string): Code {
  return { text: `${text} ?? null`, level: Level.Nullish };
}

/** An empty array gives null in Godot, and undefined in JavaScript. */
function taken_by(name: string): Rule {
  return (call) => {
    const { node, receiver, head, out } = call;
    const text = `${head}${name}()`;
    if (ts.isExpressionStatement(node.parent)) return member(text);
    const wanted = out.types.wanted_of(node);
    const is_null_wanted = wanted !== undefined && (is_open(wanted) || has_null(wanted));
    if (is_null_wanted || has_null(out.types.item_of(receiver))) return or_null(text);
    if (is_tested_for_null(call)) return wanted ? member(`(${or_null(text).text})!`) : or_null(text);
    return member(ts.isOptionalChain(node) ? text : `${text}!`);
  };
}

/** At once, or through the variable or field that it is stored in. */
function is_tested_for_null({ node, out }: MethodCall): boolean {
  const is_tested = (use: ts.Node): boolean => other_operand(use, EQUALITY)?.kind === ts.SyntaxKind.NullKeyword;
  if (is_tested(node)) return true;
  const { parent } = wrapped(node);
  const { checker } = out.types;
  const target = ts.isVariableDeclaration(parent) ? parent.name : other_operand(node, /^=$/);
  const holder = target && checker.getSymbolAtLocation(target);
  if (holder === undefined) return false;
  return some_node(
    node.getSourceFile(),
    (use) => !ts.isSourceFile(use) && is_tested(use) && checker.getSymbolAtLocation(use) === holder,
  );
}
