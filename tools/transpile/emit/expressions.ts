// Sends each kind of expression to its rewrite.
import {
  Node,
  SyntaxKind,
  type BinaryExpression,
  type ConditionalExpression,
  type PrefixUnaryExpression,
} from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { is_twin_method, standard_call, standard_global } from '../types/calls.ts';
import { from_checker } from '../types/checker.ts';
import { BOOL, FLOAT, is_number, MIXED, run_time_name, STRING, VOID, zero_of, type GdType } from '../types/gd_type.ts';
import { link_type, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { emit_arithmetic } from './arithmetic.ts';
import { emit_assignment, emit_delete, emit_step } from './assignments.ts';
import { choose } from './branches.ts';
import { emit_call, emit_new } from './calls.ts';
import { discard_chain, emit_chain } from './chains.ts';
import {
  at_level,
  fixed,
  form_of,
  Level,
  make,
  negate,
  NULL_CODE,
  pure_call,
  text_code,
  UNDEFINED_CODE,
  type Code,
} from './code.ts';
import { emit_equality, emit_in, emit_instanceof, emit_order } from './comparisons.ts';
import { convert, convert_nullish, retyped, typed_copy } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { emit_lambda } from './functions.ts';
import { emit_helper } from './helpers.ts';
import { emit_complement } from './integers.ts';
import { emit_array, emit_number, emit_record } from './literals.ts';
import { emit_choice, emit_test, right_side_test } from './logic.ts';
import { emit_lookup } from './lookups.ts';
import { emit_member } from './members.ts';
import { in_order, operand } from './order.ts';
import { emit_static, local_code, static_name } from './references.ts';
import { as_number, emit_standard_call, emit_standard_value } from './standard/index.ts';
import { emit_template, nothing_of } from './text.ts';
import { emit_twin_method } from './twins.ts';

export function emit_value(node: Node, out: Emitter, want?: GdType): Code {
  if (Node.isCallExpression(node) && link_type(node).family === 'void') {
    out.discard(node);
    // A call that never returns fits any type.
    return node.getType().isNever() && want && want.family !== 'void' ? fixed(zero_of(want), want) : UNDEFINED_CODE;
  }
  const emit = (): Code => narrowed(rewrite(node, out, want), node, out);
  return nodes.ends_chain(node) ? emit_chain(node, out, emit) : emit();
}

/** From what a value is stored as, to what TypeScript knows it to be here. */
function narrowed(code: Code, node: Node, out: Emitter): Code {
  const is_read =
    Node.isIdentifier(node) || nodes.is_access(node) || Node.isCallExpression(node) || nodes.is_assignment(node);
  if (!is_read || code.novelty || code.text === 'super') return code;
  const type = link_type(node);
  const own = convert_nullish(code, type, out);
  // A call may have changed a narrowed value, so a null keeps its declared meaning.
  const nullish =
    own.type.nullish === 'both' || type.nullish === 'both'
      ? type.nullish
      : type.nullish && own.type.nullish
        ? own.type.nullish
        : type.nullish;
  return { ...own, type: { ...type, nullish } };
}

function rewrite(node: Node, out: Emitter, want?: GdType): Code {
  if (Node.isNumericLiteral(node)) return emit_number(node);
  if (Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node)) return text_code(node.getLiteralText());
  if (Node.isTrueLiteral(node) || Node.isFalseLiteral(node)) return fixed(node.getText(), BOOL);
  if (Node.isNullLiteral(node)) return NULL_CODE;
  if (Node.isTemplateExpression(node)) return emit_template(node, out);
  if (Node.isArrayLiteralExpression(node)) return emit_array(node, out, want);
  if (Node.isObjectLiteralExpression(node)) return emit_record(node, out, want);
  if (nodes.is_lambda(node)) return emit_lambda(node, out);
  if (nodes.is_wrapper(node)) return emit_wrapper(node, out, want);
  if (Node.isIdentifier(node) || Node.isPropertyAccessExpression(node)) return emit_name(node, out);
  if (Node.isElementAccessExpression(node)) return emit_lookup(node, out);
  if (Node.isCallExpression(node) || Node.isNewExpression(node)) {
    if (standard_call(node)) return emit_standard_call(node, out, want);
    if (Node.isNewExpression(node)) return emit_new(node, out);
    if (is_twin_method(node)) return emit_twin_method(node, out);
    return nodes.helper_name(node) === null ? emit_call(node, out) : emit_helper(node, out);
  }
  if (Node.isBinaryExpression(node)) return emit_binary(node, out, want);
  if (Node.isConditionalExpression(node)) return emit_ternary(node, out, want);
  if (nodes.step_of(node)) return emit_step(node as PrefixUnaryExpression, out, true);
  if (Node.isPrefixUnaryExpression(node)) return emit_prefix(node, out);
  return emit_keyword(node, out);
}

function emit_keyword(node: Node, out: Emitter): Code {
  if (Node.isThisExpression(node)) {
    const owner = node.getFirstAncestor(Node.isClassDeclaration);
    return { ...fixed('self', type_of(node)), held: owner ? from_checker(owner.getType()) : MIXED };
  }
  if (node.isKind(SyntaxKind.SuperKeyword)) return fixed('super', type_of(node));
  if (Node.isDeleteExpression(node)) return emit_delete(node, out);
  if (Node.isAwaitExpression(node)) {
    const awaited = node.getExpression();
    const value = out.at(awaited, () => rewrite(nodes.unwrap(awaited), out));
    return make(`await ${at_level(value, Level.Atom)}`, type_of(node), {
      level: Level.Await,
      held: MIXED,
      form: 'call',
    });
  }
  if (Node.isTypeOfExpression(node)) {
    const value = out.value(node.getExpression());
    return pure_call('Js.type_of', nothing_of(value) === 'null' ? [value] : [value, text_code('undefined')], STRING);
  }
  if (Node.isVoidExpression(node)) out.discard(node.getExpression());
  else
    out.refuse(
      `GDScript has nothing like this ${node.getKindName()}.`,
      'See docs/code/typescript.md for what to write.',
    );
  return UNDEFINED_CODE;
}

function emit_name(node: Node, out: Emitter): Code {
  if (node.getText() === 'undefined') return UNDEFINED_CODE;
  const declaration = nodes.declaration_of(node);
  const name = static_name(declaration, out);
  if (name !== null) return emit_static(node, name, declaration!);
  if (standard_global(node) !== null) return emit_standard_value(node, out);
  if (Node.isPropertyAccessExpression(node)) {
    // A constant of one of the engine's classes or enums.
    const is_global = is_engine_declaration(declaration) && is_engine_global_path(node.getExpression());
    const is_constant = /^[A-Z][A-Z\d_]*$/.test(node.getName());
    return is_global
      ? make(`${emit_name(node.getExpression(), out).text}.${node.getName()}`, type_of(node), {
          form: is_constant ? 'fixed' : 'pure',
        })
      : emit_member(node, out);
  }
  if (nodes.is_local(declaration) && !is_engine_declaration(declaration)) return local_code(declaration, out);
  return fixed(node.getText() === 'GodotObject' ? 'Object' : node.getText(), type_of(node));
}

function is_engine_global_path(node: Node): boolean {
  if (Node.isPropertyAccessExpression(node))
    return Node.isEnumDeclaration(nodes.declaration_of(node)) && is_engine_global_path(node.getExpression());
  return Node.isIdentifier(node) && is_engine_declaration(nodes.declaration_of(node));
}

function emit_wrapper(node: Node & { getExpression(): Node }, out: Emitter, want?: GdType): Code {
  const type = type_of(node);
  const is_assertion = Node.isAsExpression(node) || Node.isTypeAssertion(node);
  const inner = out.value(
    node.getExpression(),
    is_assertion && !want?.element && type.family !== 'variant' ? type : want,
  );
  if (Node.isParenthesizedExpression(node))
    return inner.level >= Level.Atom
      ? inner
      : { ...inner, text: `(${inner.text})`, level: Level.Atom, inner, novelty: inner.novelty && 'fresh' };
  if (inner.novelty) return inner;
  if (out.unit.is_library) return { ...inner, type };
  if (!is_assertion) return { ...inner, type: { ...inner.type, nullish: type.nullish && inner.type.nullish } };
  if (inner.type.family === 'variant' && type.element && run_time_name(type) !== 'Variant') {
    // An array from the engine has no element type.
    return out.unit.is_pure || type.nullish ? retyped(inner, type, out) : typed_copy(inner, type, out);
  }
  // Pure code may have a float in a Variant, which Godot would truncate in an int.
  const is_unsure = inner.type.family === 'variant' && type.family === 'int' && out.unit.is_pure;
  const given =
    is_unsure || (inner.type.family === 'float' && type.family === 'int')
      ? {
          ...inner,
          type: {
            family: 'float' as const,
            name: 'float',
            is_plain: true,
            nullish: type.nullish && inner.type.nullish,
          },
        }
      : inner;
  const own =
    is_number(given.type) && type.family === 'int' ? convert(given, type, out) : convert_nullish(given, type, out);
  return { ...own, type: type.family === 'float' && own.type.family === 'int' ? { ...type, is_plain: true } : type };
}

function emit_binary(node: BinaryExpression, out: Emitter, want?: GdType): Code {
  const operator = nodes.operator_of(node);
  if (/^([^=!<>]*|<<|>>>?)=$/.test(operator)) return emit_assignment(node, out, true);
  if (/^(&&|\|\||\?\?)$/.test(operator)) return emit_choice(node, out, want);
  if (/^[=!]==?$/.test(operator)) return emit_equality(node, out);
  if (/^[<>]=?$/.test(operator)) return emit_order(node, out);
  if (operator === 'in') return emit_in(node, out);
  if (operator === 'instanceof') return emit_instanceof(node, out);
  if (operator === ',') {
    out.discard(node.getLeft());
    return out.value(node.getRight(), want);
  }
  const [left, right] = in_order(
    [node.getLeft(), node.getRight()].map((side) => operand(side, out)),
    out,
  );
  return emit_arithmetic(node, operator, left, right, out);
}

function emit_ternary(node: ConditionalExpression, out: Emitter, want?: GdType): Code {
  const own = type_of(node);
  const is_wanted =
    want !== undefined &&
    ((own.element && want.element && want.element.family !== 'variant') ||
      (own.family === 'record' && want.family === 'record'));
  const type = is_wanted ? { ...want, nullish: own.nullish } : own;
  const branch = (side: Node) => ({
    node: side,
    emit: () => out.value(side, own.family === 'variant' ? (want ?? own.array) : type),
  });
  return choose(
    emit_test(node.getCondition(), out),
    [branch(node.getWhenTrue()), branch(node.getWhenFalse())],
    type,
    out,
  );
}

function emit_prefix(node: PrefixUnaryExpression, out: Emitter): Code {
  const operator = node.getOperatorToken();
  if (operator === SyntaxKind.ExclamationToken) return negate(emit_test(node.getOperand(), out));
  if (operator === SyntaxKind.TildeToken) return emit_complement(node, out);
  if (nodes.is_negative_zero(node)) return pure_call('JsNumber.negated', [fixed('0.0', FLOAT)], type_of(node));
  const value = as_number(out.value(node.getOperand()), out);
  if (operator === SyntaxKind.PlusToken) return value;
  const form = value.form === 'fixed' ? 'fixed' : form_of(value);
  return make(`-${at_level(value, Level.Sign + 1)}`, type_of(node), { level: Level.Sign, held: value.held, form });
}

/** An expression whose value is not used. Godot refuses one that does nothing. */
export function discard(given: Node, out: Emitter): void {
  const node = nodes.unwrap(given);
  if (nodes.is_assignment(node)) return void emit_assignment(node, out, false);
  if (nodes.step_of(node)) return void emit_step(node as PrefixUnaryExpression, out, false);
  if (Node.isDeleteExpression(node)) return void emit_delete(node, out);
  if (Node.isVoidExpression(node)) return out.discard(node.getExpression());
  if (nodes.is_operation(node, ',')) return [node.getLeft(), node.getRight()].forEach((side) => out.discard(side));
  if (nodes.is_operation(node, '&&', '||', '??')) {
    const test =
      nodes.operator_of(node) === '&&'
        ? emit_test(node.getLeft(), out)
        : right_side_test(nodes.operator_of(node), out.value(node.getLeft()), out);
    return out.nest(`if ${test.text}:`, () => out.discard(node.getRight()));
  }
  if (Node.isConditionalExpression(node)) {
    out.nest(`if ${emit_test(node.getCondition(), out).text}:`, () => out.discard(node.getWhenTrue()));
    return out.nest('else:', () => out.discard(node.getWhenFalse()));
  }
  discard_chain(node, out, () => {
    const code = rewrite(node, out, VOID);
    if (code.form === 'call' && code.level >= Level.Await) out.line(code.text);
    else if (code.form === 'call' && out.unit.is_library) out.line(code.text);
    else if (!Node.isLiteralExpression(node) && code.text !== 'null') out.variable('_unused', MIXED, code.text);
  });
}
