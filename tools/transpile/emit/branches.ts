// A value that is one of two. It is a ternary, unless a side needs statements of its own.
import { Node } from 'ts-morph';
import { is_engine_declaration } from '../engine.ts';
import { is_number, is_variant, MIXED, STRING, zero_of, type GdType } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { declaration_of, unwrap } from '../types/nodes.ts';
import { at_level, form_of, Level, make, pure_call, starts_line, type Code } from './code.ts';
import { as_float, convert } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { has_work, line_mark } from './lines.ts';

export interface Branch {
  /** Left out for a value that the build makes up. */
  node?: Node;
  emit(): Code;
}

export function choose(test: Code, branches: [Branch, Branch], type: GdType, out: Emitter): Code {
  const sides = branches.map(({ node, emit }) => out.capture(() => as_plain_string(convert(emit(), type, out), node)));
  const novelty = sides.every(({ result }) => result.novelty) ? 'fresh' : undefined;
  if (sides.some(({ lines }) => has_work(lines))) {
    const chosen = out.variable('chosen', type, zero_of(type));
    for (const [index, { lines, result }] of sides.entries()) {
      out.nest(index === 0 ? `if ${test.text}:` : 'else:', () => {
        out.append(lines);
        out.line(`${chosen.text} = ${result.text}`);
      });
    }
    return { ...chosen, novelty };
  }
  out.append(sides.flatMap(({ lines }) => lines));
  const [first, second, held] = reconcile(sides[0].result, sides[1].result, branches, out);
  const head = `${at_level(first, Level.Or)} if ${at_level(test, Level.Or)}`;
  const [tail, last] = [`else ${at_level(second, Level.Ternary)}`, branches[1].node];
  const details = { held, form: form_of(test, first, second), novelty } as const;
  if (!last || !Node.isConditionalExpression(last.getParent()) || !starts_line(last))
    return make(`${head} ${tail}`, type, { ...details, level: Level.Ternary });
  return make(`(${head}\n\t\t${line_mark(last.getStartLineNumber())}${tail})`, type, details);
}

const as_plain_string = (code: Code, node: Node | undefined): Code =>
  node && may_be_string_name(node) ? pure_call('String', [code], code.type, STRING) : code;

/** Godot refuses a ternary whose two values have types that it cannot reconcile. Also gives the type that it finds. */
function reconcile(first: Code, second: Code, branches: Branch[], out: Emitter): [Code, Code, GdType] {
  const held = [first.held, second.held];
  if (held.some((type) => is_variant(type) && type.family !== 'null')) return [first, second, MIXED];
  if (held.every(is_number)) {
    if (held[0].family !== held[1].family) {
      const [one, other] = [first, second].map((side) => (side.held.family === 'int' ? as_float(side) : side));
      return [one, other, one.held];
    }
    const needs_int = held[0].family === 'int' && may_be_two_enums(held, branches);
    return [
      needs_int ? pure_call('int', [first], first.type) : first,
      second,
      held[0].name === held[1].name ? held[0] : MIXED,
    ];
  }
  if (out.spell(held[0]) === out.spell(held[1]))
    return [first, second, held[0].element || held[0].family === 'null' ? MIXED : held[0]];
  const are_related = held.some((type, index) => type.lineage?.includes(held[1 - index].name));
  const is_object_or_null =
    held.some((type) => type.family === 'object') && held.some((type) => type.family === 'null');
  if (are_related || is_object_or_null) return [first, second, MIXED];
  return [{ ...first, text: `(${at_level(first, Level.Or)} as Variant)`, level: Level.Atom }, second, MIXED];
}

/** The typings call most of the engine's enums ints. */
function may_be_two_enums(held: GdType[], branches: Branch[]): boolean {
  const enums = branches.map(({ node }, index) => {
    if (held[index].name !== 'int') return held[index].name;
    const branch = node && unwrap(node);
    const callee = Node.isCallExpression(branch) ? branch.getExpression() : branch;
    const member = Node.isPropertyAccessExpression(callee) ? declaration_of(callee) : undefined;
    if (!is_engine_declaration(member)) return null;
    // Two constants of one class are taken for members of one enum.
    if (Node.isEnumMember(member) || (Node.isPropertyDeclaration(member) && member.isStatic()))
      return member.getParent();
    return Node.isClassDeclaration(member?.getParent()) ? member : null;
  });
  return !enums.includes(null) && enums[0] !== enums[1];
}

/** The typings call a StringName a string. Godot neither orders the two nor takes both in a ternary. */
export function may_be_string_name(value: Node): boolean {
  const node = unwrap(value);
  const member = Node.isCallExpression(node) ? node.getExpression() : node;
  if (type_of(node).family !== 'string' || type_of(node).nullish || !is_engine_declaration(declaration_of(member)))
    return false;
  if (!Node.isPropertyAccessExpression(member)) return member.getText() === 'StringName';
  const owner = type_of(member.getExpression());
  return (
    owner.family === 'object' ||
    ['Callable', 'Signal', 'NodePath'].includes(owner.name) ||
    member.getName() === 'get_name'
  );
}
