import type { Node } from 'ts-morph';
import { is_boxed, is_boxed_early } from '../types/captures.ts';
import { declared_type } from '../types/declared.ts';
import { is_variant, zero_of, type GdType } from '../types/gd_type.ts';
import { is_module_member, type Named } from '../types/nodes.ts';
import type { Code } from './code.ts';
import { convert, without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { box_type, static_name } from './references.ts';

/** Godot warns of an enum that starts as a 0 which it does not have. */
export function excuse_zero(type: GdType, warning: string): string {
  return type.family === 'int' && type.name !== 'int' && !is_variant(type) ? `@warning_ignore("${warning}") ` : '';
}

export function declare_box(local: Named, initial: string, out: Emitter): void {
  out.line(`var ${out.names.of(local)}: ${out.spell(box_type(local))} = [${initial}]`);
}

/** Whether Godot knows the type of a variable where it is first given a value. */
export const is_typed_variable = (variable: Node): boolean =>
  !is_variant(declared_type(variable)) && (is_module_member(variable) || !is_boxed(variable as Named));

/** A variable's first value, or none. One at the top of a file has been declared with the script's members. */
export function declare(variable: Named, given: Code | null, out: Emitter): void {
  const type = declared_type(variable);
  const value = given && without_brackets(convert(given, type, out, is_typed_variable(variable))).text;
  if (is_module_member(variable)) return out.line(`${static_name(variable, out)} = ${value ?? zero_of(type)}`);
  const name = out.names.of(variable);
  if (is_boxed_early(variable)) {
    if (value !== null) out.line(`${name}[0] = ${value}`);
  } else if (is_boxed(variable)) declare_box(variable, value ?? zero_of(type), out);
  else
    out.line(
      `${value === null ? excuse_zero(type, 'int_as_enum_without_match') : ''}var ${name}: ${out.spell(type)} = ${value ?? zero_of(type)}`,
    );
}
