import { Node, SyntaxKind } from 'ts-morph';
import { is_engine_declaration, REGISTRY } from '../engine.ts';
import { is_variant } from './gd_type.ts';
import { declared_type, is_choice, type_of, value_of_property } from './infer.ts';
import { declaration_of, is_local, memoize, operator_of, unwrap } from './nodes.ts';

const SHARED_TYPES = /^(Array|Dictionary|Callable|Signal|Packed\w+)$/;
const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
};

/** A `static readonly` in capitals, or a constant in a namespace. */
export function is_named_constant(declaration: Node | undefined): boolean {
  if (Node.isVariableDeclaration(declaration)) return !is_local(declaration);
  if (!Node.isPropertyDeclaration(declaration)) return false;
  return declaration.isStatic() && declaration.isReadonly() && /^[A-Z][A-Z\d_]*$/.test(declaration.getName());
}

const in_progress = new Set<Node>();

/** Whether a declaration can be a GDScript `const`, which is faster than a `static var` and fit for `match`. */
export const becomes_const: (declaration: Node) => boolean = memoize((declaration) => {
  if (!is_named_constant(declaration) || in_progress.has(declaration)) return false;
  const initializer = Node.isInitializerExpressionGetable(declaration) ? declaration.getInitializer() : undefined;
  if (!initializer) return false;
  // Godot would judge the code that uses it by its value, even behind a test for null.
  if (is_variant(declared_type(declaration))) return false;
  in_progress.add(declaration);
  const result = is_foldable(initializer, true);
  in_progress.delete(declaration);
  return result;
});

/** An array inside a table needs a cast to get its element type, and Godot does not fold that cast. */
export function is_foldable(expression: Node, is_outermost: boolean = false): boolean {
  const node = unwrap(expression);
  const all = (parts: Node[]): boolean => parts.every((part) => is_foldable(part));
  if (Node.isArrayLiteralExpression(node)) return is_outermost && all(node.getElements());
  if (Node.isObjectLiteralExpression(node)) return all(node.getProperties().map(value_of_property));
  if (Node.isBinaryExpression(node)) {
    const sides = [node.getLeft(), node.getRight()];
    // These are rewritten as calls, which Godot does not fold.
    const has_text = sides.some((side) => type_of(side).family === 'string');
    const joins_texts = operator_of(node) === '+' && sides.every((side) => type_of(side).family === 'string');
    return (!has_text || joins_texts) && !is_choice(node) && all(sides);
  }
  if (Node.isPrefixUnaryExpression(node)) return is_foldable(node.getOperand());
  if (Node.isCallExpression(node)) {
    const name = node.getExpression().getText();
    return (
      (name === 'preload' || (REGISTRY.isConstructor(name) && !SHARED_TYPES.test(name))) && all(node.getArguments())
    );
  }
  if (!Node.isIdentifier(node) && !Node.isPropertyAccessExpression(node)) {
    return Node.isLiteralExpression(node) || ['true', 'false', 'null'].includes(node.getText());
  }
  const declaration = declaration_of(node);
  if (Node.isEnumMember(declaration)) return true;
  if (is_engine_declaration(declaration)) return /^(\w+\.)?[A-Z][A-Z\d_]*$/.test(node.getText());
  return declaration !== undefined && becomes_const(declaration);
}

/** The value of an int that is fixed at build time. */
export function constant_int(expression: Node, depth: number = 0): number | undefined {
  const node = unwrap(expression);
  if (depth > 16 || type_of(node).family !== 'int') return undefined;
  if (Node.isNumericLiteral(node)) return node.getLiteralValue();
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.MinusToken) {
    const operand = constant_int(node.getOperand(), depth + 1);
    return operand && -operand;
  }
  if (Node.isBinaryExpression(node)) {
    const [left, right] = [node.getLeft(), node.getRight()].map((side) => constant_int(side, depth + 1));
    return left === undefined || right === undefined ? undefined : ARITHMETIC[operator_of(node)]?.(left, right);
  }
  const declaration = declaration_of(node);
  const is_fixed = Node.isVariableDeclaration(declaration)
    ? declaration.getVariableStatement()?.getDeclarationKind() === 'const'
    : Node.isPropertyDeclaration(declaration) && declaration.isReadonly() && declaration.isStatic();
  const value = is_fixed && Node.isInitializerExpressionGetable(declaration) ? declaration.getInitializer() : undefined;
  return value && constant_int(value, depth + 1);
}
