// Fields of objects and of records.
import { Node, SyntaxKind, type PropertyAccessExpression, type Symbol } from 'ts-morph';
import { is_ambient, is_engine_declaration, is_standard_declaration, KEYWORDS, REGISTRY } from '../engine.ts';
import { declared_type } from '../types/declared.ts';
import { CALLABLE, DUCK, INT, is_variant, may_be_undefined, MIXED, type GdType } from '../types/gd_type.ts';
import { may_be_renamed, member_name } from '../types/homes.ts';
import { is_entry, link_type, may_be_absent, stored_type, type_of } from '../types/infer.ts';
import {
  declaration_of,
  is_accessor,
  is_field,
  is_function,
  is_operation,
  is_tested,
  overridden_by,
  type Named,
} from '../types/nodes.ts';
import { atom, call, form_of, int_code, make, missing_for, pure_call, quote, text_code, type Code } from './code.ts';
import { own_receiver, receiver } from './conversions.ts';
import type { Emitter } from './emitter.ts';

export const accessor_method = (member: Named, kind: 'get' | 'set'): string =>
  `_${kind === 'get' ? 'read' : 'write'}_${member_name(member)}`;

/** The arguments that give a lookup its default, where the default is not null. */
export const missing_argument = (type: GdType): Code[] => (type.nullish === 'both' ? [missing_for(type)] : []);

/** A field as it is written to. A missing one is an error when this is read. */
export function field_code(holder: Code, name: string, member: Node | undefined, type: GdType, out: Emitter): Code {
  const { family } = holder.type;
  const details = { form: is_accessor(member) ? ('other' as const) : form_of(holder), held: MIXED };
  if (family === 'record' || family === 'duck' || family === 'variant') {
    const is_taken = KEYWORDS.has(name) || REGISTRY.getAllMembers('Dictionary').has(name) || !/^[a-z_]\w*$/i.test(name);
    // Godot would look for the field in the class that it knows.
    const target =
      is_variant(holder.held) || holder.held.family === 'record' ? atom(holder) : `(${atom(holder)} as Variant)`;
    return make(is_taken ? `${target}[${quote(name)}]` : `${target}.${name}`, type, details);
  }
  // The cast of a value would be a copy.
  if (family !== 'object')
    return make(`${atom(holder)}.${name}`, type, { ...details, held: is_variant(holder.held) ? MIXED : type });
  const is_ours = member !== undefined && !is_ambient(member);
  const own = is_ours ? member_name(member as Named) : name;
  const held = !is_ours ? type : is_function(member) && !is_accessor(member) ? CALLABLE : declared_type(member);
  // Godot stores to `self.hp` by looking its name up, and to a bare `hp` directly.
  if (holder.text === 'self' && !out.names.is_taken(own, out.site) && own_receiver(holder, out) === 'self') {
    return make(own, type, { held, form: is_ours && is_field(member) ? 'member' : details.form });
  }
  return make(`${own_receiver(holder, out)}.${own}`, type, { ...details, held });
}

/** `type` says whether the field may be missing. */
export function read_field(holder: Code, name: string, member: Node | undefined, type: GdType, out: Emitter): Code {
  const { family } = holder.type;
  if (name === 'length' && holder.type.element)
    return { ...call(`${receiver(holder, 'Array')}.size`, [], INT), form: form_of(holder) };
  if (name === 'length' && family === 'string') return pure_call('JsText.length', [holder], INT);
  if (name === 'size' && /^Js(Map|Set)$/.test(holder.type.name))
    return { ...call(`${own_receiver(holder, out)}.size`, [], INT), form: form_of(holder) };
  if (holder.type.element && /^\d+$/.test(name))
    return call('Js.item', [holder, int_code(Number(name)), ...missing_argument(type)], type, MIXED);
  const values = [text_code(name), ...missing_argument(type)];
  const is_optional =
    may_be_undefined(type) &&
    !(type.family === 'variant' && !out.unit.is_pure && !type.is_lenient && !is_marked_optional(member));
  if (family === 'record' && is_optional)
    return { ...call(`${receiver(holder, 'Dictionary')}.get`, values, type, MIXED), form: form_of(holder) };
  const is_open = family === 'duck' || (family === 'variant' && out.unit.is_pure);
  if (is_open && (is_optional || may_be_renamed(name) || name === 'length'))
    return call('Js.field', [holder, ...values], type, MIXED);
  return field_code(holder, name, member, type, out);
}

const is_marked_optional = (member: Node | undefined): boolean =>
  Node.isQuestionTokenable(member) && member.hasQuestionToken();

/** A member of a union has a declaration in each of its types, which may be classes with nothing in common. */
export function holder_for(holder: Code, member: Symbol | undefined): Code {
  const owners = new Set(member?.getDeclarations().map((item) => item.getFirstAncestor(Node.isClassDeclaration)));
  if (holder.type.family !== 'object' || owners.size < 2 || member!.getDeclarations().some(is_engine_declaration))
    return holder;
  const tops = member!.getDeclarations().map((item) => overridden_by(item as Named).at(-1) ?? item);
  return new Set(tops).size === 1 ? holder : { ...holder, type: DUCK };
}

/** A text for which Godot's length is right: the code counts characters, or only tests for an empty text. */
function counted_text(node: PropertyAccessExpression): Node | undefined {
  const [owner, user] = [node.getExpression(), node.getParent()];
  if (node.getName() !== 'length') return undefined;
  const [only, ...others] = Node.isArrayLiteralExpression(owner) ? owner.getElements() : [];
  const is_spread = Node.isSpreadElement(only) && others.length === 0;
  const is_compared = is_operation(user, '===', '!==', '>') && user.getRight().getText() === '0';
  const text = is_spread ? only.getExpression() : is_compared || is_tested(node) ? owner : undefined;
  return text && type_of(text).family === 'string' ? text : undefined;
}

/** What JavaScript gives every object and function. Null for any other member. */
function emit_reflection(node: PropertyAccessExpression, holder: Code, out: Emitter): Code | null {
  const [name, owner] = [node.getName(), declaration_of(node.getExpression())];
  if (name === 'constructor' && holder.type.family === 'object')
    return call(`${atom(holder)}.get_script`, [], type_of(node), MIXED);
  if (name === 'name' && Node.isClassDeclaration(owner)) return text_code(owner.getNameOrThrow());
  if (name !== 'constructor' && holder.type.family !== 'callable' && holder.type.name !== 'GDScript') return null;
  out.refuse(`Godot keeps no \`${name}\` for this.`, 'Keep it in a field of your own.');
  return text_code('');
}

export function emit_member(node: PropertyAccessExpression, out: Emitter): Code {
  const counted = counted_text(node);
  if (counted) {
    const text = out.value(counted);
    return { ...call(`${receiver(text, 'String')}.length`, [], INT), form: form_of(text) };
  }
  const member = declaration_of(node);
  if (node.getExpression().isKind(SyntaxKind.SuperKeyword) && is_accessor(member)) {
    return call(`super.${accessor_method(member, 'get')}`, [], stored_type(node));
  }
  const holder = holder_for(out.value(node.getExpression()), node.getSymbol());
  const reflected = is_standard_declaration(member) ? emit_reflection(node, holder, out) : null;
  if (reflected) return reflected;
  const type = is_entry(node) && may_be_absent(node) ? link_type(node) : stored_type(node);
  return read_field(holder, node.getName(), member, type, out);
}
