import { Node, SyntaxKind, type CallExpression, type NewExpression, type PropertyAccessExpression } from 'ts-morph';
import { is_engine_declaration, KEYWORDS, REGISTRY } from '../engine.ts';
import { type_of, value_of_property } from '../types/infer.ts';
import { declaration_of, helper_name, is_callee, is_condition, is_local, step_of } from '../types/nodes.ts';
import { is_record_field } from '../types/static_type.ts';
import { cast_receiver, fit_to_slot, read_early, widen_tested } from './conversions.ts';
import { emit_lambda } from './declarations.ts';
import { holds_block, line_mark, list, quote, starts_line, type Emitter } from './emitter.ts';
import { emit_checked, emit_index, is_checked } from './integers.ts';
import { emit_library_call } from './library_calls.ts';
import { is_name_taken, local_name } from './local_names.ts';
import { emit_test } from './logic.ts';
import { emit_binary, emit_template, emit_ternary, needs_brackets } from './operators.ts';

/** An expression's GDScript: the transpiler's own, unless that would mean something else. */
export function emit_expression(node: Node, out: Emitter): string {
  return is_condition(node) ? emit_test(node, out) : emit_value(node, out);
}

export function emit_value(node: Node, out: Emitter): string {
  let text = read_early(node, rewrite(node, out), out);
  if (needs_brackets(node, helper_name(node), helper_name(node.getParent()))) text = `(${text})`;
  text = cast_receiver(node, widen_tested(node, fit_to_slot(node, text)));
  return is_broken_argument(node, text)
    ? `\n\t${line_mark(node.getStartLineNumber())}${text.replaceAll('\n', '\n\t')}`
    : text;
}

function rewrite(node: Node, out: Emitter): string {
  if (Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node)) return quote(node.getLiteralText());
  if (Node.isTemplateExpression(node)) return emit_template(node, out);
  if (is_checked(node, out)) return emit_checked(node, out);
  if (Node.isParenthesizedExpression(node) && is_checked(node.getExpression(), out))
    return out.emit(node.getExpression());
  if (Node.isBinaryExpression(node)) return emit_binary(node, out);
  if (Node.isConditionalExpression(node)) return emit_ternary(node, out);
  if (Node.isArrowFunction(node)) return emit_lambda(node, out);
  if (Node.isPropertyAccessExpression(node) && is_record_field(node)) return emit_record_field(node, out);
  if (Node.isPropertyAccessExpression(node)) return emit_member(node, out);
  if (Node.isCallExpression(node) || Node.isNewExpression(node)) return emit_call(node, out);
  if (Node.isElementAccessExpression(node)) {
    return `${out.emit(node.getExpression())}[${emit_index(node, out)}]`;
  }
  if (Node.isArrayLiteralExpression(node)) {
    return list(
      '[',
      node.getElements().map((item) => ({ node: item, text: out.emit(item) })),
      ']',
    );
  }
  if (Node.isObjectLiteralExpression(node)) {
    return list(
      '{',
      node.getProperties().map((item) => ({ node: item, text: emit_property(item, out) })),
      '}',
    );
  }
  if (Node.isPrefixUnaryExpression(node) && step_of(node)) return `${out.emit(node.getOperand())} ${step_of(node)} 1`;
  if (node.isKind(SyntaxKind.SuperKeyword)) return 'super';
  if (!Node.isIdentifier(node)) return out.stock(node);
  const declaration = declaration_of(node);
  if (is_local(declaration)) return local_name(declaration);
  return node.getText() === 'GodotObject' && is_engine_declaration(declaration) ? 'Object' : out.stock(node);
}

/** Godot stores to `self.hp` by looking its name up, and to a bare `hp` directly. */
function emit_member(node: PropertyAccessExpression, out: Emitter): string {
  const text = out.stock(node);
  const is_own_field = Node.isThisExpression(node.getExpression()) && !is_callee(node);
  return is_own_field && !is_name_taken(node.getName(), node) ? text.replace(/^self\./, '') : text;
}

function emit_property(property: Node, out: Emitter): string {
  if (!Node.isPropertyAssignment(property) && !Node.isShorthandPropertyAssignment(property)) return '';
  const name = property.getNameNode();
  const value = out.emit(value_of_property(property));
  if (Node.isComputedPropertyName(name)) return `${out.emit(name.getExpression())}: ${value}`;
  return `${quote(Node.isStringLiteral(name) ? name.getLiteralText() : name.getText())}: ${value}`;
}

/** A missing field is then an error in Godot, where the transpiler's `get()` would quietly give null. */
function emit_record_field(node: PropertyAccessExpression, out: Emitter): string {
  if (node.hasQuestionDotToken()) return out.stock(node);
  const name = node.getName();
  const record = out.emit(node.getExpression());
  const is_taken = KEYWORDS.has(name) || REGISTRY.getAllMembers('Dictionary').has(name);
  return is_taken ? `${record}[${quote(name)}]` : `${record}.${name}`;
}

const breaks_arguments = (call: CallExpression | NewExpression): boolean =>
  helper_name(call) === null &&
  call.getArguments().some(starts_line) &&
  !call.getDescendantsOfKind(SyntaxKind.ArrowFunction).some((lambda) => Node.isBlock(lambda.getBody()));

function is_broken_argument(node: Node, text: string): boolean {
  const call = node.getParent();
  if (!Node.isCallExpression(call) && !Node.isNewExpression(call)) return false;
  return call.getExpression() !== node && starts_line(node) && !holds_block(text) && breaks_arguments(call);
}

function emit_call(node: CallExpression | NewExpression, out: Emitter): string {
  const callee = node.getExpression();
  // The transpiler writes `this.callback()` by itself, without the cast that a nullable one needs.
  const needs_cast =
    Node.isPropertyAccessExpression(callee) &&
    type_of(callee).family === 'callable' &&
    Node.isPropertyDeclaration(declaration_of(callee)) &&
    !is_engine_declaration(declaration_of(callee));
  const text = needs_cast
    ? `${out.emit(callee)}.call(${node.getArguments().map(out.emit).join(', ')})`
    : ((Node.isCallExpression(node) ? emit_library_call(node, out) : null) ?? out.stock(node));
  if (!breaks_arguments(node)) return text;
  // A lambda's line may not end without a comma.
  const comma = type_of(node.getArguments().at(-1)!).family === 'callable' ? ',' : '';
  return `${text.slice(0, -1)}${comma}\n)`;
}
