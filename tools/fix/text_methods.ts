// Godot's methods of a text.
import { ts } from 'ts-morph';
import { Level, member, type Code } from './code.ts';
import { has_no_length, helper, renamed, unless_optional, type MethodCall, type Rules } from './method_call.ts';
import { is_compared_with_zero, unwrap } from './syntax.ts';
import type { Types } from './types.ts';

const is_filled_literal = (node: ts.Node): boolean => ts.isStringLiteralLike(node) && node.text !== '';

const EVERYWHERE: Rules = {
  'begins_with/1': renamed('startsWith'),
  'ends_with/1': renamed('endsWith'),
  'is_empty/0': (call) => {
    const { node, receiver, out } = call;
    // A union of texts that lacks '' cannot be compared with it.
    if (ts.isOptionalChain(node) || !(out.types.of(receiver).flags & ts.TypeFlags.String)) return has_no_length(call);
    const compared = (operator: string): Code => ({
      text: `${out.text(receiver, Level.Shift)} ${operator} ''`,
      level: Level.Equality,
    });
    return { ...compared('==='), negated: compared('!==') };
  },
};

const WITH_ENGINE: Rules = {
  ...EVERYWHERE,
  // Godot's other methods count code points, as `len` does, and `length` counts UTF-16 units.
  'length/0': unless_optional(({ node, receiver, head, out }) => {
    if (is_compared_with_zero(node)) return member(`${head}length`);
    return member(out.types.local('len', node) ? `[...${out.text(receiver)}].length` : `len(${out.text(receiver)})`);
  }),
  'replace/2': replace_all,
  'split/0': ({ head }) => member(`${head}split('')`),
  'substr/2': ({ head, values: [start, count], out }) =>
    count.getText() === '-1' ? member(`${head}substr(${out.text(start)})`) : undefined,
};

const WITHOUT_ENGINE: Rules = {
  ...EVERYWHERE,
  'contains/1': (call) => (is_filled_literal(call.values[0]) ? renamed('includes') : helper('texts', 'contains'))(call),
  'get_slice/2': (call) => {
    const { head, values, out } = call;
    const is_first_piece = is_filled_literal(values[0]) && values[1].getText() === '0';
    return is_first_piece ? member(`${head}split(${out.text(values[0])})[0]`) : helper('texts', 'get_slice')(call);
  },
  'get_slice_count/1': helper('texts', 'get_slice_count'),
  'is_valid_int/0': helper('texts', 'is_valid_int'),
  'strip_edges/0': helper('texts', 'strip_edges'),
  'to_int/0': helper('texts', 'to_int'),
  'to_lower/0': helper('texts', 'to_lower'),
  'to_upper/0': helper('texts', 'to_upper'),
  'trim_prefix/1': helper('texts', 'trim_prefix'),
  'trim_suffix/1': helper('texts', 'trim_suffix'),
  'left/1': helper('texts', 'left'),
  'join/1': unless_optional(({ receiver, values: [packed], out }) => {
    const parts = (out.types.is_call_of(packed, 'PackedStringArray') && packed.arguments[0]) || packed;
    return member(`${out.text(parts, Level.Member)}.join(${out.text(receiver)})`);
  }),
};

export const TEXT_RULES = { with_engine: WITH_ENGINE, without_engine: WITHOUT_ENGINE };

/** Godot replaces every match, and with the text as it stands, where `replaceAll` reads `$&` as the match. */
function replace_all(call: MethodCall): Code | undefined {
  const { head, values, out } = call;
  const [old, fresh] = values;
  if (out.types.of(fresh).getCallSignatures().length > 0) return undefined;
  if (has_no_dollar(fresh, out.types)) return renamed('replaceAll')(call);
  return member(`${head}split(${out.text(old)}).join(${out.text(fresh)})`);
}

function has_no_dollar(value: ts.Node, types: Types): boolean {
  const node = unwrap(value);
  const is_clear = (part: ts.Node): boolean => has_no_dollar(part, types);
  if (ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node)) return !node.text.includes('$');
  if (ts.isTemplateExpression(node)) {
    return (
      is_clear(node.head) && node.templateSpans.every((span) => is_clear(span.expression) && is_clear(span.literal))
    );
  }
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken) {
    return is_clear(node.left) && is_clear(node.right);
  }
  return types.is_call_of(node, 'str') ? node.arguments.every(is_clear) : types.is_number(node);
}
