// Godot refuses a ternary whose two values have types that it cannot reconcile.
import { Node } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { is_number, is_variant, type GdType } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, unwrap } from '../types/nodes.ts';
import { may_be_string_name, static_type } from '../types/static_type.ts';

export interface Branch {
  node: Node;
  text: string;
  /** The type of a literal that is written in the node's place. */
  literal?: GdType;
}

/** The texts for the true and the false side of `whole`. */
export function emit_branches(whole: Node, branches: Branch[]): string[] {
  const nodes = branches.map(({ node }) => unwrap(node));
  const [first, second] = branches.map(({ node, text, literal }) =>
    !literal && may_be_string_name(node) ? `String(${text})` : text,
  );
  if (may_be_two_enums(nodes)) return [`int(${first})`, second];
  return [are_agreed(whole, branches) ? first : `(${first} as Variant)`, second];
}

/** The typings call most of the engine's enums ints. */
function may_be_two_enums(branches: Node[]): boolean {
  const types = branches.map(static_type);
  if (types.some((type) => type.family !== 'int' || is_variant(type))) return false;
  const enums = branches.map((branch, index) => {
    if (types[index].name !== 'int') return types[index].name;
    const callee = Node.isCallExpression(branch) ? branch.getExpression() : branch;
    const member = Node.isPropertyAccessExpression(callee) ? declaration_of(callee) : undefined;
    if (!is_engine_declaration(member)) return null;
    // Two constants of one class are taken for members of one enum.
    if (Node.isEnumMember(member) || (Node.isPropertyDeclaration(member) && member.isStatic()))
      return member.getParent();
    return Node.isClassDeclaration(member?.getParent()) ? member : null;
  });
  return !enums.includes(null) && enums[0] !== enums[1];
}

/** Of other expressions Godot may know more than `static_type` does, because of a rewrite. */
function is_sure_variant({ node, text, literal }: Branch): boolean {
  if (/^\(*(Array|float)\(/.test(text)) return false;
  const inner = unwrap(node);
  const is_rewritten =
    Node.isConditionalExpression(inner) || Node.isBinaryExpression(inner) || Node.isPrefixUnaryExpression(inner);
  return !literal && !is_rewritten && is_variant(static_type(inner)) && static_type(inner).family !== 'null';
}

function are_agreed(whole: Node, branches: Branch[]): boolean {
  if (branches.some(is_sure_variant)) return true;
  const held = branches.map(({ node, literal }) => literal ?? type_of(node));
  const is_plain = (type: GdType): boolean =>
    ['int', 'float', 'string', 'bool', 'record', 'value', 'callable'].includes(type.family) && !type.is_nullable;
  if (held.every(is_plain))
    return held[0].name === held[1].name || (held.every(is_number) && is_number(type_of(whole)));
  const types = branches.map(({ node, literal }) => literal ?? static_type(node));
  const are_related = types.some((type, index) => type.lineage?.includes(types[1 - index].name));
  const is_object_or_null = types.every((type) => type.family === 'object' || type.family === 'null');
  return are_related || (is_object_or_null && types.some((type) => type.family === 'null'));
}
