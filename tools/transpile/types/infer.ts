// The GDScript type of each expression and declaration. The checker supplies most of it; whether a number is an int
// also follows from how literals are spelled and from the operators.
import { Node, SyntaxKind, type BinaryExpression, type CallExpression, type Type } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { array_of, FLOAT, from_checker, INT, is_number, join, VARIANT, VOID, type GdType } from './gd_type.ts';
import {
  declaration_of,
  descendants,
  is_function,
  is_local,
  is_operation,
  is_wrapper,
  memoize,
  method_call,
  operator_of,
  unwrap,
} from './nodes.ts';

const SAME_ELEMENTS = new Set(['duplicate', 'duplicate_deep', 'filter', 'slice']);
const ONE_ELEMENT = new Set(['back', 'front', 'get', 'max', 'min', 'pick_random', 'pop_at', 'pop_back', 'pop_front']);
const BIT_OPERATORS = new Set(['&', '|', '^', '<<', '>>', '>>>']);

const in_progress = new Set<Node>();

/** Keeps a value that is defined by itself, which the checker reports, from looping for ever. */
function without_cycles(work: (node: Node) => GdType): (node: Node) => GdType {
  return memoize((node) => {
    if (in_progress.has(node)) return VARIANT;
    in_progress.add(node);
    try {
      return work(node);
    } finally {
      in_progress.delete(node);
    }
  });
}

const holds_numbers = (type: GdType): boolean => is_number(type) || (!!type.element && holds_numbers(type.element));

export function is_float_literal(text: string): boolean {
  return !/^0x/i.test(text) && /[.e]/i.test(text);
}

/** What an expression holds at run time. */
export const type_of: (node: Node) => GdType = without_cycles((node) => {
  if (Node.isNumericLiteral(node)) return is_float_literal(node.getText()) ? FLOAT : INT;
  if (Node.isParenthesizedExpression(node)) return type_of(node.getExpression());
  if (hides_zero(node)) return VARIANT;
  if (Node.isArrayLiteralExpression(node) && node.getElements().some(hides_zero)) return array_of(VARIANT);
  const checked = from_checker(node.getType());
  if (!holds_numbers(checked) || checked.name.includes('.')) return checked;
  const traced = trace_numbers(node);
  return traced && holds_numbers(traced) ? { ...traced, is_nullable: checked.is_nullable } : checked;
});

/** `count && 'some'` can be 0. The marks on `int` and `float` make the checker take it for a string. */
export function hides_zero(node: Node): boolean {
  if (Node.isParenthesizedExpression(node)) return hides_zero(node.getExpression());
  if (Node.isConditionalExpression(node)) return hides_zero(node.getWhenTrue()) || hides_zero(node.getWhenFalse());
  if (is_operation(node, '&&', '||')) {
    const [left, right] = [node.getLeft(), node.getRight()];
    if (hides_zero(right)) return true;
    const may_be_zero = is_number(type_of(left)) || (type_of(left).family === 'variant' && !left.getType().isAny());
    return operator_of(node) === '&&' && may_be_zero && !is_number(type_of(right));
  }
  const local = Node.isIdentifier(node) ? declaration_of(node) : undefined;
  if (!Node.isVariableDeclaration(local) || local.getEnd() > node.getStart()) return false;
  return takes_hidden_zero(local);
}

function takes_hidden_zero(declaration: Node): boolean {
  if (!Node.isVariableDeclaration(declaration) || declaration.getTypeNode() || !is_local(declaration)) return false;
  const value = declaration.getInitializer();
  return value !== undefined && hides_zero(value);
}

function trace_numbers(node: Node): GdType | undefined {
  if (is_wrapper(node)) return type_of(node.getExpression());
  if (Node.isBinaryExpression(node)) return operation_type(node);
  if (Node.isConditionalExpression(node)) return join([type_of(node.getWhenTrue()), type_of(node.getWhenFalse())]);
  if (Node.isPrefixUnaryExpression(node) || Node.isPostfixUnaryExpression(node)) {
    return type_of(node.getOperand()).family === 'int' ? INT : FLOAT;
  }
  if (Node.isArrayLiteralExpression(node)) return array_of(join(node.getElements().map(type_of)));
  if (Node.isElementAccessExpression(node)) return type_of(node.getExpression()).element;
  if (Node.isCallExpression(node)) return call_type(node);
  const declaration = declaration_of(node);
  if (declaration === undefined || is_engine_declaration(declaration)) return undefined;
  // A field of a union of records has a declaration in each, and only the checker has seen them all.
  const is_annotated_field = Node.isPropertySignature(declaration);
  return is_annotated_field
    ? join([declared_type(declaration), from_checker(node.getType())])
    : declared_type(declaration);
}

/** An `&&` or `||` whose value is one of its sides, and need not be a boolean. */
export function is_choice(node: Node | undefined): boolean {
  if (!is_operation(node, '&&', '||')) return false;
  const is_boolean = (side: Node): boolean => type_of(side).family === 'bool' && !type_of(side).is_nullable;
  return !is_boolean(node.getLeft()) || !is_boolean(node.getRight());
}

function operation_type(node: BinaryExpression): GdType {
  const operator = operator_of(node);
  if (operator === '&&' || operator === '||') {
    const sides = [node.getLeft(), node.getRight()].map(type_of).filter(holds_numbers);
    // An array is never falsy, so only `||` can give the one on its left.
    return join(operator === '&&' && sides.length > 1 && sides[0].element ? sides.slice(1) : sides);
  }
  if (BIT_OPERATORS.has(operator)) return INT;
  if (operator === '/' || operator === '**') return FLOAT;
  return [node.getLeft(), node.getRight()].every((side) => type_of(side).family === 'int') ? INT : FLOAT;
}

function call_type(node: CallExpression): GdType | undefined {
  const callee = signature_of(node);
  if (callee === undefined) return undefined;
  const method = method_call(node);
  const receiver = method && type_of(method.receiver);
  // `Record<int, ...>` has plain numbers as its keys to the checker, and the guard admits only ints.
  if (method?.name === 'keys' && receiver?.family === 'record') return array_of(INT);
  if (method && receiver?.element) {
    if (SAME_ELEMENTS.has(method.name)) return receiver;
    if (ONE_ELEMENT.has(method.name)) return receiver.element;
    const [callback] = node.getArguments();
    if (method.name === 'map' && Node.isArrowFunction(callback)) return array_of(return_type(callback));
    if (method.name === 'reduce' && Node.isArrowFunction(callback)) {
      return join([return_type(callback), ...node.getArguments().slice(1).map(type_of).filter(is_number)]);
    }
  }
  if (!is_generic(callee)) return return_type(callee);
  // Such as max(), which returns one of its arguments.
  const parameters = Node.isParametered(callee) ? callee.getParameters() : [];
  const is_open = (index: number): boolean =>
    (parameters[index] ?? parameters.at(-1))?.getType().isTypeParameter() || (!method && is_engine_declaration(callee));
  const numbers = node
    .getArguments()
    .filter((_, index) => is_open(index))
    .map(type_of)
    .filter(is_number);
  if (numbers.length === node.getArguments().length) return join(numbers);
  return numbers.some((type) => type.family === 'float') && is_number(from_checker(node.getType())) ? FLOAT : undefined;
}

/** The declaration that a call or `new` resolves to. */
export const signature_of = memoize((node: Node): Node | undefined => {
  if (!Node.isCallExpression(node) && !Node.isNewExpression(node)) return undefined;
  const signature = node.getProject().getTypeChecker().getResolvedSignature(node);
  return signature?.compilerSignature.declaration && signature.getDeclaration();
});

export function is_generic(callee: Node): boolean {
  return Node.isTypeParametered(callee) && callee.getTypeParameters().length > 0;
}

/** The type that a variable, field or parameter is declared with in the script. */
export const declared_type: (declaration: Node) => GdType = without_cycles((declaration) => {
  if (takes_hidden_zero(declaration)) return VARIANT;
  const checked = from_checker(declaration.getType());
  if ((declaration.compilerNode as { type?: unknown }).type || !holds_numbers(checked)) return checked;
  const source = inferred_from(declaration);
  return source && holds_numbers(source) ? source : checked;
});

function inferred_from(declaration: Node): GdType | undefined {
  if (Node.isShorthandPropertyAssignment(declaration) || Node.isPropertyAssignment(declaration)) {
    // The rows of an unannotated table share one type.
    const list = declaration.getParent().getParent();
    const rows = Node.isArrayLiteralExpression(list) ? list.getElements() : [declaration.getParent()];
    const cells = rows.map((row) => row.asKind(SyntaxKind.ObjectLiteralExpression)?.getProperty(declaration.getName()));
    return join(cells.flatMap((cell) => (cell ? [type_of(value_of_property(cell))] : [])));
  }
  const initializer = Node.isInitializerExpressionGetable(declaration) ? declaration.getInitializer() : undefined;
  if (initializer) return type_of(initializer);
  const owner = declaration.getParent()?.getParent();
  if (Node.isForOfStatement(owner)) return type_of(owner.getExpression()).element;
  const method = owner && Node.isParameterDeclaration(declaration) ? method_call(owner) : null;
  const is_accumulator = method?.name === 'reduce' && declaration.getPreviousSiblings().length === 0;
  return method && !is_accumulator ? type_of(method.receiver).element : undefined;
}

export function value_of_property(property: Node): Node {
  if (Node.isPropertyAssignment(property)) return property.getInitializerOrThrow();
  return Node.isShorthandPropertyAssignment(property) ? property.getNameNode() : property;
}

export const return_type: (callee: Node) => GdType = memoize((callee) => {
  if (!Node.isReturnTyped(callee) || Node.isConstructorDeclaration(callee)) return VOID;
  const annotation = callee.getReturnTypeNode();
  if (annotation && !Node.isTypePredicate(annotation)) return from_checker(annotation.getType());
  const promised = Node.isArrowFunction(callee) ? contextual_return(callee) : undefined;
  const checked = from_checker(callee.getReturnType());
  if (promised && holds_numbers(promised)) return promised;
  if (!holds_numbers(checked)) return checked;
  const body = Node.isArrowFunction(callee) ? callee.getBody() : undefined;
  if (body && !Node.isBlock(body)) return type_of(body);
  const returns = descendants(callee).filter(Node.isReturnStatement);
  const own = returns.filter((statement) => statement.getFirstAncestor(is_function) === callee);
  return join(own.flatMap((statement) => statement.getExpression() ?? []).map(type_of));
});

/** What a lambda's callers expect back, unless they take anything, as `map` does. */
function contextual_return(lambda: Node & { getContextualType(): Type | undefined }): GdType | undefined {
  const signature = lambda.getContextualType()?.getNonNullableType().getCallSignatures()[0];
  const declaration = signature?.compilerSignature.declaration && signature.getDeclaration();
  const annotation = Node.isReturnTyped(declaration) ? declaration.getReturnTypeNode() : undefined;
  return annotation && from_checker(annotation.getType());
}

/** Whether a call gives an array with no element type, whatever TypeScript says. Such an array is always a new one. */
export function gives_untyped_array(node: Node): boolean {
  const callee = signature_of(node);
  if (callee === undefined || type_of(node).family !== 'array') return false;
  const method = method_call(node);
  if (method && type_of(method.receiver).element) {
    const source = unwrap(method.receiver);
    if (!SAME_ELEMENTS.has(method.name)) return method.name === 'map';
    return Node.isArrayLiteralExpression(source) || gives_untyped_array(source);
  }
  const element = return_type(callee).element;
  if (!is_engine_declaration(callee)) return is_generic(callee) && element?.family === 'variant';
  return element?.family !== 'object' && !['get', 'get_or_add'].includes(method?.name ?? '');
}

/** The types of the arguments that a callback is called with. Godot refuses a call with more than it takes. */
export function callback_arguments(callback: Node): GdType[] {
  const expected = Node.isExpression(callback) ? callback.getContextualType() : undefined;
  const parameters = expected?.getNonNullableType().getCallSignatures()[0]?.getParameters() ?? [];
  return parameters.flatMap((parameter) => {
    const type = parameter.getTypeAtLocation(callback);
    const is_rest = parameter.getValueDeclaration()?.asKind(SyntaxKind.Parameter)?.isRestParameter();
    return (is_rest ? type.getTupleElements() : [type]).map((item) => from_checker(item));
  });
}
