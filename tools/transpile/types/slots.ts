import { Node, SyntaxKind, type CallExpression, type NewExpression } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { from_checker, is_number, is_variant, join, type GdType } from './gd_type.ts';
import {
  declared_type,
  is_choice,
  is_generic,
  return_type,
  signature_of,
  type_of,
  value_of_property,
} from './infer.ts';
import {
  helper_name,
  is_assignment,
  is_function,
  is_tested,
  memoize,
  method_call,
  operator_of,
  wrapped,
} from './nodes.ts';
import { static_type } from './static_type.ts';

/** Where a value goes: a variable, an argument, a result, an element or a record's field. */
export interface Slot {
  type: GdType;
  /** Godot knows the type too, so it turns an int into a float and types an array literal by itself. */
  is_typed: boolean;
}

const typed = (type: GdType): Slot => ({ type, is_typed: !is_variant(type) });
const loose = (type: GdType | undefined): Slot | undefined => type && { type, is_typed: false };

function contextual(node: Node): GdType | undefined {
  const type = Node.isExpression(node) ? node.getContextualType() : undefined;
  return type && from_checker(type);
}

function is_tuple(literal: Node): boolean {
  return Node.isExpression(literal) && (literal.getContextualType()?.getNonNullableType().isTuple() ?? false);
}

/** Asked of the value itself, inside any brackets and assertions. */
export const slot_of: (node: Node) => Slot | undefined = memoize((node) => {
  const outer = wrapped(node);
  const parent = outer.getParentOrThrow();
  switch (parent.getKind()) {
    case SyntaxKind.VariableDeclaration:
    case SyntaxKind.PropertyDeclaration:
    case SyntaxKind.Parameter:
      return (parent.compilerNode as { initializer?: unknown }).initializer === outer.compilerNode
        ? typed(declared_type(parent))
        : undefined;
    case SyntaxKind.ReturnStatement:
    case SyntaxKind.ArrowFunction: {
      const owner = outer.getFirstAncestor(is_function);
      const is_result = !Node.isArrowFunction(parent) || parent.getBody() === outer;
      return owner && is_result ? typed(return_type(owner)) : undefined;
    }
    case SyntaxKind.ArrayLiteralExpression:
      return loose(is_tuple(parent) ? contextual(outer) : literal_type(parent).element);
    default:
      return operand_slot(outer, parent);
  }
});

/** Whether the parent's value can be this operand's. The left of `&&` can only be falsy. */
function is_branch(outer: Node, parent: Node): boolean {
  if (Node.isConditionalExpression(parent)) return parent.getCondition() !== outer;
  if (!Node.isBinaryExpression(parent) || !is_choice(parent) || is_tested(parent)) return false;
  return operator_of(parent) === '||' || parent.getRight() === outer;
}

function operand_slot(outer: Node, parent: Node): Slot | undefined {
  if (is_branch(outer, parent)) {
    const inherited = slot_of(parent)?.type;
    return loose(inherited && inherited.family !== 'variant' ? inherited : type_of(parent));
  }
  if (Node.isPropertyAssignment(parent) || Node.isShorthandPropertyAssignment(parent)) {
    if (value_of_property(parent) !== outer) return undefined;
    const expected = contextual(outer);
    return loose(expected && has_declared_fields(parent.getParent()) ? expected : declared_type(parent));
  }
  if (is_assignment(parent) && parent.getRight() === outer && operator_of(parent) === '=') {
    return { type: type_of(parent.getLeft()), is_typed: !is_variant(static_type(parent.getLeft())) };
  }
  const is_call = Node.isCallExpression(parent) || Node.isNewExpression(parent);
  return is_call && parent.getExpression() !== outer ? argument_slot(parent, outer) : undefined;
}

/** False where a generic call has only inferred the record's type from the record itself. */
function has_declared_fields(record: Node): boolean {
  const expected = Node.isExpression(record) ? record.getContextualType() : undefined;
  return !Node.isObjectLiteralExpression(expected?.getSymbol()?.getDeclarations()[0]);
}

function argument_slot(call: CallExpression | NewExpression, argument: Node): Slot | undefined {
  const callee = signature_of(call);
  if (!Node.isParametered(callee) || helper_name(call) !== null) return undefined;
  const parameters = callee.getParameters().filter((item) => item.getName() !== 'this');
  const parameter = parameters[call.getArguments().indexOf(argument)] ?? parameters.at(-1);
  if (parameter === undefined) return undefined;
  const method = method_call(call);
  const receiver = method && type_of(method.receiver);
  if (receiver?.element && is_engine_declaration(callee)) {
    const annotation = parameter.getTypeNode()?.getText();
    if (method?.name === 'reduce' && call.getArguments()[1] === argument) return loose(accumulator_type(call));
    if (annotation === 'T') return loose(receiver.element);
    // These copy the elements over, so the other array's own type does not matter.
    if (annotation === 'Array<T>') return undefined;
  }
  if (receiver?.family === 'record' && /^(V|T\[K\])$/.test(parameter.getTypeNode()?.getText() ?? '')) {
    return loose(contextual(argument));
  }
  const declared = declared_type(parameter);
  if (parameter.isRestParameter()) return is_generic(callee) ? undefined : loose(contextual(argument));
  if (parameter.getType().isTypeParameter()) return is_generic(callee) ? undefined : loose(contextual(argument));
  const is_direct = Node.isMethodDeclaration(callee) || Node.isConstructorDeclaration(callee);
  if (is_engine_declaration(callee)) return { type: { ...declared, is_nullable: false }, is_typed: true };
  return is_direct ? typed(declared) : loose(declared);
}

/** The type of the first parameter of a `reduce` callback, which gets the starting value and then each result. */
export function accumulator_type(call: CallExpression | NewExpression): GdType | undefined {
  const [signature] = call.getArguments()[0]?.getType().getCallSignatures() ?? [];
  const parameter = signature?.getParameters()[0]?.getValueDeclaration();
  return parameter && declared_type(parameter);
}

/** An array literal takes the type of where it goes. */
export function literal_type(literal: Node): GdType {
  const expected = slot_of(literal)?.type;
  if (expected?.family === 'array') return { ...expected, is_nullable: false };
  const own = type_of(wrapped(literal));
  const elements = Node.isArrayLiteralExpression(literal) ? literal.getElements().map(type_of) : [];
  return own.element && is_number(own.element) && elements.length > 0 ? { ...own, element: join(elements) } : own;
}
