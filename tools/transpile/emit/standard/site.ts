import { Node } from 'ts-morph';
import type { Call, StandardCall } from '../../types/calls.ts';
import type { GdType } from '../../types/gd_type.ts';
import { call, type Code } from '../code.ts';
import type { Emitter } from '../emitter.ts';
import { in_order, operand, type Operand } from '../order.ts';

/** One call of the standard library. */
export interface Site extends StandardCall {
  node: Call;
  /** The type of the call's result. */
  type: GdType;
  /** See `Emitter.value`. It is void where the result is not used. */
  want?: GdType;
  out: Emitter;
}

/** Null for a call that the build has no rewrite for. */
export type Rewrite = (site: Site) => Code | null;

export const snake_case = (name: string): string => name.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

export function operands_of({ receiver, values, out }: Site): Operand[] {
  if (values.some(Node.isSpreadElement))
    out.refuse('Godot needs each argument of this call by itself.', 'Pass them one by one.');
  return [...(receiver ? [receiver] : []), ...values].map((node) => operand(node, out));
}

/** The receiver, if there is one, and then the arguments. */
export const codes_of = (site: Site): Code[] => in_order(operands_of(site), site.out);

/** The library passes a callback as many arguments as it declares. */
export function check_callback(callback: Node, out: Emitter): void {
  const declarations = callback
    .getType()
    .getCallSignatures()
    .flatMap((signature) => signature.getParameters().map((item) => item.getValueDeclaration()));
  if (!declarations.some((item) => Node.isParameterDeclaration(item) && item.isRestParameter())) return;
  out.refuse(
    'Godot cannot tell how many arguments a rest parameter is to get here.',
    'Write a lambda that names each parameter.',
  );
}

export const fresh = (code: Code): Code => ({ ...code, novelty: 'fresh' });

/** A call of the run-time library with the same arguments. */
export function passed_on(site: Site, callee: string, held: GdType = site.type): Code {
  return call(callee, codes_of(site), site.type, held);
}
