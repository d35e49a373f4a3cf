// What Godot's analyser knows of an expression, which is often less than TypeScript does: it has no narrowing, no
// generics and no typed records.
import { Node, SyntaxKind, type BinaryExpression, type CallExpression } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { array_of, BOOL, is_variant, join, spell, VARIANT, type GdType } from './gd_type.ts';
import { is_inert } from './inert.ts';
import { declared_type, is_choice, is_generic, return_type, signature_of, type_of } from './infer.ts';
import { declaration_of, helper_name, is_callee, is_local, is_wrapper, memoize, method_call, unwrap } from './nodes.ts';

const is_known = (node: Node): boolean => !is_variant(static_type(node));

/** A record's field, as opposed to one of Dictionary's methods. */
export function is_record_field(node: Node): boolean {
  if (!Node.isPropertyAccessExpression(node)) return false;
  const declaration = declaration_of(node);
  if (Node.isEnumMember(declaration) || Node.isEnumDeclaration(declaration)) return false;
  return type_of(node.getExpression()).family === 'record' && !is_engine_declaration(declaration);
}

/** The typings call a StringName a string. Godot neither orders the two nor takes both in a ternary. */
export function may_be_string_name(value: Node): boolean {
  const node = unwrap(value);
  const member = Node.isCallExpression(node) ? node.getExpression() : node;
  if (type_of(node).family !== 'string' || !is_engine_declaration(declaration_of(member))) return false;
  if (!Node.isPropertyAccessExpression(member)) return member.getText() === 'StringName';
  const owner = type_of(member.getExpression());
  return (
    owner.family === 'object' ||
    ['Callable', 'Signal', 'NodePath'].includes(owner.name) ||
    member.getName() === 'get_name'
  );
}

export const static_type: (node: Node) => GdType = memoize((node) => {
  if (is_wrapper(node)) return static_type(node.getExpression());
  if (Node.isCallExpression(node)) return call_result(node);
  if (is_record_field(node) || Node.isAwaitExpression(node)) return VARIANT;
  if (Node.isElementAccessExpression(node)) {
    const list = static_type(node.getExpression());
    if (list.family === 'value') return type_of(node);
    const element = is_variant(list) ? undefined : list.element;
    return element?.element ? { ...element, element: VARIANT } : (element ?? VARIANT);
  }
  if (Node.isConditionalExpression(node)) return branch_type([node.getWhenTrue(), node.getWhenFalse()]);
  if (Node.isBinaryExpression(node)) {
    if (is_choice(node)) return choice_type(node);
    if (type_of(node).family === 'bool') return BOOL;
    return is_known(node.getLeft()) && is_known(node.getRight()) ? type_of(node) : VARIANT;
  }
  if (Node.isPrefixUnaryExpression(node)) return is_known(node.getOperand()) ? type_of(node) : VARIANT;
  if (Node.isArrayLiteralExpression(node)) return array_of(VARIANT);
  if (!Node.isIdentifier(node) && !Node.isPropertyAccessExpression(node)) return type_of(node);
  if (Node.isPropertyAccessExpression(node) && /value|variant/.test(type_of(node.getExpression()).family)) {
    // A method's receiver is cast, and a property's is not, since the cast of a value would be a copy.
    if (!is_known(node.getExpression()) && !is_callee(node)) return VARIANT;
  }
  const declaration = declaration_of(node);
  const is_variable = is_local(declaration) || declaration?.isKind(SyntaxKind.PropertyDeclaration);
  return declaration && is_variable ? declared_type(declaration) : type_of(node);
});

/** Only the plain form, `a if a else b`, has a type in Godot. */
function choice_type(node: BinaryExpression): GdType {
  return is_inert(node.getLeft()) ? branch_type([node.getLeft(), node.getRight()]) : VARIANT;
}

function branch_type(branches: Node[]): GdType {
  const types = branches.map(static_type);
  const [first, second] = types.map((type) => spell(type, branches[0]));
  return first === second && !types[0].element ? join(types) : VARIANT;
}

function call_result(node: CallExpression): GdType {
  const helper = helper_name(node);
  if (helper?.startsWith('gd.ops.')) return node.getArguments().every(is_known) ? type_of(node) : VARIANT;
  if (helper !== null) return type_of(node);
  const callee = signature_of(node);
  if (callee === undefined || Node.isArrowFunction(callee) || Node.isFunctionTypeNode(callee)) return VARIANT;
  if (!is_engine_declaration(callee)) return return_type(callee);
  const method = method_call(node);
  // The scene typings promise a node's real class, where Godot promises only a Node.
  if (/^get_(node|node_or_null|child|parent)$/.test(method?.name ?? '') || is_generic(callee)) return VARIANT;
  // Godot declares these as a Variant and as a Resource.
  const is_promised = Node.isReturnTyped(callee) && callee.getReturnTypeNode()?.getText() === 'this';
  return node.getExpression().getText() === 'weakref' || is_promised ? VARIANT : return_type(callee);
}
