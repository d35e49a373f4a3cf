// Questions for the type checker.
import { ts } from 'ts-morph';
import { unwrap } from './syntax.ts';

export const parts_of = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

/** `int` and `float` are intersections of `number` and a mark. */
export function is_all(type: ts.Type, flags: ts.TypeFlags): boolean {
  return parts_of(type).every((part) => (part.isIntersection() ? part.types : [part]).some((one) => one.flags & flags));
}

export const is_open = (type: ts.Type): boolean => is_all(type, ts.TypeFlags.Any | ts.TypeFlags.Unknown);

export const has_null = (type: ts.Type): boolean => parts_of(type).some((part) => part.flags & ts.TypeFlags.Null);

export const is_ambient = (node: ts.Node | undefined): boolean => node?.getSourceFile().isDeclarationFile ?? false;

export class Types {
  constructor(readonly checker: ts.TypeChecker) {}

  /** Without null and undefined. */
  of(node: ts.Node): ts.Type {
    const type = this.checker.getTypeAtLocation(node);
    const bound = this.checker.getBaseConstraintOfType(type) ?? type;
    return is_open(bound) ? bound : this.checker.getNonNullableType(bound);
  }

  /** The type that its place asks for. */
  wanted_of(node: ts.Node): ts.Type | undefined {
    return this.checker.getContextualType(node as ts.Expression);
  }

  item_of(list: ts.Node): ts.Type {
    return this.of(list).getNumberIndexType() ?? this.checker.getAnyType();
  }

  is_array(node: ts.Node): boolean {
    return parts_of(this.of(node)).every((part) => this.checker.isArrayType(part) || this.checker.isTupleType(part));
  }

  is_text(node: ts.Node): boolean {
    return is_all(this.of(node), ts.TypeFlags.StringLike);
  }

  is_number(node: ts.Node): boolean {
    return is_all(this.of(node), ts.TypeFlags.NumberLike);
  }

  /** Whether a value is plainly a float in Godot. The checker calls the result of any arithmetic a `number`. */
  is_float(value: ts.Node): boolean {
    const node = unwrap(value);
    if (ts.isNumericLiteral(node)) return node.getText().includes('.');
    if (ts.isPrefixUnaryExpression(node)) return this.is_number(node) && this.is_float(node.operand);
    if (ts.isConditionalExpression(node)) return this.is_float(node.whenTrue) && this.is_float(node.whenFalse);
    if (ts.isBinaryExpression(node)) {
      const operator = node.operatorToken.getText();
      return operator === '/' || (/^[-+*%]$/.test(operator) && (this.is_float(node.left) || this.is_float(node.right)));
    }
    const first = this.first_value(node);
    return first ? this.is_float(first) : this.of(node).getProperty('__float') !== undefined;
  }

  /** What a variable with no annotation starts as. */
  first_value(node: ts.Node): ts.Node | undefined {
    const variable = ts.isIdentifier(node) ? this.checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
    if (!variable || !ts.isVariableDeclaration(variable) || variable.type || variable.end > node.pos) return undefined;
    return variable.initializer;
  }

  /** Whether `node` names this global of Godot's as a value, and not something of the program's own. */
  is_global(node: ts.Node, name: string): boolean {
    if (!ts.isIdentifier(node) || node.text !== name) return false;
    const { parent } = node;
    if (ts.isTypeReferenceNode(parent) || ts.isTypeQueryNode(parent) || ts.isQualifiedName(parent)) return false;
    if (ts.isPropertyAccessExpression(parent) && parent.name === node) return false;
    const symbol = ts.isShorthandPropertyAssignment(parent)
      ? this.checker.getShorthandAssignmentValueSymbol(parent)
      : this.checker.getSymbolAtLocation(node);
    const found = symbol?.valueDeclaration;
    if (found === undefined || !is_ambient(found)) return false;
    return ts.isFunctionDeclaration(found) || ts.isVariableDeclaration(found) || ts.isClassDeclaration(found);
  }

  is_call_of(node: ts.Node, name: string): node is ts.CallExpression {
    return ts.isCallExpression(node) && this.is_global(node.expression, name);
  }

  /** What the program itself calls `name` at this place. */
  local(name: string, place: ts.Node): ts.Symbol | undefined {
    const meaning = ts.SymbolFlags.Value | ts.SymbolFlags.Type | ts.SymbolFlags.Alias;
    return this.checker.resolveName(name, place, meaning, true);
  }
}
