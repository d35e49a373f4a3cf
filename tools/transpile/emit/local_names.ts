import { Node, SyntaxKind } from 'ts-morph';
import { is_engine_global, KEYWORDS } from '../engine.ts';
import { LIBRARY_CLASS } from '../library.ts';
import { descendants, is_function, is_local, is_written, memoize, references_to } from '../types/nodes.ts';

type Local = Node & { getName(): string };

/** The transpiler merges a bare block into the one round it. */
function scope_of(local: Node): Node {
  return local.getFirstAncestorOrThrow(
    (node) =>
      is_function(node) ||
      (Node.isBlock(node) && !Node.isBlock(node.getParent())) ||
      Node.isForOfStatement(node) ||
      node.isKind(SyntaxKind.CaseBlock),
  );
}

function is_unused(local: Local): boolean {
  const owner = local.getParent();
  return !(Node.isMethodDeclaration(owner) && owner.isAbstract()) && references_to(local).every(is_written);
}

/** Names the locals of a method and its lambdas, outer scopes first so that those keep the names they have. */
const names_in = memoize((method: Node): Map<Node, string> => {
  const locals = descendants(method).filter(is_local);
  const written = new Set(locals.map((local) => local.getName()));
  const depth = (local: Node): number => scope_of(local).getAncestors().length;
  const names = new Map<Node, string>();
  for (const local of locals.toSorted((first, second) => depth(first) - depth(second))) {
    const around = new Set(local.getAncestors());
    const taken = [...names].filter(([other]) => around.has(scope_of(other))).map(([, name]) => name);
    const own = local.getName().replaceAll('$', '_');
    const stem = is_unused(local) && !own.startsWith('_') ? `_${own}` : own;
    const is_reserved = (name: string): boolean =>
      KEYWORDS.has(name) || is_engine_global(name) || name === '_' || name === LIBRARY_CLASS;
    let name = is_reserved(stem) ? `${stem}_` : stem;
    for (let count = 2; taken.includes(name) || (name !== own && written.has(name)); count++) name = `${stem}_${count}`;
    names.set(local, name);
  }
  return names;
});

/** Whether this name, written bare at the node, might mean something other than a member of the class. */
export function is_name_taken(name: string, node: Node): boolean {
  const method = node.getAncestors().findLast(is_function);
  const locals = method ? [...names_in(method).values()] : [];
  return locals.includes(name) || KEYWORDS.has(name) || is_engine_global(name);
}

/** GDScript lets no local be unused, hide another, or take the name of a keyword or a global. */
export function local_name(local: Local): string {
  const method = local.getAncestors().findLast(is_function);
  return (method && names_in(method).get(local)) ?? local.getName();
}
