// What a function's parameters are in GDScript, where they have one type through all overrides, and defaults come last.
import { Node, type ParameterDeclaration } from 'ts-morph';
import { is_ambient } from '../engine.ts';
import { is_foldable } from './constants.ts';
import { declared_type, stated_type } from './declared.ts';
import { or_missing } from './demand.ts';
import { may_be_undefined, type GdType } from './gd_type.ts';
import * as nodes from './nodes.ts';

export function parameters_of(callee: Node | undefined): ParameterDeclaration[] {
  return Node.isParametered(callee) ? callee.getParameters().filter((item) => item.getName() !== 'this') : [];
}

/** The same parameter in the topmost method of ours that this one's overrides. */
function inherited(parameter: ParameterDeclaration): ParameterDeclaration | undefined {
  const method = parameter.getParent();
  if (!Node.isMethodDeclaration(method)) return undefined;
  const position = parameters_of(method).indexOf(parameter);
  const bases = nodes.overridden_by(method).filter((base) => !is_ambient(base));
  return bases.map((base) => parameters_of(base)[position]).findLast(Boolean);
}

/** A default that a caller can write in the place of `undefined`. */
export function is_portable(value: Node): boolean {
  return (
    is_foldable(value, true) && !nodes.descendants(value).some((node) => nodes.is_local(nodes.declaration_of(node)))
  );
}

export function is_trailing(parameter: ParameterDeclaration): boolean {
  const all = parameters_of(parameter.getParent());
  const is_optional = (item: ParameterDeclaration): boolean =>
    item.isOptional() || item.hasInitializer() || item.isRestParameter();
  return all.slice(all.indexOf(parameter)).every(is_optional);
}

/** Whether the function's body works out the default, for an argument that is left out or `undefined`. */
export function has_late_default(parameter: ParameterDeclaration): boolean {
  const value = parameter.getInitializer();
  if (value === undefined) return false;
  const base = inherited(parameter);
  if (base) return may_be_undefined(passed_type(base));
  const owner = parameter.getParent();
  const is_named = Node.isClassDeclaration(owner.getParent()) || nodes.is_module_member(owner);
  return !is_named || !is_portable(value);
}

/** What callers pass. */
export function passed_type(parameter: ParameterDeclaration): GdType {
  const base = inherited(parameter);
  if (base) return passed_type(base);
  const owner = parameter.getParent();
  if (Node.isSetAccessorDeclaration(owner)) return declared_type(nodes.overridden_by(owner).at(-1) ?? owner);
  const type = stated_type(parameter);
  return has_late_default(parameter) ? or_missing(type, 'exact') : type;
}
