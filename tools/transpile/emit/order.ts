// JavaScript works out operands from left to right. Godot reads a variable only when it uses it, and works out a
// call's arguments before its receiver.
import type { Node } from 'ts-morph';
import { declaration_of, descendants, is_written, unwrap } from '../types/nodes.ts';
import { Level, make, type Code } from './code.ts';
import type { Emitter } from './emitter.ts';
import { has_work } from './lines.ts';

export interface Operand {
  node: Node;
  emit(): Code;
}

export const operand = (node: Node, out: Emitter): Operand => ({ node, emit: () => out.value(node) });

function assigns(writer: Node, local: Node): boolean {
  const declaration = declaration_of(unwrap(local));
  return (
    declaration === undefined ||
    descendants(writer).some((node) => is_written(node) && declaration_of(node) === declaration)
  );
}

/** Each operand has the value that it had before the later ones were worked out. */
export function in_order(operands: Operand[], out: Emitter): Code[] {
  const codes: Code[] = [];
  for (const { node, emit } of operands) {
    const { lines, result } = out.capture(emit);
    for (const [index, code] of codes.entries()) {
      const earlier = operands[index].node;
      if (code.level === Level.Lambda || (code.form === 'local' && !assigns(node, earlier) && !assigns_own(earlier)))
        continue;
      if (has_work(lines)) codes[index] = out.keep(code);
      else if (code.form === 'member' && out.disturbs([node], [earlier])) codes[index] = read_now(code, out);
    }
    out.append(lines);
    codes.push(result);
  }
  return codes;
}

/** The value of `n = 1` or `++n` is `n` itself, which is not what the node names. */
const assigns_own = (node: Node): boolean => descendants(node).some(is_written);

/** A cast copies a field before a later call can change it. */
function read_now(code: Code, out: Emitter): Code {
  return make(`(${code.text} as ${out.spell(code.held)})`, code.type, { held: code.held });
}

/** For operands whose first one Godot evaluates last: a receiver, or the place of an assignment. */
export function first_kept(operands: Operand[], out: Emitter, count: number = 1): Code[] {
  const codes = in_order(operands, out);
  const has_used_device = (code: Code): boolean =>
    code.form === 'fixed' || code.form === 'local' || code.type.family === 'value';
  const [first, rest] = [operands.slice(0, count), operands.slice(count)].map((some) => some.map(({ node }) => node));
  const pending = rest.filter(
    (_, index) => codes[count + index].level !== Level.Lambda && codes[count + index].form !== 'fixed',
  );
  if (codes.slice(0, count).every(has_used_device) || pending.length === 0) return codes;
  if (!out.disturbs(pending, first) && !out.disturbs(first, pending)) return codes;
  return codes.map((code, index) => (index < count && !has_used_device(code) ? out.keep(code) : code));
}
