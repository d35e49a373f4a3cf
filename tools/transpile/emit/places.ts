// What can be assigned to: a variable, a field, an item or an entry.
import { Node, SyntaxKind } from 'ts-morph';
import { is_boxed } from '../types/captures.ts';
import { constant_int } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { is_in_range } from '../types/demand.ts';
import { is_variant, VOID, type GdType } from '../types/gd_type.ts';
import { item_stored_type, stored_type, type_of } from '../types/infer.ts';
import { declaration_of, is_access, is_accessor, is_local, unwrap } from '../types/nodes.ts';
import { call, type Code } from './code.ts';
import { receiver } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { lookup_code } from './lookups.ts';
import { accessor_method, field_code, holder_for, read_field } from './members.ts';
import { emit_static, local_code, static_name } from './references.ts';

export interface Place {
  /** The expressions that say which place it is, to be worked out before the value. */
  parts: Node[];
  type: GdType;
  /** Godot knows the type too. */
  is_typed: boolean;
  /** For the parts' values. */
  at(parts: Code[]): Code;
  write(parts: Code[], value: Code): void;
}

export function place_of(target: Node, out: Emitter): Place {
  const node = unwrap(target);
  const declaration = declaration_of(node);
  const type = item_stored_type(node);
  const plain = (parts: Node[], at: Place['at'], is_typed: boolean): Place => ({
    parts,
    type,
    is_typed: is_typed && !is_variant(type),
    at,
    write: (codes, value) => out.line(`${at(codes).text} = ${value.text}`),
  });
  if (Node.isIdentifier(node) && is_local(declaration))
    return plain([], () => local_code(declaration, out), !is_boxed(declaration));
  const name = Node.isElementAccessExpression(node) ? null : static_name(declaration, out);
  if (name !== null) return plain([], () => emit_static(node, name, declaration!), true);
  if (!is_access(node)) return plain([], () => out.value(node), false);
  const holder = node.getExpression();
  if (Node.isElementAccessExpression(node)) {
    const key = node.getArgumentExpressionOrThrow();
    const place = plain([holder, key], ([list, index]) => lookup_code(node, list, index, out), false);
    const { element, parts } = type_of(holder);
    const may_grow =
      out.unit.is_pure && element && !is_in_range(node) && (constant_int(key) ?? Infinity) >= (parts?.length ?? 0);
    return may_grow
      ? { ...place, write: ([list, index], value) => out.line(call('Js.store', [list, index, value], VOID).text) }
      : place;
  }
  const place = plain(
    [holder],
    ([owner]) => field_code(holder_for(owner, node.getSymbol()), node.getName(), declaration, stored_type(node), out),
    type_of(holder).family === 'object' && !is_variant(declared_type(declaration ?? node)),
  );
  if (holder.isKind(SyntaxKind.SuperKeyword) && is_accessor(declaration)) {
    return {
      ...place,
      at: () => out.value(node),
      write: (_, value) => out.line(`super.${accessor_method(declaration, 'set')}(${value.text})`),
    };
  }
  if (node.getName() !== 'length' || !type_of(holder).element) return place;
  const write = ([list]: Code[], value: Code): void =>
    out.line(
      value.text === '0' ? `${receiver(list, 'Array')}.clear()` : call('JsArray.set_length', [list, value], VOID).text,
    );
  return { ...place, at: ([list]) => read_field(list, 'length', undefined, type, out), write };
}
