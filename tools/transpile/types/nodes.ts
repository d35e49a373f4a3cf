// Small questions about syntax that the guard and the rewrites both ask.
import { Node, SyntaxKind, type BinaryExpression, type ClassDeclaration, type Identifier } from 'ts-morph';

let current_job: object = {};

/** Memoized answers serve only the job that they were worked out for: one source, in one state of the project. */
export function remember_for(job: object): void {
  current_job = job;
}

export function memoize<Subject extends Node, Result>(work: (node: Subject) => Result): (node: Subject) => Result {
  const known = new WeakMap<Node, { job: object; result: Result }>();
  return (node) => {
    const entry = known.get(node);
    if (entry?.job === current_job) return entry.result;
    const result = work(node);
    known.set(node, { job: current_job, result });
    return result;
  };
}

const WRAPPERS = [
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
] as const;

/** Brackets and type assertions, which do nothing at run time. */
export function is_wrapper(node: Node | undefined): node is Node & { getExpression(): Node } {
  return WRAPPERS.some((kind) => node?.isKind(kind));
}

export function unwrap(node: Node): Node {
  return is_wrapper(node) ? unwrap(node.getExpression()) : node;
}

/** The outermost wrapper round a node, or the node. */
export function wrapped(node: Node): Node {
  const parent = node.getParent();
  return is_wrapper(parent) && parent.getExpression() === node ? wrapped(parent) : node;
}

/** Like `getDescendants`, without the tokens, which are slow to wrap. */
export const descendants = memoize((node: Node): Node[] => node.forEachDescendantAsArray());

export const declaration_of = memoize((node: Node): Node | undefined => {
  const parent = node.getParent();
  const is_shorthand = Node.isShorthandPropertyAssignment(parent);
  const found = is_shorthand ? parent.getValueSymbol() : node.getSymbol();
  const symbol = found?.isAlias() ? found.getAliasedSymbol() : found;
  return symbol?.getValueDeclaration() ?? symbol?.getDeclarations()[0];
});

export function operator_of(node: BinaryExpression): string {
  return node.getOperatorToken().getText();
}

export function is_operation(node: Node | undefined, ...operators: string[]): node is BinaryExpression {
  return Node.isBinaryExpression(node) && operators.includes(operator_of(node));
}

export function is_assignment(node: Node | undefined): node is BinaryExpression {
  if (!Node.isBinaryExpression(node)) return false;
  const kind = node.compilerNode.operatorToken.kind;
  return kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
}

/** `+=` or `-=` for a `++` or `--`, and null for anything else. */
export function step_of(node: Node | undefined): string | null {
  if (!Node.isPrefixUnaryExpression(node) && !Node.isPostfixUnaryExpression(node)) return null;
  if (node.getOperatorToken() === SyntaxKind.PlusPlusToken) return '+=';
  return node.getOperatorToken() === SyntaxKind.MinusMinusToken ? '-=' : null;
}

export function is_written(node: Node): boolean {
  const outer = wrapped(node);
  const parent = outer.getParent();
  return step_of(parent) !== null || (is_assignment(parent) && parent.getLeft() === outer);
}

/** The test of an `if`, a `while` or a ternary, or the operand of `!`. */
export function is_condition(node: Node): boolean {
  const parent = node.getParent();
  if (Node.isIfStatement(parent) || Node.isWhileStatement(parent)) return parent.getExpression() === node;
  if (Node.isConditionalExpression(parent)) return parent.getCondition() === node;
  return Node.isPrefixUnaryExpression(parent) && parent.getOperatorToken() === SyntaxKind.ExclamationToken;
}

/** Whether only a value's truth is used: it is a condition, or a side of an `&&` or `||` that is one. */
export function is_tested(node: Node): boolean {
  const outer = wrapped(node);
  const parent = outer.getParent();
  return is_condition(outer) || (is_operation(parent, '&&', '||') && is_tested(parent));
}

export function is_callee(node: Node): boolean {
  const parent = node.getParent();
  return Node.isCallExpression(parent) && parent.getExpression() === node;
}

export function is_function(node: Node | undefined): boolean {
  return Node.isArrowFunction(node) || Node.isFunctionLikeDeclaration(node) || Node.isFunctionExpression(node);
}

/** A parameter, or a variable inside a function. */
export function is_local(declaration: Node | undefined): declaration is Node & { getName(): string } {
  if (!Node.isParameterDeclaration(declaration) && !Node.isVariableDeclaration(declaration)) return false;
  return declaration.getFirstAncestor(is_function) !== undefined;
}

/** An identifier that stands for a value, as opposed to one that names a declaration or a member. */
export function is_reference(node: Node): node is Identifier {
  if (!Node.isIdentifier(node)) return false;
  const parent = node.getParentOrThrow();
  const named = (parent.compilerNode as { name?: unknown }).name;
  return named !== node.compilerNode || Node.isShorthandPropertyAssignment(parent);
}

export function references_to(local: Node & { getName(): string }): Node[] {
  const name = local.getName();
  return descendants(local.getFirstAncestorOrThrow(is_function)).filter(
    (node) =>
      Node.isIdentifier(node) &&
      node.compilerNode.text === name &&
      is_reference(node) &&
      declaration_of(node) === local,
  );
}

/** The receiver and method of a call such as `list.append(item)`. */
export function method_call(node: Node): { receiver: Node; name: string; declaration: Node | undefined } | null {
  const callee = Node.isCallExpression(node) ? node.getExpression() : undefined;
  if (!Node.isPropertyAccessExpression(callee)) return null;
  return { receiver: callee.getExpression(), name: callee.getName(), declaration: declaration_of(callee) };
}

/** For a call of one of the transpiler's helpers, its name, such as `gd.ops.add`. */
export function helper_name(node: Node | undefined): string | null {
  const callee = Node.isCallExpression(node) ? node.getExpression().getText() : '';
  return /^gd(\.\w+)+$/.test(callee) ? callee : null;
}

/** The classes above one, nearest first, the engine's included. */
export const ancestors_of = memoize((declaration: ClassDeclaration): ClassDeclaration[] => {
  const found: ClassDeclaration[] = [];
  for (let current = declaration; ;) {
    const clause = current.getExtends();
    const base = clause && declaration_of(clause.getExpression());
    if (!Node.isClassDeclaration(base) || found.includes(base)) return found;
    found.push(base);
    current = base;
  }
});

/** The members of the same name that a class member overrides, nearest first. */
export function overridden_by(member: Node & { getName(): string }): Node[] {
  const owner = member.getParent();
  if (!Node.isClassDeclaration(owner)) return [];
  const name = member.getName();
  return ancestors_of(owner).flatMap((base) => base.getSymbol()?.getMember(name)?.getDeclarations()[0] ?? []);
}
