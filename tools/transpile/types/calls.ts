// Identifies the function that a call invokes.
import { Node, type CallExpression, type NewExpression } from 'ts-morph';
import { is_ambient, is_engine_declaration, is_standard_declaration, is_twin } from '../engine.ts';
import { declaration_of, memoize, unwrap } from './nodes.ts';

export type Call = CallExpression | NewExpression;

export interface StandardCall {
  /** `Math.abs`, `parseInt` or `new Map` for a global, and the bare name for a method of a value. */
  name: string;
  receiver?: Node;
  values: Node[];
}

export const is_call = (node: Node | undefined): node is Call =>
  Node.isCallExpression(node) || Node.isNewExpression(node);

/** The declaration that a call or `new` resolves to. */
export const signature_of = memoize((node: Node): Node | undefined => {
  if (!is_call(node)) return undefined;
  const signature = node.getProject().getTypeChecker().getResolvedSignature(node);
  return signature?.compilerSignature.declaration && signature.getDeclaration();
});

export function is_generic(callee: Node): boolean {
  return Node.isTypeParametered(callee) && callee.getTypeParameters().length > 0;
}

/** The name of a global of the standard library, such as `Math`, or of a member of one, such as `Math.PI`. */
export function standard_global(node: Node): string | null {
  const owner = Node.isPropertyAccessExpression(node) ? node.getExpression() : node;
  if (!Node.isIdentifier(owner) || !is_standard_declaration(declaration_of(node)) || !is_ambient(declaration_of(owner)))
    return null;
  return Node.isPropertyAccessExpression(node) ? `${owner.getText()}.${node.getName()}` : owner.getText();
}

export const standard_call = memoize((node: Node): StandardCall | null => {
  if (!is_call(node) || is_engine_declaration(signature_of(node))) return null;
  const callee = unwrap(node.getExpression());
  const values = node.getArguments();
  const global = standard_global(callee);
  if (global !== null) return { name: Node.isNewExpression(node) ? `new ${global}` : global, values };
  if (!Node.isPropertyAccessExpression(callee)) return null;
  // A method of an array that `new Array(n)` made has no declaration, since the checker takes that for `any`.
  const is_standard = is_standard_declaration(declaration_of(callee)) || callee.getExpression().getType().isAny();
  return is_standard && (declaration_of(callee) || ARRAY_METHODS.has(callee.getName()))
    ? { name: callee.getName(), receiver: callee.getExpression(), values }
    : null;
});

const ARRAY_METHODS = new Set(Object.getOwnPropertyNames(Array.prototype));

/** The name of the global function of Godot's that a node calls, directly or through its twin. */
export function engine_function(node: Node): string | null {
  const callee = Node.isCallExpression(node) ? node.getExpression() : undefined;
  const declaration = callee && declaration_of(callee);
  if (!Node.isIdentifier(callee) && !is_twin(declaration)) return null;
  return (is_engine_declaration(declaration) || is_twin(declaration)) && Node.hasName(declaration!)
    ? declaration.getName()
    : null;
}

/** The length of a `new Array(n)`. */
export function blank_array_length(value: Node | undefined): Node | undefined {
  const call = value && standard_call(unwrap(value));
  return call && /^(new )?Array$/.test(call.name) && call.values.length === 1 ? call.values[0] : undefined;
}

/** A `new Array(n)` that a variable takes as it is. It has no element type, since it holds null for each hole. */
export const is_left_blank = (value: Node): boolean =>
  Node.isVariableDeclaration(value.getParent()) && blank_array_length(value) !== undefined;

const COPIES =
  /^(concat|filter|flat|flatMap|map|slice|splice|split|toReversed|toSorted|toSpliced|with|Array\.(from|of)|(new )?Array|Object\.(keys|values|entries))$/;

/** Whether an array is a new one that nothing else holds yet. */
export function is_fresh(value: Node): boolean {
  const node = unwrap(value);
  if (Node.isArrayLiteralExpression(node) || engine_function(node) === 'range') return true;
  if (Node.isConditionalExpression(node)) return is_fresh(node.getWhenTrue()) && is_fresh(node.getWhenFalse());
  const call = standard_call(node);
  if (call?.receiver && /^(fill|reverse|sort)$/.test(call.name)) return is_fresh(call.receiver);
  return call !== null && COPIES.test(call.name) && !is_left_blank(node);
}

/** Whether a call is of a twin that Godot has as a method of an array or a text. */
export function is_twin_method(node: CallExpression): boolean {
  const callee = declaration_of(node.getExpression());
  return is_twin(callee) && callee!.getSourceFile().getBaseName() !== 'math.ts';
}
