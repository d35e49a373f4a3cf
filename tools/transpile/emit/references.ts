// Names: of locals, of what is at the top of a file, of static members and of the engine's globals.
import { Node, type ClassDeclaration, type EnumDeclaration } from 'ts-morph';
import { is_ambient, is_twin, REGISTRY } from '../engine.ts';
import { is_boxed } from '../types/captures.ts';
import { is_int_enum } from '../types/checker.ts';
import { becomes_const } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { array_of, CALLABLE, MIXED, object_of, RECORD, run_time_name, type GdType } from '../types/gd_type.ts';
import {
  main_class,
  member_name,
  qualified_name,
  script_name_of,
  script_path_of,
  top_name,
  visible_name,
} from '../types/homes.ts';
import { stored_type, type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import type { Named } from '../types/nodes.ts';
import { call, fixed, make, quote, type Code } from './code.ts';
import type { Emitter } from './emitter.ts';

/** What Godot knows of an item of an array that it knows as `list`. */
export function held_item(list: GdType): GdType {
  if (run_time_name(list) === 'Variant' || list.nullish) return MIXED;
  return list.element!.element ? array_of(MIXED) : list.element!;
}

export const box_type = (local: Node): GdType => array_of(declared_type(local));

export function local_code(local: Named, out: Emitter): Code {
  const [name, type] = [out.names.of(local), declared_type(local)];
  if (is_boxed(local)) return make(`${name}[0]`, type, { form: 'pure', held: held_item(box_type(local)) });
  return make(name, type, { form: nodes.references_to(local).some(nodes.is_written) ? 'local' : 'fixed' });
}

/** Whether the node that is being written is in a class inside the script's own, which cannot reach its members bare. */
function is_in_inner_class(out: Emitter): boolean {
  const owner = out.site.getFirstAncestor(Node.isClassDeclaration);
  const member = out.site.getAncestors().find((node) => node.getParent() === owner) ?? out.site;
  return owner !== undefined && owner !== main_class(out.unit.file) && !is_moved_out(member);
}

/** Godot sets an inner class's static variables after the script's own, so they are the script's. */
export function is_moved_out(member: Node): boolean {
  const is_inner = member.getParent() !== main_class(member.getSourceFile());
  if (Node.isClassStaticBlockDeclaration(member)) return true;
  return is_inner && Node.isPropertyDeclaration(member) && member.isStatic() && !becomes_const(member);
}

export const moved_name = (member: Named): string => `${top_name(member.getParent() as Named)}_${member_name(member)}`;

/** A member of the script of the file that holds `declaration`. */
function script_member(declaration: Node, name: string, out: Emitter): string {
  const file = declaration.getSourceFile();
  if (file === out.unit.file && !is_in_inner_class(out)) return name;
  return `${visible_name(script_name_of(file), out.unit.file) ?? `preload(${quote(script_path_of(file))})`}.${name}`;
}

export function type_name(declaration: ClassDeclaration | EnumDeclaration, out: Emitter): string {
  const name = qualified_name(declaration as Named);
  const path = `preload(${quote(script_path_of(declaration.getSourceFile()))})`;
  return visible_name(name, out.unit.file) ?? name.replace(/^\w+/, path);
}

/** The text for a declaration that needs no object to be reached. Null for any other. */
export function static_name(declaration: Node | undefined, out: Emitter): string | null {
  if (declaration === undefined || is_ambient(declaration)) return null;
  if (is_twin(declaration)) return (declaration as Named).getName();
  if (nodes.is_module_member(declaration)) return script_member(declaration, top_name(declaration as Named), out);
  if (Node.isClassDeclaration(declaration) || Node.isEnumDeclaration(declaration)) return type_name(declaration, out);
  if (Node.isEnumMember(declaration)) {
    const [owner, name] = [declaration.getParent(), declaration.getSymbolOrThrow().getName()];
    const is_bare = is_int_enum(owner) || (/^[A-Z]\w*$/.test(name) && !/^(INF|NAN|PI|TAU)$/.test(name));
    return type_name(owner, out) + (is_bare ? `.${name}` : `[${quote(name)}]`);
  }
  const owner = declaration.getParent();
  if (!Node.isStaticable(declaration) || !declaration.isStatic() || !Node.isClassDeclaration(owner)) return null;
  const member = declaration as Node as Named;
  if (is_moved_out(member)) return script_member(member, moved_name(member), out);
  const is_nameless = owner === main_class(owner.getSourceFile()) && owner.getName()!.startsWith('_');
  return is_nameless
    ? script_member(member, member_name(member), out)
    : `${type_name(owner, out)}.${member_name(member)}`;
}

export function emit_static(node: Node, name: string, declaration: Node): Code {
  if (Node.isClassDeclaration(declaration)) return fixed(name, object_of(REGISTRY.getInheritanceChain('GDScript')));
  if (Node.isEnumDeclaration(declaration)) {
    const is_engine_use =
      is_ambient(nodes.declaration_of(node.getParentOrThrow())) && Node.isPropertyAccessExpression(node.getParent());
    return is_engine_use ? fixed(name, RECORD) : call('JsRecord.of_enum', [fixed(name, RECORD)], type_of(node));
  }
  if (nodes.function_of(declaration) || Node.isMethodDeclaration(declaration)) return fixed(name, CALLABLE);
  const type = stored_type(node);
  const is_fixed = Node.isEnumMember(declaration) || nodes.is_const(declaration) || becomes_const(declaration);
  return make(name, type, { form: is_fixed ? 'fixed' : nodes.is_accessor(declaration) ? 'other' : 'pure' });
}
