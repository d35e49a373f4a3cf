// A search of an array is a loop where that reads well, which also saves a call for each item.
import { Node } from 'ts-morph';
import { standard_call } from '../../types/calls.ts';
import { is_boxed } from '../../types/captures.ts';
import { declared_type } from '../../types/declared.ts';
import { effects_of, READS_DATA } from '../../types/effects_of.ts';
import { BOOL, INT, zero_of, type GdType } from '../../types/gd_type.ts';
import { type_of } from '../../types/infer.ts';
import { descendants, is_operation, unwrap } from '../../types/nodes.ts';
import { atom, fixed, int_code, make, negate, type Code } from '../code.ts';
import { convert, receiver as typed_receiver, without_brackets } from '../conversions.ts';
import type { Emitter } from '../emitter.ts';
import { emit_return } from '../functions.ts';
import { emit_test } from '../logic.ts';

/** Writes the loop for a call of `find`, `findIndex`, `some` or `every`. `on_hit` gets the item, or its index. */
type Loop = (on_hit: (item: Code) => void) => void;

/** Null unless the callback is one expression, takes only the item, and leaves the array alone. */
function loop_of(node: Node, out: Emitter): Loop | null {
  const { name, receiver, values = [] } = standard_call(node) ?? {};
  const [test] = values;
  if (!/^(find|findIndex|some|every)$/.test(name ?? '') || values.length !== 1 || !Node.isArrowFunction(test))
    return null;
  const { element, nullish } = type_of(receiver!);
  const [parameter, ...others] = test.getParameters();
  if (!element || nullish || !parameter || others.length > 0 || Node.isBlock(test.getBody())) return null;
  const type = declared_type(parameter);
  const is_plain =
    parameter.getText().startsWith(parameter.getName()) &&
    Node.isIdentifier(parameter.getNameNode()) &&
    !parameter.hasInitializer() &&
    !is_boxed(parameter);
  if (!is_plain || out.spell(type) !== out.spell(element) || type.nullish !== element.nullish) return null;
  if (
    descendants(node).some(
      (part) => Node.isQuestionDotTokenable(part) && part.hasQuestionDotToken() && part.getEnd() <= test.getStart(),
    )
  )
    return null;
  if (out.unit.disturbs(effects_of([test]), READS_DATA)) return null;
  return (on_hit) => {
    const item = make(out.names.of(parameter), type, { form: 'fixed' });
    const declared = `${item.text}: ${out.spell(type)}`;
    const try_item = (hit: Code): void => {
      const holds = without_brackets(emit_test(test.getBody(), out));
      out.nest(`if ${(name === 'every' ? negate(holds) : holds).text}:`, () => on_hit(hit));
    };
    const given = without_brackets(out.value(receiver!));
    if (name !== 'findIndex') return out.nest(`for ${declared} in ${given.text}:`, () => try_item(item));
    const list = given.form === 'local' ? given : out.keep(given, 'items');
    const index = fixed(out.names.make_up('index', node), INT);
    out.nest(`for ${index.text}: int in range(${typed_receiver(list, 'Array')}.size()):`, () => {
      out.line(`var ${declared} = ${atom(list)}[${index.text}]`);
      try_item(index);
    });
  };
}

/** `return list.some(...)`, `return list.find(...) ?? other` and their like. Says whether it wrote one. */
export function emit_returned_search(value: Node, out: Emitter): boolean {
  const node = unwrap(value);
  const has_fallback = is_operation(node, '??');
  const search = has_fallback ? node.getLeft() : node;
  const loop = loop_of(search, out);
  if (loop === null) return false;
  const { name, receiver } = standard_call(search)!;
  if (has_fallback !== (name === 'find') || (has_fallback && type_of(receiver!).element!.nullish)) return false;
  const give = (code: Code): void => out.line(`return ${convert(code, out.frame.result, out, true).text}`);
  if (name === 'findIndex') {
    loop(give);
    give(int_code(-1));
    return true;
  }
  loop((item) =>
    give(
      has_fallback
        ? { ...item, type: { ...type_of(search), nullish: undefined, is_lenient: undefined } }
        : fixed(String(name === 'some'), BOOL),
    ),
  );
  if (has_fallback) emit_return(node.getRight(), out);
  else give(fixed(String(name !== 'some'), BOOL));
  return true;
}

/** Godot has no `find` that gives the item. Null where it cannot be a loop. */
export function emit_find(node: Node, type: GdType, out: Emitter): Code | null {
  const loop = loop_of(node, out);
  const stored = loop && type_of(standard_call(node)!.receiver!).element!;
  if (!loop || stored!.name !== type.name) return null;
  const found = out.variable('found', type, zero_of(type));
  loop((item) => {
    out.line(`${found.text} = ${convert(item, type, out, true).text}`);
    out.line('break');
  });
  return found;
}
