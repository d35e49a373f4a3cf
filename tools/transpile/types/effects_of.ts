import { Node, type ClassDeclaration, type SourceFile } from 'ts-morph';
import { ANYTHING, pack_effects, type Effects, type EffectTable } from '../effects.ts';
import { is_ambient, is_twin } from '../engine.ts';
import { engine_function, standard_call } from './calls.ts';
import { is_boxed } from './captures.ts';
import { is_in_range } from './demand.ts';
import { own_bases_of, script_name_of } from './homes.ts';
import { type_of } from './infer.ts';
import * as nodes from './nodes.ts';

/** Any two arrays or records may be the same one, so all their contents count as one field, and their lengths as another. */
const CONTENTS = 'data.items';
const LENGTHS = 'data.length';
const BOXES = 'data.boxes';

export const READS_DATA: Effects = { reads: [CONTENTS, LENGTHS], writes: [], calls: [] };

export const MUTATORS = new RegExp(
  '^(add|append|append_array|assign|clear|delete|erase|fill|insert|merge|next|pop\\w*|' +
    'push\\w*|remove_at|resize|reverse|set|shift|shuffle|sort\\w*|splice|unshift|Object\\.assign)$',
);

/** Overrides share the name of the topmost declaration, so a call stands for all of them. */
export function member_key(member: Node): string {
  const top = (Node.hasName(member) && nodes.overridden_by(member).at(-1)) || member;
  const owner = top.getFirstAncestor(Node.isClassDeclaration)?.getName() ?? script_name_of(top.getSourceFile());
  return `${owner}.${Node.hasName(top) ? top.getName() : 'constructor'}`;
}

/**
 * `new` is a constructor as its caller sees it, without the writes to an object that nobody else has yet.
 * `fields` is their first values alone.
 */
export function constructor_keys(classes: ClassDeclaration[], view: 'constructor' | 'new' | 'fields'): string[] {
  return classes.map((item) => `${item.getName()}.${view}`);
}

/** What some code does by itself. The effects of its calls are added by the `EffectIndex`. */
export function effects_of(roots: Node[], is_seen_inside: boolean = true): Effects {
  const found = { reads: new Set<string>(), writes: new Set<string>(), calls: new Set<string>() };
  const touch = (node: Node, key: string): unknown => (nodes.is_written(node) ? found.writes : found.reads).add(key);
  const visit = (node: Node): void => {
    // A lambda does nothing until it is called, which only the standard library is known to do at once.
    if (nodes.is_lambda(node) && !roots.includes(node) && !is_ambient(nodes.declaration_of(callee_given(node) ?? node)))
      return;
    if (Node.isElementAccessExpression(node)) {
      touch(node, CONTENTS);
      if (
        nodes.is_operation(node.getParent(), '=') &&
        nodes.is_written(node) &&
        type_of(node.getExpression()).element &&
        !is_in_range(node)
      )
        found.writes.add(LENGTHS);
    } else if (Node.isPropertyAccessExpression(node) || nodes.is_reference(node)) {
      const key = key_of(node);
      if (key === ANYTHING) found.writes.add(key);
      else if (nodes.is_accessor(nodes.declaration_of(node))) found.calls.add(key!);
      else if (key !== null && (is_seen_inside || !nodes.is_written(node) || !is_being_built(node))) touch(node, key);
    } else if (Node.isSpreadElement(node) || Node.isSpreadAssignment(node) || Node.isForOfStatement(node))
      found.reads.add(CONTENTS);
    else if (Node.isNewExpression(node) || Node.isCallExpression(node)) add_call(node, node.getExpression(), found);
    else if (Node.isAwaitExpression(node)) found.writes.add(ANYTHING);
    node.forEachChild(visit);
  };
  roots.forEach(visit);
  return {
    reads: [...found.reads].toSorted(),
    writes: [...found.writes].toSorted(),
    calls: [...found.calls].toSorted(),
  };
}

function callee_given(lambda: Node): Node | undefined {
  const call = lambda.getParent();
  return Node.isCallExpression(call) && type_of(nodes.method_call(call)?.receiver ?? call).family !== 'value'
    ? call.getExpression()
    : undefined;
}

function key_of(node: Node): string | null {
  const declaration = nodes.declaration_of(node);
  if (Node.isIdentifier(node) || nodes.is_module_member(declaration)) {
    if (nodes.is_local(declaration)) return !is_ambient(declaration) && is_boxed(declaration) ? BOXES : null;
    return nodes.is_module_member(declaration) &&
      !is_ambient(declaration) &&
      !nodes.is_const(declaration!) &&
      !nodes.function_of(declaration)
      ? member_key(declaration!)
      : null;
  }
  if (Node.isEnumMember(declaration) || Node.isMethodDeclaration(declaration)) return null;
  const { family, name } = type_of((node as Node & { getExpression(): Node }).getExpression());
  if (family === 'duck') return ANYTHING;
  if (family === 'record') return CONTENTS;
  if (family === 'array' || /^Js(Map|Set)$/.test(name)) return nodes.is_callee(node) ? CONTENTS : LENGTHS;
  return declaration && !is_ambient(declaration) ? member_key(declaration) : null;
}

function add_call(call: Node, callee: Node, { reads, writes, calls }: Record<keyof Effects, Set<string>>): void {
  const target = nodes.declaration_of(nodes.unwrap(callee));
  const standard = standard_call(call);
  if (standard || is_ambient(target) || is_twin(target)) {
    const method = nodes.method_call(call);
    const is_data =
      standard !== null || (method !== null && ['array', 'record'].includes(type_of(method.receiver).family));
    const is_erasing = engine_function(call) === 'erase';
    if (is_erasing || (is_data && MUTATORS.test(standard?.name ?? method!.name))) writes.add(CONTENTS).add(LENGTHS);
    if (engine_function(call) === 'count_of') reads.add(CONTENTS);
    if (standard && !standard.receiver && !standard.name.startsWith('Math.')) reads.add(CONTENTS);
    const is_function_value = (value: Node): boolean => !nodes.is_lambda(value) && type_of(value).family === 'callable';
    if (standard?.values.some(is_function_value) || standard?.name === 'call') writes.add(ANYTHING);
  } else if (Node.isClassDeclaration(target)) {
    for (const key of constructor_keys(
      [target, ...own_bases_of(target)],
      Node.isNewExpression(call) ? 'new' : 'constructor',
    ))
      calls.add(key);
  } else if (Node.isClassDeclaration(target?.getParent()) && Node.isMethodDeclaration(target))
    calls.add(member_key(target));
  else if (nodes.is_module_member(target) && nodes.function_of(target)) calls.add(member_key(target!));
  else writes.add(ANYTHING);
}

/** A field of a local that this very function made with `new`: no caller can have read it yet. */
function is_being_built(field: Node): boolean {
  const local = Node.isPropertyAccessExpression(field) ? nodes.declaration_of(field.getExpression()) : undefined;
  return nodes.is_local(local) && nodes.is_const(local) && Node.isNewExpression(nodes.initializer_of(local));
}

/** The effects of each method, constructor and function of a file. */
export function effect_table(file: SourceFile): EffectTable {
  const bodies = new Map<string, Node[]>();
  for (const node of nodes.descendants(file)) {
    const is_member = nodes.is_function(node) && Node.isClassDeclaration(node.getParent());
    const body = is_member ? node : nodes.is_module_member(node) && nodes.function_of(node);
    if (body) bodies.set(member_key(node), [...(bodies.get(member_key(node)) ?? []), body]);
  }
  const table = Object.fromEntries([...bodies].map(([key, roots]) => [key, effects_of(roots, false)]));
  for (const owner of nodes.descendants(file).filter(Node.isClassDeclaration)) {
    const values = owner
      .getProperties()
      .flatMap((field) =>
        field.isStatic() || nodes.is_lambda(field.getInitializer()) ? [] : (field.getInitializer() ?? []),
      );
    const made = effects_of([...owner.getConstructors(), ...values], false);
    const own = [owner, ...own_bases_of(owner)].flatMap((item) => item.getInstanceProperties()).map(member_key);
    // A `new` is left out, since it would too often count as touching any field.
    table[`${owner.getName()}.fields`] = effects_of(values.filter((value) => !Node.isNewExpression(value)));
    // Classes inside functions may share a name.
    const { reads = [], writes = [], calls = [] } = table[`${owner.getName()}.new`] ?? {};
    table[`${owner.getName()}.new`] = {
      reads: [...reads, ...made.reads],
      writes: [...writes, ...made.writes.filter((key) => !own.includes(key))],
      calls: [...calls, ...made.calls],
    };
  }
  const packed = Object.entries(table).map(([key, effects]) => [key, pack_effects(effects)]);
  return Object.fromEntries(packed.filter(([, effects]) => effects !== ''));
}
