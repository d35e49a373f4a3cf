import { Node, type IfStatement, type ThrowStatement, type VariableDeclaration } from 'ts-morph';
import { is_erased } from '../script_class.ts';
import { signature_of, standard_call } from '../types/calls.ts';
import { is_boxed, is_boxed_early, is_hoisted, is_lifted } from '../types/captures.ts';
import { declared_type } from '../types/declared.ts';
import { zero_of } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import { is_ambient } from '../engine.ts';
import { text_code } from './code.ts';
import { store, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { emit_lambda, emit_lifted, emit_return } from './functions.ts';
import { emit_jump, emit_once, labelled } from './jumps.ts';
import { emit_test } from './logic.ts';
import { emit_do, emit_for, emit_for_in, emit_for_of, emit_while } from './loops.ts';
import { assign_pattern, is_pattern } from './patterns.ts';
import { emit_returned_search } from './standard/searches.ts';
import { emit_switch } from './switches.ts';
import { as_text, concatenate } from './text.ts';
import { declare, declare_box, is_typed_variable } from './variables.ts';

/** The locals that a statement adds to its block. */
function declared_by(statement: Node): nodes.Named[] {
  if (Node.isFunctionDeclaration(statement)) return statement.hasBody() ? [statement as nodes.Named] : [];
  const list = Node.isVariableStatement(statement) ? statement.getDeclarationList() : statement;
  if (!Node.isVariableDeclarationList(list)) return [];
  const is_own = (local: nodes.Named): boolean =>
    nodes.root_of(local).getParent() === list && /^[^[{]/.test(local.getName());
  return nodes.descendants(list).filter(nodes.is_local).filter(is_own);
}

export function emit_statements(statements: Node[], out: Emitter): void {
  const locals = statements.flatMap(declared_by).filter(nodes.is_local);
  for (const local of locals.filter(is_boxed_early))
    out.at(statements[0], () => declare_box(local, zero_of(declared_type(local)), out));
  for (const local of locals.filter(is_hoisted)) out.at(local, () => emit_local_function(local, out));
  for (const statement of statements) {
    const { lines } = out.capture(() => out.at(statement, () => emit_statement(statement, out)));
    const excuses = excused_warnings(statement)
      .map((warning) => `@warning_ignore("${warning}") `)
      .join('');
    out.append(
      lines
        .map((line) =>
          excuses && !/^(elif |else:)/.test(line.text) ? [{ text: excuses.trim(), source: line.source }, line] : line,
        )
        .flat(),
    );
  }
}

function emit_statement(node: Node, out: Emitter): void {
  if (Node.isExpressionStatement(node)) return out.discard(node.getExpression());
  if (Node.isVariableStatement(node) || Node.isVariableDeclarationList(node)) {
    return node.getDeclarations().forEach((variable) => out.at(variable, () => emit_variable(variable, out)));
  }
  if (Node.isReturnStatement(node)) {
    const value = node.getExpression();
    if (!value || out.frame.result.family === 'void' || !emit_returned_search(value, out)) emit_return(value, out);
    return;
  }
  if (Node.isIfStatement(node)) return emit_if(node, 'if', out);
  if (Node.isBlock(node)) return out.statements(node.getStatements());
  if (Node.isForOfStatement(node)) return emit_for_of(node, out);
  if (Node.isForInStatement(node)) return emit_for_in(node, out);
  if (Node.isForStatement(node)) return emit_for(node, out);
  if (Node.isWhileStatement(node)) return emit_while(node, out);
  if (Node.isDoStatement(node)) return emit_do(node, out);
  if (Node.isSwitchStatement(node)) return emit_switch(node, out);
  if (Node.isBreakStatement(node) || Node.isContinueStatement(node)) return emit_jump(node, out);
  if (Node.isThrowStatement(node)) return emit_throw(node, out);
  if (Node.isLabeledStatement(node)) {
    const inner = labelled(node);
    return nodes.is_loop(inner) || Node.isSwitchStatement(inner)
      ? out.statements([inner])
      : emit_once(inner, out, () => out.statements([inner]));
  }
  if (Node.isFunctionDeclaration(node)) {
    if (node.hasBody() && !is_hoisted(node as nodes.Named)) emit_local_function(node as nodes.Named, out);
  } else if (!is_erased(node.compilerNode) && !nodes.is_local_type(node)) {
    out.refuse(`GDScript cannot have this ${node.getKindName()} inside a function.`, 'Move it to the top of the file.');
  }
}

function emit_local_function(local: nodes.Named, out: Emitter): void {
  if (is_lifted(local)) emit_lifted(local, out);
  else if (is_boxed(local)) declare(local, emit_lambda(nodes.function_of(local)!, out), out);
  else emit_lambda(nodes.function_of(local)!, out, {}, out.names.of(local));
}

function emit_variable(variable: VariableDeclaration, out: Emitter): void {
  const value = variable.getInitializer();
  if (is_pattern(variable.getNameNode())) assign_pattern(variable, value!, out);
  else if (nodes.function_of(variable) && nodes.is_local(variable)) emit_local_function(variable, out);
  else declare(variable, value ? store(value, declared_type(variable), out, is_typed_variable(variable)) : null, out);
}

function emit_if(node: IfStatement, keyword: string, out: Emitter): void {
  const { lines, result: test } = out.capture(() => emit_test(node.getExpression(), out));
  const write = (word: string): void => {
    out.append(lines);
    out.nest(`${word} ${test.text}:`, () => out.statements([node.getThenStatement()]));
    const other = node.getElseStatement();
    if (Node.isIfStatement(other)) out.at(other, () => emit_if(other, 'elif', out));
    else if (other) out.at(other, () => out.nest('else:', () => out.statements([other])));
  };
  if (keyword === 'elif' && lines.length > 0) out.nest('else:', () => write('if'));
  else write(keyword);
}

/** Godot has no exceptions: an error is reported, and the function ends. */
function emit_throw(node: ThrowStatement, out: Emitter): void {
  const error = standard_call(nodes.unwrap(node.getExpression())) ?? engine_error(nodes.unwrap(node.getExpression()));
  const kind = error && /^(?:new )?(\w*Error)$/.exec(error.name)?.[1];
  const [value] = kind ? error.values : [node.getExpression()];
  const message = value ? as_text(out.value(value), out) : text_code('');
  out.line(
    `push_error(${without_brackets(kind ? concatenate(text_code(`${kind}: `), message) : message).text.replace(/^("\w*Error: )" \+ "/, '$1')})`,
  );
  emit_return(undefined, out);
}

/** In engine code, `Error` is Godot's enum too. */
function engine_error(node: Node): { name: string; values: Node[] } | null {
  return Node.isNewExpression(node) && node.getExpression().getText() === 'Error'
    ? { name: 'Error', values: node.getArguments() }
    : null;
}

/** Warnings that Godot would give for a statement that does what its TypeScript says. */
function excused_warnings(statement: Node): string[] {
  const own = nodes
    .descendants(statement)
    .filter((node) => Node.isAwaitExpression(node) || Node.isCallExpression(node))
    .filter((node) => node.getFirstAncestor(Node.isStatement) === statement);
  return Object.keys(WARNING_CAUSES).filter((warning) => own.some(WARNING_CAUSES[warning]));
}

/** Godot warns of awaiting a method that never waits, even when an override of it does. */
function awaits_plain_method(node: Node): boolean {
  const callee = Node.isAwaitExpression(node) ? signature_of(nodes.unwrap(node.getExpression())) : undefined;
  return nodes.is_function(callee) && !is_ambient(callee) && !nodes.descendants(callee!).some(Node.isAwaitExpression);
}

function divides_int_vector(node: Node): boolean {
  const [dividend] = Node.isCallExpression(node) && nodes.helper_name(node) === 'gd.ops.div' ? node.getArguments() : [];
  return dividend !== undefined && /^Vector\di$/.test(type_of(dividend).name);
}

const WARNING_CAUSES: Record<string, (node: Node) => boolean> = {
  redundant_await: awaits_plain_method,
  integer_division: divides_int_vector,
};
