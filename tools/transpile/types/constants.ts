import { Node, SyntaxKind } from 'ts-morph';
import { is_engine_declaration, is_twin, REGISTRY } from '../engine.ts';
import { standard_global } from './calls.ts';
import { declared_type } from './declared.ts';
import { is_container, is_number, is_variant } from './gd_type.ts';
import { is_choice, type_of } from './infer.ts';
import * as nodes from './nodes.ts';

const SHARED_TYPES = /^(Array|Dictionary|Callable|Signal|Packed\w+)$/;
const ARITHMETIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
};
const BITS: Record<string, (left: number, right: number) => number> = {
  '&': (left, right) => left & right,
  '|': (left, right) => left | right,
  '^': (left, right) => left ^ right,
  '<<': (left, right) => left << right,
  '>>': (left, right) => left >> right,
  '>>>': (left, right) => left >>> right,
};

/** A `static readonly` in capitals, or a `const` at the top of a file that is not an array or a record. */
function is_named_constant(declaration: Node): boolean {
  if (Node.isVariableDeclaration(declaration)) {
    const is_top = nodes.is_module_member(declaration) && Node.isIdentifier(declaration.getNameNode());
    return is_top && nodes.is_const(declaration) && !is_container(declared_type(declaration));
  }
  if (!Node.isPropertyDeclaration(declaration)) return false;
  return declaration.isStatic() && declaration.isReadonly() && /^[A-Z][A-Z\d_]*$/.test(declaration.getName());
}

const in_progress = new Set<Node>();

/** Whether a declaration can be a GDScript `const`, which is faster than a `static var` and fit for `match`. */
export const becomes_const: (declaration: Node) => boolean = nodes.memoize((declaration) => {
  if (in_progress.has(declaration) || !is_named_constant(declaration)) return false;
  const initializer = nodes.initializer_of(declaration);
  // Godot would judge the code that uses a Variant by its value, even behind a test for null.
  if (!initializer || is_variant(declared_type(declaration))) return false;
  if (declared_type(declaration).family === 'int' && type_of(initializer).family !== 'int') return false;
  in_progress.add(declaration);
  const result = is_foldable(initializer, true);
  in_progress.delete(declaration);
  return result;
});

/** An array inside a table needs a cast to get its element type, and Godot does not fold that cast. */
export function is_foldable(expression: Node, is_outermost: boolean = false): boolean {
  const node = nodes.unwrap(expression);
  const all = (parts: (Node | undefined)[]): boolean => parts.every((part) => part !== undefined && is_foldable(part));
  if (Node.isArrayLiteralExpression(node)) return is_outermost && all(node.getElements());
  if (Node.isObjectLiteralExpression(node)) return all(node.getProperties().map(nodes.value_of_property));
  if (Node.isBinaryExpression(node)) {
    const [operator, sides] = [nodes.operator_of(node), [node.getLeft(), node.getRight()]];
    if (!all(sides)) return false;
    // The others are rewritten as calls, which Godot does not fold.
    if (operator in BITS)
      return (
        constant_int(node) !== undefined || sides.some((side) => is_engine_declaration(nodes.declaration_of(side)))
      );
    if (operator === '+' && sides.every((side) => type_of(side).family === 'string')) return true;
    if (operator === '&&' || operator === '||') return !is_choice(node);
    return /^([-+*/%]|[<>]=?|[=!]==)$/.test(operator) && sides.every((side) => is_number(type_of(side)));
  }
  if (nodes.is_negative_zero(node)) return false;
  if (Node.isPrefixUnaryExpression(node))
    return (
      ['int', 'float', 'bool'].includes(type_of(node.getOperand()).family) &&
      node.getOperatorToken() ===
        (type_of(node.getOperand()).family === 'bool' ? SyntaxKind.ExclamationToken : SyntaxKind.MinusToken) &&
      is_foldable(node.getOperand())
    );
  if (Node.isCallExpression(node)) {
    const name = node.getExpression().getText();
    const is_engine = is_engine_declaration(nodes.declaration_of(node.getExpression()));
    return (
      is_engine &&
      (name === 'preload' || (REGISTRY.isConstructor(name) && !SHARED_TYPES.test(name))) &&
      all(node.getArguments())
    );
  }
  if (!Node.isIdentifier(node) && !Node.isPropertyAccessExpression(node)) {
    return Node.isLiteralExpression(node) || ['true', 'false', 'null'].includes(node.getText());
  }
  const declaration = nodes.declaration_of(node);
  if (Node.isEnumMember(declaration) || (standard_global(node) !== null && is_number(type_of(node)))) return true;
  if (is_engine_declaration(declaration) || is_twin(declaration))
    return /^(\w+\.)?[A-Z][A-Z\d_]*$/.test(node.getText());
  return declaration !== undefined && becomes_const(declaration);
}

/** The value of an int that is fixed at build time. */
export function constant_int(expression: Node, depth: number = 0): number | undefined {
  const node = nodes.unwrap(expression);
  if (depth > 16 || nodes.is_negative_zero(node)) return undefined;
  if (Node.isNumericLiteral(node)) return type_of(node).family === 'int' ? nodes.number_of(node) : undefined;
  if (Node.isPrefixUnaryExpression(node) && node.getOperatorToken() === SyntaxKind.MinusToken) {
    const operand = constant_int(node.getOperand(), depth + 1);
    return operand && -operand;
  }
  if (Node.isBinaryExpression(node)) {
    const work = ARITHMETIC[nodes.operator_of(node)] ?? BITS[nodes.operator_of(node)];
    if (work === undefined) return undefined;
    const [left, right] = [node.getLeft(), node.getRight()].map((side) => constant_int(side, depth + 1));
    const result = left === undefined || right === undefined ? undefined : work(left, right);
    return Number.isSafeInteger(result) ? result : undefined;
  }
  const declaration =
    Node.isIdentifier(node) || Node.isPropertyAccessExpression(node) ? nodes.declaration_of(node) : undefined;
  const is_fixed = Node.isVariableDeclaration(declaration)
    ? nodes.is_const(declaration)
    : Node.isPropertyDeclaration(declaration) && declaration.isReadonly() && declaration.isStatic();
  const value = is_fixed && type_of(node).family === 'int' ? nodes.initializer_of(declaration) : undefined;
  return value && constant_int(value, depth + 1);
}
