// Fields, accessors and signals, and the variables at the top of a file.
import { Node, type AccessorDeclaration, type PropertyDeclaration } from 'ts-morph';
import { from_checker } from '../types/checker.ts';
import { becomes_const } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { zero_of, type GdType } from '../types/gd_type.ts';
import { member_name } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import { store, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { add_method, added_name, emit_function } from './functions.ts';
import { accessor_method } from './members.ts';
import { excuse_zero } from './variables.ts';

export function emit_annotations(node: Node, out: Emitter): void {
  for (const decorator of Node.isDecoratable(node) ? node.getDecorators() : []) {
    const values = decorator.getArguments().map((value) => out.value(value).text);
    out.line(
      `@${decorator.getName().replace(/^exports$/, 'export')}${values.length > 0 ? `(${values.join(', ')})` : ''}`,
    );
  }
}

/** Godot looks only in a member's own script for a use of it. */
function excuse_unused(member: nodes.Named, warning: string): string {
  return nodes.references_to(member).length > 0 ? '' : `@warning_ignore("${warning}") `;
}

export function is_signal(field: Node): boolean {
  return nodes.helper_name(nodes.initializer_of(field)) === 'gd.signal';
}

export function emit_signal(field: PropertyDeclaration, out: Emitter): void {
  const tuple = field.getInitializerOrThrow().getFirstDescendant(Node.isTupleTypeNode);
  const types = field.getType().getTypeArguments()[0]?.getTupleElements() ?? [];
  const parameters = types.map((type, index) => {
    const element = tuple?.getElements()[index];
    return `${Node.isNamedTupleMember(element) ? element.getName() : `arg${index + 1}`}: ${out.spell(from_checker(type))}`;
  });
  out.line(
    `${excuse_unused(field, 'unused_signal')}signal ${field.getName()}${types.length > 0 ? `(${parameters.join(', ')})` : ''}`,
  );
}

/** A first value in one expression. One that needs statements gets a method for them. */
function first_value(declaration: nodes.Named, value: Node, type: GdType, out: Emitter): string {
  let text = '';
  const lines = out.in_function(type, () => (text = without_brackets(store(value, type, out, true)).text));
  if (lines.length === 0) return text;
  const name = added_name(`first_${declaration.getName().replace(/^[#_]/, '').toLowerCase()}`, value, out);
  const body = [...lines, { text: `return ${text}`, source: value.getStartLineNumber() }];
  add_method(name, { signature: `() -> ${out.spell(type)}`, body }, value, out);
  return `${name}()`;
}

/** `value` is left out for a variable that is set later, or never. */
export function emit_field(
  field: nodes.Named,
  name: string,
  value: Node | undefined,
  is_static: boolean,
  out: Emitter,
): void {
  const type = declared_type(field);
  const first = value ? first_value(field, value, type, out) : type.nullish === 'both' ? zero_of(type) : undefined;
  // Typing this as a String would convert the value.
  const spelled = out.unit.is_library && first?.startsWith('StringName(') ? 'StringName' : out.spell(type);
  const declared = `${name}: ${spelled}${first === undefined ? '' : ` = ${first}`}`;
  emit_annotations(field, out);
  if (becomes_const(field)) return out.line(`const ${declared}`);
  const unused = name.startsWith('_') ? excuse_unused(field, 'unused_private_class_variable') : '';
  const unset = first === undefined ? excuse_zero(type, 'enum_variable_without_default') : '';
  out.line(`${unused}${unset}${is_static ? 'static ' : ''}var ${declared}`);
}

/** The property's code is in methods, so that a subclass can override it. */
export function emit_accessor(accessor: AccessorDeclaration, out: Emitter): void {
  const pair = accessor.getSymbolOrThrow().getDeclarations().filter(nodes.is_accessor);
  const kind_of = (item: Node): 'get' | 'set' => (Node.isGetAccessorDeclaration(item) ? 'get' : 'set');
  const prefix = accessor.isStatic() ? 'static ' : '';
  if (pair[0] === accessor && nodes.overridden_by(accessor).length === 0) {
    const [name, type] = [member_name(accessor), declared_type(accessor)];
    const excuse =
      (name.startsWith('_') ? '@warning_ignore("unused_private_class_variable") ' : '') +
      excuse_zero(type, 'enum_variable_without_default');
    const methods = pair.map((item) => `${kind_of(item)} = ${accessor_method(item, kind_of(item))}`);
    out.nest(`${excuse}${prefix}var ${name}: ${out.spell(type)}:`, () => out.line(methods.join(', ')));
  }
  emit_method(accessor, accessor_method(accessor, kind_of(accessor)), accessor.isStatic(), out);
}

export function emit_method(owner: Node, name: string, is_static: boolean, out: Emitter): void {
  const { signature, body } = emit_function(owner, out);
  const header = `${is_static ? 'static ' : ''}func ${name}${signature}`;
  emit_annotations(owner, out);
  if (!Node.isAbstractable(owner) || !owner.isAbstract()) return out.line(`${header}:`, { body });
  out.line('@abstract');
  out.line(header);
}
