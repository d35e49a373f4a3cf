// Small questions about syntax that the guard and the rewrites both ask.
import {
  Node,
  SyntaxKind,
  ts,
  type AccessorDeclaration,
  type ArrowFunction,
  type BinaryExpression,
  type ClassDeclaration,
  type ElementAccessExpression,
  type FunctionExpression,
  type Identifier,
  type NumericLiteral,
  type PropertyAccessExpression,
  type SourceFile,
  type Statement,
} from 'ts-morph';

let current_job: object = {};

/** Memoized answers serve only the job that they were worked out for: one source, in one state of the project. */
export function remember_for(job: object): void {
  current_job = job;
}

/** `revision` is for answers that can go out of date within a job. */
export function memoize<Subject extends Node, Result>(
  work: (node: Subject) => Result,
  revision: () => number = () => 0,
): (node: Subject) => Result {
  const known = new WeakMap<Node, { job: object; revision: number; result: Result }>();
  return (node) => {
    const entry = known.get(node);
    if (entry?.job === current_job && entry.revision === revision()) return entry.result;
    const result = work(node);
    known.set(node, { job: current_job, revision: revision(), result });
    return result;
  };
}

const FUNCTIONS = new Set([
  SyntaxKind.ArrowFunction,
  SyntaxKind.Constructor,
  SyntaxKind.FunctionDeclaration,
  SyntaxKind.FunctionExpression,
  SyntaxKind.GetAccessor,
  SyntaxKind.MethodDeclaration,
  SyntaxKind.SetAccessor,
]);

const WRAPPERS = [
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.TypeAssertionExpression,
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
  const is_shorthand = Node.isShorthandPropertyAssignment(parent) && parent.getNameNode() === node;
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
  if (step_of(parent) !== null || Node.isDeleteExpression(parent)) return true;
  if (Node.isBinaryExpression(parent)) return is_assignment(parent) && parent.getLeft() === outer;
  if (Node.isForOfStatement(parent) || Node.isForInStatement(parent)) return parent.getInitializer() === outer;
  // A part of a pattern that is assigned to, as in `[a, b] = [b, a]`.
  if (Node.isArrayLiteralExpression(parent)) return is_written(parent);
  const is_part =
    Node.isSpreadElement(parent) || Node.isSpreadAssignment(parent) || value_of_property(parent) === outer;
  return is_part && is_written(parent!.getParentOrThrow());
}

export function value_of_property(property: Node | undefined): Node | undefined {
  if (Node.isPropertyAssignment(property)) return property.getInitializerOrThrow();
  return Node.isShorthandPropertyAssignment(property) ? property.getNameNode() : undefined;
}

export function initializer_of(declaration: Node | undefined): Node | undefined {
  return Node.isInitializerExpressionGetable(declaration) ? declaration.getInitializer() : undefined;
}

export const has_annotation = (declaration: Node): boolean => !!(declaration.compilerNode as { type?: unknown }).type;

export function is_lambda(node: Node | undefined): node is ArrowFunction | FunctionExpression {
  return Node.isArrowFunction(node) || Node.isFunctionExpression(node);
}

export function is_loop(node: Node | undefined): node is Node & { getStatement(): Statement } {
  return Node.isIterationStatement(node);
}

export function is_accessor(node: Node | undefined): node is AccessorDeclaration {
  return Node.isGetAccessorDeclaration(node) || Node.isSetAccessorDeclaration(node);
}

export function is_access(node: Node | undefined): node is PropertyAccessExpression | ElementAccessExpression {
  return Node.isPropertyAccessExpression(node) || Node.isElementAccessExpression(node);
}

/** The last link of a chain that has a `?.` in it. */
export function ends_chain(node: Node): boolean {
  if (!ts.isOptionalChain(node.compilerNode) || Node.isNonNullExpression(node)) return false;
  const { parent } = node.compilerNode;
  return !ts.isOptionalChain(parent) || parent.expression !== node.compilerNode;
}

export const encloses = (outer: Node, inner: Node): boolean =>
  outer.getPos() <= inner.getPos() && inner.getEnd() <= outer.getEnd();

/** The test of an `if`, a loop or a ternary, or the operand of `!`. */
export function is_condition(node: Node): boolean {
  const parent = node.getParent();
  if (Node.isIfStatement(parent) || Node.isWhileStatement(parent) || Node.isDoStatement(parent)) {
    return parent.getExpression() === node;
  }
  if (Node.isConditionalExpression(parent) || Node.isForStatement(parent)) return parent.getCondition() === node;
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
  return node !== undefined && FUNCTIONS.has(node.getKind());
}

export type Named = Node & { getName(): string };

function is_variable(node: Node | undefined): node is Named {
  return (
    Node.isParameterDeclaration(node) ||
    Node.isVariableDeclaration(node) ||
    Node.isBindingElement(node) ||
    Node.isFunctionDeclaration(node)
  );
}

/** The variable or parameter whose pattern a name is part of, or the declaration itself. */
export function root_of(declaration: Node): Node {
  return Node.isBindingElement(declaration) ? root_of(declaration.getParent().getParentOrThrow()) : declaration;
}

/** A variable or a function at the top of a file or a namespace. */
export function is_module_member(declaration: Node | undefined): boolean {
  if (!is_variable(declaration)) return false;
  const root = root_of(declaration);
  const holder = (Node.isVariableDeclaration(root) ? root.getVariableStatement() : root)?.getParent();
  return Node.isSourceFile(holder) || Node.isModuleBlock(holder);
}

/** A parameter, or a variable or a function inside a block. */
export function is_local(declaration: Node | undefined): declaration is Named {
  return is_variable(declaration) && !is_module_member(declaration);
}

export function is_const(declaration: Node): boolean {
  return (ts.getCombinedNodeFlags(declaration.compilerNode) & ts.NodeFlags.Const) !== 0;
}

/** What a `function` declaration is, or a `const` with no stated type that is set to a lambda. */
export function function_of(declaration: Node | undefined): Node | undefined {
  if (Node.isFunctionDeclaration(declaration)) return declaration.getImplementation() ?? declaration;
  if (!Node.isVariableDeclaration(declaration) || !is_const(declaration) || has_annotation(declaration))
    return undefined;
  return is_lambda(declaration.getInitializer()) ? declaration.getInitializer() : undefined;
}

/** An identifier that stands for a value, as opposed to one that names a declaration or a member. */
export function is_reference(node: Node): node is Identifier {
  if (!Node.isIdentifier(node)) return false;
  const parent = node.getParentOrThrow();
  const { name, propertyName, label } = parent.compilerNode as {
    name?: unknown;
    propertyName?: unknown;
    label?: unknown;
  };
  return ![name, propertyName, label].includes(node.compilerNode) || Node.isShorthandPropertyAssignment(parent);
}

/** A file's variables and members where they are used, by name. */
const uses_in = memoize((file: SourceFile): Map<string, Node[]> => {
  const uses = new Map<string, Node[]>();
  for (const node of descendants(file)) {
    const is_use = is_reference(node) && !ts.isPartOfTypeNode(node.compilerNode) && !Node.isTypeQuery(node.getParent());
    const name = is_use ? node.compilerNode.text : Node.isPropertyAccessExpression(node) && node.getName();
    if (name && !uses.has(name)) uses.set(name, []);
    if (name) uses.get(name)!.push(node);
  }
  return uses;
});

/** The uses of a declaration in its own file. */
export const references_to = memoize((declaration: Named): Node[] => {
  const scope = root_of(declaration).getFirstAncestor(is_function) ?? declaration.getSourceFile();
  const uses = uses_in(declaration.getSourceFile()).get(declaration.getName()) ?? [];
  const [own, is_anywhere] = [declaration_of(declaration) ?? declaration, is_field(declaration)];
  return uses.filter((use) => (is_anywhere || encloses(scope, use)) && declaration_of(use) === own);
});

export function is_field(declaration: Node | undefined): boolean {
  return (
    Node.isPropertyDeclaration(declaration) ||
    (Node.isParameterDeclaration(declaration) && declaration.isParameterProperty())
  );
}

/** The receiver and method of a call such as `list.push(item)`. */
export function method_call(node: Node): { receiver: Node; name: string; declaration: Node | undefined } | null {
  const callee = Node.isCallExpression(node) ? node.getExpression() : undefined;
  if (!Node.isPropertyAccessExpression(callee)) return null;
  return { receiver: callee.getExpression(), name: callee.getName(), declaration: declaration_of(callee) };
}

/** For a call of one of the transpiler's helpers, its name, such as `gd.ops.add`. */
export function helper_name(node: Node | undefined): string | null {
  // A formatter may break the name over lines.
  const callee = Node.isCallExpression(node) ? node.getExpression().getText().replace(/\s/g, '') : '';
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
  const owner = Node.isParameterDeclaration(member) ? member.getParent().getParent() : member.getParent();
  if (!Node.isClassDeclaration(owner)) return [];
  const name = member.getName();
  if (name.startsWith('#')) return [];
  const is_static = Node.isStaticable(member) && member.isStatic();
  return ancestors_of(owner).flatMap((base) => {
    const symbol = is_static ? base.getSymbol()?.getExport(name) : base.getSymbol()?.getMember(name);
    const found = symbol?.getDeclarations() ?? [];
    return found.find((item) => Node.isBodyable(item) && item.hasBody()) ?? found[0] ?? [];
  });
}

/** ts-morph's own `getLiteralValue` reads 1e21 as 1. */
export const number_of = (literal: NumericLiteral): number => Number(literal.compilerNode.text);

export function is_negative_zero(node: Node): boolean {
  if (!Node.isPrefixUnaryExpression(node) || node.getOperatorToken() !== SyntaxKind.MinusToken) return false;
  const operand = node.getOperand();
  return Node.isNumericLiteral(operand) && number_of(operand) === 0;
}

/** The classes and enums inside functions. They become the script's own, as those at its top do. */
export const local_types = memoize((file: SourceFile): Named[] =>
  descendants(file).filter((node): node is Named => is_local_type(node)),
);

export function is_local_type(node: Node): boolean {
  if (!Node.isClassDeclaration(node) && !Node.isEnumDeclaration(node)) return false;
  return !Node.isSourceFile(node.getParent()) && !Node.isModuleBlock(node.getParent());
}
