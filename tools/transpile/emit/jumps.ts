// GDScript's `break` and `continue` reach only the innermost loop. A jump past one sets a flag, which is tested after it.
import { Node, type BreakStatement, type ContinueStatement } from 'ts-morph';
import { is_loop } from '../types/nodes.ts';
import type { Emitter } from './emitter.ts';

type Kind = 'break' | 'continue';

interface Escape {
  flag: string;
  kind: Kind;
  target: Breakable;
}

/** A loop, a switch or a labelled block. */
export interface Breakable {
  node: Node;
  /** Written as a loop in GDScript, even if it runs only once. */
  is_loop: boolean;
  /** What a `continue` would skip: the step of a `for`, or the test of a `do`. */
  before_continue?: () => void;
  /** The jumps from inside this statement to a target outside it. */
  escapes: Escape[];
}

export function target_of(jump: BreakStatement | ContinueStatement): Node {
  const label = jump.getLabel()?.getText();
  const found = jump.getFirstAncestorOrThrow((node) =>
    label === undefined
      ? is_loop(node) || (Node.isSwitchStatement(node) && Node.isBreakStatement(jump))
      : Node.isLabeledStatement(node) && node.getLabel().getText() === label,
  );
  return labelled(found);
}

export const labelled = (node: Node): Node => (Node.isLabeledStatement(node) ? labelled(node.getStatement()) : node);

export function breakable(details: Omit<Breakable, 'escapes'>, out: Emitter, work: () => void): void {
  const own: Breakable = { ...details, escapes: [] };
  const { breakables } = out.frame;
  breakables.push(own);
  const { lines } = out.capture(work);
  breakables.pop();
  for (const { flag, target } of own.escapes)
    if (loops_inside(target, out).length === 0) out.line(`var ${flag}: bool = false`);
  out.append(lines);
  for (const escape of own.escapes) {
    out.line(`if ${escape.flag}:`, {
      source: own.node.getEndLineNumber(),
      body: out
        .capture(() => leave(escape, out))
        .lines.map((line) => ({ ...line, source: own.node.getEndLineNumber() })),
    });
  }
}

function loops_inside(target: Breakable, { frame: { breakables } }: Emitter): Breakable[] {
  return breakables.slice(breakables.indexOf(target) + 1).filter((item) => item.is_loop);
}

function leave(escape: Escape, out: Emitter): void {
  const inner = loops_inside(escape.target, out).at(-1);
  if (inner) {
    if (!inner.escapes.includes(escape)) inner.escapes.push(escape);
    return out.line('break');
  }
  if (escape.kind === 'continue') escape.target.before_continue?.();
  // A `match` with no loop round it has only breaks that end their cases.
  if (escape.target.is_loop) out.line(escape.kind);
}

export function emit_jump(jump: BreakStatement | ContinueStatement, out: Emitter): void {
  const kind = Node.isBreakStatement(jump) ? 'break' : 'continue';
  const target = out.frame.breakables.findLast(({ node }) => node === target_of(jump))!;
  const passed = loops_inside(target, out);
  if (passed.length === 0) return leave({ flag: '', kind, target }, out);
  const known = passed.flatMap(({ escapes }) => escapes).find((item) => item.target === target && item.kind === kind);
  const escape = known ?? {
    flag: out.names.make_up(`${kind}s_${jump.getLabel()?.getText() ?? 'loop'}`, jump),
    kind,
    target,
  };
  out.line(`${escape.flag} = true`);
  leave(escape, out);
}

/** A block that `break` can leave. */
export function emit_once(node: Node, out: Emitter, work: () => void): void {
  breakable({ node, is_loop: true }, out, () => out.nest(`for ${out.names.make_up('_once', node)}: int in 1:`, work));
}
