// Rewrites for operators that mean something else in GDScript, or bind differently.
import { Node, SyntaxKind, type BinaryExpression, type ConditionalExpression, type TemplateExpression } from 'ts-morph';
import { library_call } from '../library.ts';
import { is_variant, spell } from '../types/gd_type.ts';
import { is_choice, type_of } from '../types/infer.ts';
import { is_operation, method_call, operator_of, unwrap } from '../types/nodes.ts';
import { may_be_string_name, static_type } from '../types/static_type.ts';
import { emit_branches } from './branches.ts';
import { as_float, read_target } from './conversions.ts';
import { holds_block, line_mark, quote, starts_line, type Emitter } from './emitter.ts';
import { emit_divisor } from './integers.ts';
import { emit_logic, may_be_inherited } from './logic.ts';

const is_sure_float = (node: Node): boolean =>
  is_operation(unwrap(node), '/') || (static_type(node).family === 'float' && !is_variant(static_type(node)));

function as_text(node: Node, out: Emitter): string {
  // An empty list gives null, which Godot would write as <null>. The cast reports it.
  if (out.unit.is_pure && /^pop_(back|front)$/.test(method_call(unwrap(node))?.name ?? '')) {
    return `str(${out.emit(unwrap(node))} as ${spell(type_of(node), node)})`;
  }
  const is_text = static_type(node).family === 'string' && !is_variant(static_type(node));
  return is_text && !Node.isConditionalExpression(node) && !is_choice(node)
    ? out.emit(node)
    : `str(${out.emit(unwrap(node))})`;
}

export function emit_template(node: TemplateExpression, out: Emitter): string {
  const spans = node.getTemplateSpans();
  const parts = spans.flatMap((span) => [
    as_text(span.getExpression(), out),
    quote(span.getLiteral().getLiteralText()),
  ]);
  return [quote(node.getHead().getLiteralText()), ...parts].filter((part) => part !== '""').join(' + ') || '""';
}

export function emit_binary(node: BinaryExpression, out: Emitter): string {
  const [left, right] = [node.getLeft(), node.getRight()];
  const operator = operator_of(node);
  const is_float = [left, right].some((side) => type_of(side).family === 'float');
  if (operator === '&&' || operator === '||') return emit_logic(node, out);
  if (operator === 'in' && may_be_inherited(left, out)) return library_call('has_key', out.emit(left), out.emit(right));
  if (/^[<>]=?$/.test(operator) && type_of(left).family === 'string') return emit_text_order(node, out);
  if (operator === '%' && is_float) return `fmod(${out.emit(left)}, ${out.emit(right)})`;
  if (operator === '%=' && is_float) return `${out.emit(left)} = fmod(${read_target(node, out)}, ${out.emit(right)})`;
  if (operator === '/') return emit_division(node, out);
  if (operator === '/=') return emit_update(node, emit_divisor(node, out.emit(right), out), out);
  if ((operator === '+' || operator === '+=') && type_of(node).family === 'string') {
    const text = (side: Node): string => (type_of(side).family === 'string' ? out.emit(side) : as_text(side, out));
    if (operator === '+') return `${text(left)} + ${text(right)}`;
    return emit_update(node, text(right), out);
  }
  if (/^([-+*/%&|^]|>>)=$/.test(operator)) return emit_update(node, out.emit(right), out);
  return out.stock(node);
}

function emit_division(node: BinaryExpression, out: Emitter): string {
  const [left, right] = [node.getLeft(), node.getRight()];
  const divisor = emit_divisor(node, out.emit(right), out);
  if (is_sure_float(left) || is_sure_float(right)) return `${out.emit(left)} / ${divisor}`;
  if (Node.isNumericLiteral(right)) return `${out.emit(left)} / ${as_float(divisor)}`;
  return `${as_float(out.emit(unwrap(left)))} / ${divisor}`;
}

function emit_update(node: BinaryExpression, value: string, out: Emitter): string {
  const target = out.emit(node.getLeft());
  const operator = operator_of(node);
  const current = read_target(node, out);
  if (current !== target) return `${target} = ${current} ${operator.slice(0, -1)} (${value})`;
  const needs_float = operator === '/=' && !is_sure_float(node.getLeft()) && !is_sure_float(node.getRight());
  return `${target} ${operator} ${needs_float ? as_float(value) : value}`;
}

/** Godot orders text by code point, which is Node's order unless both texts have characters from U+D800 up. */
function emit_text_order(node: BinaryExpression, out: Emitter): string {
  const sides = [node.getLeft(), node.getRight()];
  const [left, right] = sides.map((side) => (may_be_string_name(side) ? `String(${out.emit(side)})` : out.emit(side)));
  const is_plain = (side: Node): boolean =>
    Node.isStringLiteral(side) && !/[\ud800-\uffff]/.test(side.getLiteralText());
  if (!out.unit.is_pure || sides.some(is_plain)) return `${left} ${operator_of(node)} ${right}`;
  return `${library_call('compare_text', left, right)} ${operator_of(node)} 0`;
}

export function emit_ternary(node: ConditionalExpression, out: Emitter): string {
  const branches = [node.getWhenTrue(), node.getWhenFalse()];
  const [when_true, when_false] = emit_branches(
    node,
    branches.map((branch) => ({ node: branch, text: out.emit(branch) })),
  );
  const condition = out.emit(node.getCondition());
  const is_broken = starts_line(node.getWhenFalse()) && !holds_block(when_true + condition + when_false);
  if (!is_broken) return `${when_true} if ${condition} else ${when_false}`;
  return `(${when_true} if ${condition}\n\t\t${line_mark(branches[1].getStartLineNumber())}else ${when_false})`;
}

/** Whether a node's GDScript binds more loosely than its parent expects. */
export function needs_brackets(node: Node, helper: string | null, parent_helper: string | null): boolean {
  let outer = node;
  while (Node.isNonNullExpression(outer.getParent()) || Node.isAsExpression(outer.getParent())) {
    outer = outer.getParentOrThrow();
  }
  const parent = outer.getParent();
  const is_not = Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.ExclamationToken;
  const is_comparison = is_operation(node, '<', '<=', '>', '>=', '===', '!==', '==', '!=', 'in');
  const is_phrase = Node.isTemplateExpression(node) || helper === 'gd.as' || helper === 'gd.is';
  if (parent_helper !== null && /^gd\.(ops|as|is)/.test(parent_helper)) {
    return is_not || is_phrase || Node.isBinaryExpression(node) || Node.isConditionalExpression(node);
  }
  if (Node.isPropertyAccessExpression(parent) || Node.isElementAccessExpression(parent)) {
    return parent.getExpression() === outer && (is_phrase || /^gd\.ops\.(minus|plus)$/.test(helper ?? ''));
  }
  if (Node.isConditionalExpression(parent)) {
    const is_loose = (Node.isConditionalExpression(node) || is_choice(node)) && parent.getWhenFalse() !== outer;
    return is_loose || Node.isArrowFunction(node) || helper === 'gd.as';
  }
  if (is_operation(parent, '&&', '||')) return is_choice(node) || helper === 'gd.as';
  if (!Node.isBinaryExpression(parent) || /^[^=!<>]*=$/.test(operator_of(parent))) return false;
  return is_not || is_comparison || helper === 'gd.as' || helper === 'gd.is';
}
