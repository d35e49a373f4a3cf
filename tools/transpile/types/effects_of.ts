import { Node, SyntaxKind, type ClassDeclaration, type SourceFile } from 'ts-morph';
import { pack_effects, PARAMETER_CONTENTS, type Effects, type EffectTable } from '../effects.ts';
import { is_engine_declaration } from '../engine.ts';
import { signature_of, type_of } from './infer.ts';
import * as nodes from './nodes.ts';

/** Stands for every lambda in the project, since a call of one could reach any. */
const ANY_LAMBDA = 'lambda';

export const MUTATORS =
  /^(append|append_array|assign|clear|erase|fill|insert|merge|pop_\w+|push_\w+|remove_at|resize|reverse|set|shuffle|sort\w*)$/;

/** Overrides share the name of the topmost declaration, so a call stands for all of them. */
export function member_key(member: Node): string {
  const top = Node.isMethodDeclaration(member) ? (nodes.overridden_by(member).at(-1) ?? member) : member;
  const name = Node.hasName(top) ? top.getName() : 'constructor';
  const owner = top.getParent();
  return `${owner && Node.hasName(owner) ? owner.getName() : 'record'}.${name}`;
}

/** `new` is a constructor as its caller sees it, without the writes to an object that nobody else has yet. */
export function constructor_keys(classes: ClassDeclaration[], view: 'constructor' | 'new'): string[] {
  return classes.filter((item) => !is_engine_declaration(item)).map((item) => `${item.getName()}.${view}`);
}

/** The contents of an array or dictionary, named after the field or local that holds it. */
function contents_key(container: Node, with_locals: boolean): string[] {
  const declaration = nodes.declaration_of(nodes.unwrap(container));
  if (nodes.is_local(declaration) && with_locals) return [`${declaration.getName()}[]`];
  if (nodes.is_local(declaration)) return Node.isParameterDeclaration(declaration) ? [PARAMETER_CONTENTS] : [];
  return declaration ? [`${member_key(declaration)}[]`] : [];
}

/** What some code does by itself. The effects of its calls are added by the `EffectIndex`. */
export function effects_of(roots: Node[], with_locals: boolean = true): Effects {
  const reads = new Set<string>();
  const writes = new Set<string>();
  const calls = new Set<string>();
  const lent = new Set<string>();
  const add = (target: Set<string>, keys: string[]): void => keys.forEach((key) => target.add(key));

  for (const node of roots.flatMap((root) => [root, ...nodes.descendants(root)])) {
    if (Node.isElementAccessExpression(node)) {
      add(nodes.is_written(node) ? writes : reads, contents_key(node.getExpression(), with_locals));
    } else if (Node.isPropertyAccessExpression(node)) {
      const member = nodes.declaration_of(node);
      if (member === undefined || Node.isEnumMember(member)) continue;
      const is_accessor = Node.isGetAccessorDeclaration(member) || Node.isSetAccessorDeclaration(member);
      if (is_engine_declaration(member)) {
        if (!['array', 'record'].includes(type_of(node.getExpression()).family)) continue;
        add(MUTATORS.test(node.getName()) ? writes : reads, contents_key(node.getExpression(), with_locals));
      } else if (Node.isMethodDeclaration(member) || is_accessor) calls.add(member_key(member));
      else if (!nodes.is_written(node)) reads.add(member_key(member));
      else if (with_locals || !is_being_built(node.getExpression())) writes.add(member_key(member));
    } else if (Node.isNewExpression(node)) {
      const made = nodes.declaration_of(node.getExpression());
      if (Node.isClassDeclaration(made)) add(calls, constructor_keys([made, ...nodes.ancestors_of(made)], 'new'));
    } else if (Node.isCallExpression(node)) {
      const callee = signature_of(node);
      if (Node.isArrowFunction(callee) || Node.isFunctionTypeNode(callee)) calls.add(ANY_LAMBDA);
      const lists = is_engine_declaration(callee) ? [] : node.getArguments().filter((value) => type_of(value).element);
      add(
        lent,
        lists.flatMap((list) => contents_key(list, with_locals)),
      );
    }
  }
  return {
    reads: [...reads].toSorted(),
    writes: [...writes].toSorted(),
    calls: [...calls].toSorted(),
    lent: [...lent].toSorted(),
  };
}

/** A local that this very function made with `new`: no caller can have read its fields yet. */
function is_being_built(receiver: Node): boolean {
  const local = nodes.declaration_of(receiver);
  if (!Node.isVariableDeclaration(local) || local.getVariableStatement()?.getDeclarationKind() !== 'const')
    return false;
  return Node.isNewExpression(local.getInitializer());
}

/** The effects of each method, constructor and lambda of a file. */
export function effect_table(file: SourceFile): EffectTable {
  const bodies = new Map<string, Node[]>();
  for (const node of nodes.descendants(file).filter(nodes.is_function)) {
    const key = node.isKind(SyntaxKind.ArrowFunction) ? ANY_LAMBDA : member_key(node);
    bodies.set(key, [...(bodies.get(key) ?? []), node]);
  }
  const table = Object.fromEntries([...bodies].map(([key, roots]) => [key, effects_of(roots, false)]));
  for (const owner of nodes.descendants(file).filter(Node.isClassDeclaration)) {
    const values = owner.getProperties().flatMap((field) => (field.isStatic() ? [] : (field.getInitializer() ?? [])));
    const made = effects_of([...owner.getConstructors(), ...values], false);
    const own = [owner, ...nodes.ancestors_of(owner)]
      .filter((item) => !is_engine_declaration(item))
      .flatMap((item) => item.getInstanceProperties())
      .map(member_key);
    table[`${owner.getName()}.new`] = { ...made, writes: made.writes.filter((key) => !own.includes(key)) };
  }
  const packed = Object.entries(table).map(([key, effects]) => [key, pack_effects(effects)]);
  return Object.fromEntries(packed.filter(([, effects]) => effects !== ''));
}
