// Rewrites for operators that mean something else in GDScript, or bind differently.
import { Node, SyntaxKind, type BinaryExpression, type ConditionalExpression, type TemplateExpression } from 'ts-morph';
import { effects_of } from '../types/effects_of.ts';
import { is_variant, spell } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { is_engine_declaration } from '../engine.ts';
import { declaration_of, is_operation, operator_of, unwrap } from '../types/nodes.ts';
import { static_type } from '../types/static_type.ts';
import { as_float } from './conversions.ts';
import { holds_block, line_mark, quote, starts_line, type Emitter } from './emitter.ts';

const is_sure_float = (node: Node): boolean =>
  is_operation(unwrap(node), '/') || (static_type(node).family === 'float' && !is_variant(static_type(node)));

function as_text(node: Node, out: Emitter): string {
  const is_text = static_type(node).family === 'string' && !is_variant(static_type(node));
  return is_text && !Node.isConditionalExpression(node) ? out.emit(node) : `str(${out.emit(unwrap(node))})`;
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
  if (operator === '%' && is_float) return `fmod(${out.emit(left)}, ${out.emit(right)})`;
  if (operator === '%=' && is_float) return `${out.emit(left)} = fmod(${out.emit(left)}, ${out.emit(right)})`;
  if (operator === '/' && !is_sure_float(left) && !is_sure_float(right)) {
    if (Node.isNumericLiteral(right)) return `${out.emit(left)} / ${as_float(out.emit(right))}`;
    return `${as_float(out.emit(unwrap(left)))} / ${out.emit(right)}`;
  }
  if ((operator === '+' || operator === '+=') && type_of(node).family === 'string') {
    const text = (side: Node): string => (type_of(side).family === 'string' ? out.emit(side) : as_text(side, out));
    if (operator === '+') return `${text(left)} + ${text(right)}`;
    return emit_update(node, text(right), out);
  }
  if (/^([-+*/%&|^]|>>)=$/.test(operator)) return emit_update(node, out.emit(right), out);
  return out.stock(node);
}

/** GDScript reads the target of `+=` after the right side, and JavaScript before. */
function emit_update(node: BinaryExpression, value: string, out: Emitter): string {
  const target = out.emit(node.getLeft());
  const operator = operator_of(node);
  const { reads, writes } = effects_of([node.getLeft()]);
  const touched = { reads: [...reads, ...writes], writes: [], calls: [] };
  if (out.unit.shared_field(effects_of([node.getRight()]), touched) !== null) {
    return `${target} = (${target} as ${spell(type_of(node.getLeft()), node)}) ${operator.slice(0, -1)} (${value})`;
  }
  const needs_float = operator === '/=' && !is_sure_float(node.getLeft()) && !is_sure_float(node.getRight());
  return `${target} ${operator} ${needs_float ? as_float(value) : value}`;
}

/** Keeps the source's line breaks, which GDScript allows only inside brackets. */
function emit_logic(node: BinaryExpression, out: Emitter): string {
  const word = operator_of(node) === '&&' ? 'and' : 'or';
  const [left, right] = [out.emit(node.getLeft()), out.emit(node.getRight())];
  const is_broken = starts_line(node.getRight()) && !holds_block(left + right);
  const gap = is_broken ? `\n\t\t${line_mark(node.getRight().getStartLineNumber())}` : ' ';
  const text = `${left}${gap}${word} ${right}`;
  const parent = node.getParent();
  const is_enclosed = is_operation(parent, '&&', '||') || Node.isParenthesizedExpression(parent);
  return text.includes('\n') && !is_enclosed ? `(${text})` : text;
}

/** The typings call a StringName a string, and Godot warns of a ternary that mixes the two. */
function may_be_string_name(branch: Node): boolean {
  const member = Node.isCallExpression(branch) ? branch.getExpression() : branch;
  if (!Node.isPropertyAccessExpression(member) || type_of(branch).family !== 'string') return false;
  return is_engine_declaration(declaration_of(member)) && type_of(member.getExpression()).family === 'object';
}

export function emit_ternary(node: ConditionalExpression, out: Emitter): string {
  const branches = [node.getWhenTrue(), node.getWhenFalse()];
  let [when_true, when_false] = branches.map((branch) =>
    may_be_string_name(branch) ? `String(${out.emit(branch)})` : out.emit(branch),
  );
  const types = branches.map(static_type);
  // Godot warns of branches whose types it cannot reconcile, such as two sibling classes.
  const is_plain = types.every((type) => ['int', 'float', 'string', 'bool'].includes(type.family));
  const are_related = types.some((type, index) => type.lineage?.includes(types[1 - index].name));
  const is_object_or_null = types.every((type) => type.family === 'object' || type.family === 'null');
  const is_agreed =
    types.some((type) => is_variant(type) && type.family !== 'null') ||
    (is_plain && type_of(node).family !== 'variant') ||
    (types[0].name === types[1].name && !types[0].element) ||
    are_related ||
    (is_object_or_null && types.some((type) => type.family === 'null'));
  if (!is_agreed) when_true = `(${when_true} as Variant)`;
  const condition = out.emit(node.getCondition());
  const is_broken = starts_line(node.getWhenFalse()) && !holds_block(when_true + condition + when_false);
  if (!is_broken) return `${when_true} if ${condition} else ${when_false}`;
  when_false = `${line_mark(branches[1].getStartLineNumber())}else ${when_false}`;
  return `(${when_true} if ${condition}\n\t\t${when_false})`;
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
    const is_loose = Node.isConditionalExpression(node) && parent.getWhenFalse() !== outer;
    return is_loose || Node.isArrowFunction(node) || helper === 'gd.as';
  }
  if (!Node.isBinaryExpression(parent) || /^(&&|\|\||[^=!<>]*=)$/.test(operator_of(parent))) return false;
  return is_not || is_comparison || helper === 'gd.as' || helper === 'gd.is';
}
