// Godot sets every field before any constructor runs. TypeScript sets a class's own after the base constructor, so a
// field for which that matters is set in the constructor.
import { Node, SyntaxKind, type ClassDeclaration, type PropertyDeclaration } from 'ts-morph';
import { is_ambient } from '../engine.ts';
import { is_foldable } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { constructor_keys, effects_of, member_key } from '../types/effects_of.ts';
import { VOID } from '../types/gd_type.ts';
import { member_name, own_bases_of } from '../types/homes.ts';
import * as nodes from '../types/nodes.ts';
import { parameters_of } from '../types/parameters.ts';
import { convert, store } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { declare_parameter, emit_function } from './functions.ts';
import { local_code } from './references.ts';

const constructor_of = (owner: ClassDeclaration): Node | undefined =>
  owner.getConstructors().find((item) => item.hasBody());

/** GDScript declares a field once, so a subclass can only assign it. */
export const is_redeclared = (field: nodes.Named): boolean =>
  nodes.overridden_by(field).some((base) => !is_ambient(base)) && !(Node.isStaticable(field) && field.isStatic());

const own_fields = (owner: ClassDeclaration): PropertyDeclaration[] =>
  owner.getProperties().filter((field) => !field.isStatic() && field.hasInitializer());

const has_init = (owner: ClassDeclaration): boolean =>
  constructor_of(owner) !== undefined || own_fields(owner).some(is_redeclared);

export function late_fields(owner: ClassDeclaration, out: Emitter): PropertyDeclaration[] {
  const bases = { reads: [], writes: [], calls: constructor_keys(own_bases_of(owner), 'constructor') };
  const follows_code = own_bases_of(owner).some(has_init);
  const is_late = (field: PropertyDeclaration, is_after_late: boolean): boolean => {
    const value = field.getInitializerOrThrow();
    if (is_redeclared(field)) return true;
    if (field.getDecorator('onready') || nodes.helper_name(value) === 'gd.signal') return false;
    if (
      !is_foldable(value, true) &&
      !nodes.is_lambda(value) &&
      (is_after_late || own_bases_of(owner).flatMap(own_fields).some(is_redeclared))
    )
      return true;
    if (!follows_code) return false;
    const effects = effects_of(nodes.is_lambda(value) ? [] : [value]);
    const own = { ...effects, writes: [...effects.writes, member_key(field)] };
    const reads_given =
      effects.reads.length + effects.calls.length > 0 &&
      own_bases_of(owner).some((base) => parameters_of(constructor_of(base)).some(nodes.is_field));
    return reads_given || out.unit.disturbs(bases, own) || out.unit.disturbs(own, bases);
  };
  return own_fields(owner).reduce<PropertyDeclaration[]>(
    (late, field) => (is_late(field, late.length > 0) ? [...late, field] : late),
    [],
  );
}

function is_super_call(statement: Node): boolean {
  const call = statement.asKind(SyntaxKind.ExpressionStatement)?.getExpression();
  return Node.isCallExpression(call) && call.getExpression().isKind(SyntaxKind.SuperKeyword);
}

export function emit_constructor(owner: ClassDeclaration, late: PropertyDeclaration[], out: Emitter): void {
  const written = constructor_of(owner);
  const has_base = own_bases_of(owner).some(has_init);
  const target = (field: nodes.Named): string =>
    `${written && out.names.is_taken(member_name(field), written.getFirstChildOrThrow()) ? 'self.' : written ? '' : 'self.'}${member_name(field)}`;
  const set_fields = (): void => {
    for (const field of late)
      out.at(field, () =>
        out.line(`${target(field)} = ${store(field.getInitializerOrThrow(), declared_type(field), out, true).text}`, {
          source: (written ?? field).getStartLineNumber(),
        }),
      );
    for (const field of parameters_of(written).filter(nodes.is_field)) {
      const type = declared_type(nodes.overridden_by(field).at(-1) ?? field);
      out.line(`${target(field)} = ${convert(local_code(field, out), type, out, true).text}`);
    }
  };
  if (Node.isConstructorDeclaration(written)) {
    const statements = written.getStatements();
    const start = statements.findIndex(is_super_call);
    const write_body = (): void => {
      out.statements(statements.slice(0, has_base ? start + 1 : Math.max(start, 0)));
      set_fields();
      out.statements(statements.slice(start + 1));
    };
    const { signature, body } = emit_function(written, out, { write_body });
    return out.line(`func _init${signature}:`, { body });
  }
  const inherited = parameters_of(own_bases_of(owner).map(constructor_of).find(Boolean));
  const names = inherited.map((parameter) =>
    out.names.make_up(`given_${/\w*$/.exec(parameter.getName())![0] || 'parts'}`, owner),
  );
  const body = out.in_function(VOID, () => {
    if (has_base) out.line(`super(${names.join(', ')})`);
    set_fields();
  });
  out.line(
    `func _init(${inherited.map((parameter, index) => declare_parameter(parameter, names[index], out)).join(', ')}) -> void:`,
    { body },
  );
}
