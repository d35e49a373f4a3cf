// A lambda in Godot copies the locals that it uses when it is made. So a local that changes later, or is not set yet,
// lives in an array of one item: a box. A local function that calls itself becomes a method, and is passed what it uses.
import { Node } from 'ts-morph';
import { library_caller } from './declared.ts';
import * as nodes from './nodes.ts';
import { encloses, references_to, type Named } from './nodes.ts';

const owner_of = (node: Node): Node | undefined => node.getFirstAncestor(nodes.is_function);

/** Where a local has its value from. */
const set_at = (local: Node): number => (Node.isParameterDeclaration(nodes.root_of(local)) ? 0 : local.getEnd());

const is_used_early = (local: Named): boolean => references_to(local).some((use) => use.getStart() < set_at(local));

export const is_lifted = nodes.memoize((local: Named): boolean => {
  return (
    nodes.is_local(local) &&
    nodes.function_of(local) !== undefined &&
    is_used_early(local) &&
    references_to(local).every(nodes.is_callee)
  );
});

/** A function that is a value before its line is made at the start of its block. */
export const is_hoisted = (local: Named): boolean =>
  Node.isFunctionDeclaration(local) && is_used_early(local) && !is_lifted(local);

/** The lifted local that a function is the body of. */
export function lifted_as(owner: Node): Named | undefined {
  const local = Node.isFunctionDeclaration(owner) ? owner : owner.getParent();
  return nodes.is_local(local) && nodes.function_of(local) === owner && is_lifted(local) ? local : undefined;
}

/** The locals from outside it that a lifted function needs, for itself or for the lifted ones that it calls. */
export const captures_of = nodes.memoize((lifted: Named): Named[] => {
  const reached = new Set([lifted]);
  const captured = new Set<Named>();
  for (const current of reached) {
    for (const use of nodes.descendants(current).filter(nodes.is_reference)) {
      const local = nodes.declaration_of(use);
      if (
        !nodes.is_local(local) ||
        (encloses(current, local) && local !== current) ||
        !references_to(local).includes(use)
      )
        continue;
      if (is_lifted(local)) reached.add(local);
      else if (!encloses(lifted, local)) captured.add(local);
    }
  }
  return [...captured].toSorted((first, second) => first.getPos() - second.getPos());
});

/** The outermost function between a use of a local and its declaration. */
function closure_of(use: Node, local: Node): Node | undefined {
  return use.getAncestors().findLast((node) => nodes.is_function(node) && (node === local || !encloses(node, local)));
}

/** A local's uses, among them the calls of each lifted function that is passed it. */
function uses_of(local: Named): Node[] {
  const direct = references_to(local).filter(Node.isIdentifier);
  if (!direct.some((use) => use.getAncestors().some((node) => nodes.is_function(node) && lifted_as(node))))
    return direct;
  const lifted = nodes
    .descendants(owner_of(local) ?? local.getSourceFile())
    .filter(nodes.is_local)
    .filter(is_lifted);
  return [...direct, ...lifted.filter((callee) => captures_of(callee).includes(local)).flatMap(references_to)];
}

/** Whether something needs a local's box before the local's own line. */
export const is_boxed_early = nodes.memoize((local: Named): boolean => {
  if (is_lifted(local)) return false;
  return uses_of(local).some((use) => {
    const closure = closure_of(use, local);
    if (closure && lifted_as(closure)) return false;
    const made_at =
      closure && is_hoisted(closure as Named) ? closure.getParentOrThrow().getStart() : (closure ?? use).getStart();
    const ready_at = is_hoisted(local) ? local.getParentOrThrow().getStart() : set_at(local);
    return is_hoisted(local) ? closure !== undefined && made_at <= ready_at : made_at < ready_at;
  });
});

/** The step of a `for` works on the next round's copy of the loop's variable. */
export function is_loop_step(write: Node, local: Node): boolean {
  const loop = nodes.root_of(local).getParent()?.getParent();
  const step = Node.isForStatement(loop) ? loop.getIncrementor() : undefined;
  return step !== undefined && encloses(step, write);
}

/** Whether a write to a local can happen once a closure has taken its copy. */
function can_follow(write: Node, closure: Node, local: Node): boolean {
  const statement = write.getFirstAncestor(Node.isStatement) ?? write;
  if (owner_of(write) !== owner_of(local) || lifted_as(closure) || is_hoisted(closure as Named)) return true;
  if (is_loop_step(write, local)) return false;
  const is_repeated = (loop: Node): boolean =>
    nodes.is_loop(loop) && encloses(loop, write) && !encloses(loop.getStatement(), local);
  return statement.getEnd() > closure.getStart() || closure.getAncestors().some(is_repeated);
}

const runs_at_once = (owner: Node): boolean => nodes.is_lambda(owner) && library_caller(owner) !== null;

/** The same, for a callback that is not called after its statement ends. */
function can_interrupt(write: Node, closure: Node, local: Node): boolean {
  if (owner_of(write) !== owner_of(local)) return true;
  const change = nodes.wrapped(write).getParentOrThrow();
  const is_afterwards = nodes.is_assignment(change) && encloses(change.getRight(), closure);
  return !is_afterwards && write.getFirstAncestor(Node.isStatement) === closure.getFirstAncestor(Node.isStatement);
}

export const is_boxed = nodes.memoize((local: Named): boolean => {
  if (is_boxed_early(local)) return true;
  const writes = references_to(local).filter(Node.isIdentifier).filter(nodes.is_written);
  if (writes.length === 0) return false;
  return uses_of(local).some((use) => {
    const closure = closure_of(use, local);
    if (closure === undefined) return false;
    const is_brief = use
      .getAncestors()
      .filter((node) => nodes.is_function(node) && encloses(closure, node))
      .every(runs_at_once);
    return writes.some((write) =>
      is_brief ? can_interrupt(write, closure, local) : can_follow(write, closure, local),
    );
  });
});
