// A `switch` is a `match` where that means the same. Otherwise it finds the case to start at, and runs on from there.
import { Node, type CaseOrDefaultClause, type SwitchStatement } from 'ts-morph';
import { is_foldable } from '../types/constants.ts';
import { INT, is_number } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import { descendants, unwrap } from '../types/nodes.ts';
import { strict_equality } from './comparisons.ts';
import { without_brackets } from './conversions.ts';
import type { Emitter } from './emitter.ts';
import { breakable, emit_once, target_of } from './jumps.ts';

/** Whether no path through a statement reaches the one after it. */
function always_leaves(statement: Node | undefined): boolean {
  if (
    Node.isReturnStatement(statement) ||
    Node.isThrowStatement(statement) ||
    Node.isBreakStatement(statement) ||
    Node.isContinueStatement(statement)
  )
    return true;
  if (Node.isIfStatement(statement))
    return always_leaves(statement.getThenStatement()) && always_leaves(statement.getElseStatement());
  return (
    (Node.isBlock(statement) || Node.isCaseClause(statement) || Node.isDefaultClause(statement)) &&
    statement.getStatements().some(always_leaves)
  );
}

/** A `break` that is the last thing its case does. GDScript's cases end by themselves. */
function ends_case(statement: Node, owner: SwitchStatement): boolean {
  const parent = statement.getParent();
  if (Node.isIfStatement(parent)) return ends_case(parent, owner);
  if (!Node.isStatemented(parent) || parent.getStatements().at(-1) !== statement) return false;
  return Node.isBlock(parent) ? ends_case(parent, owner) : parent.getParent() === owner.getCaseBlock();
}

function can_match(node: SwitchStatement, out: Emitter): boolean {
  const [subject, clauses] = [type_of(node.getExpression()), node.getClauses()];
  const is_constant = (label: Node): boolean =>
    is_foldable(label) &&
    !Node.isCallExpression(unwrap(label)) &&
    (type_of(label).family === subject.family || (type_of(label).family === 'null' && subject.nullish === 'null'));
  const stops = (clause: CaseOrDefaultClause): boolean =>
    clause === clauses.at(-1) || clause.getStatements().length === 0 || always_leaves(clause);
  const is_exact = /^(int|string|bool)$/.test(subject.family) || (out.unit.is_library && is_number(subject));
  return (
    is_exact &&
    clauses.length > 0 &&
    clauses.every((clause) => stops(clause) && (Node.isDefaultClause(clause) || is_constant(clause.getExpression())))
  );
}

/** Each clause with statements, after the empty ones that lead to it. */
function groups_of(clauses: CaseOrDefaultClause[]): CaseOrDefaultClause[][] {
  const ends = clauses.flatMap((clause, index) =>
    clause.getStatements().length > 0 || clause === clauses.at(-1) ? index + 1 : [],
  );
  return ends.map((end, index) => clauses.slice(ends[index - 1] ?? 0, end));
}

export function emit_switch(node: SwitchStatement, out: Emitter): void {
  if (!can_match(node, out)) return emit_run_on(node, out);
  const subject = without_brackets(out.value(node.getExpression()));
  const has_default = (group: CaseOrDefaultClause[]): number => Number(group.some(Node.isDefaultClause));
  const write = (): void =>
    out.nest(`match ${subject.text}:`, () => {
      for (const group of groups_of(node.getClauses()).toSorted(
        (first, second) => has_default(first) - has_default(second),
      )) {
        const labels = group.filter(Node.isCaseClause).map((clause) => out.value(clause.getExpression()).text);
        out.at(group[0], () =>
          out.nest(`${has_default(group) ? '_' : labels.join(', ')}:`, () =>
            out.statements(group.at(-1)!.getStatements()),
          ),
        );
      }
    });
  const breaks = descendants(node)
    .filter(Node.isBreakStatement)
    .filter((jump) => target_of(jump) === node);
  if (breaks.every((jump) => ends_case(jump, node))) breakable({ node, is_loop: false }, out, write);
  else emit_once(node, out, write);
}

function emit_run_on(node: SwitchStatement, out: Emitter): void {
  const groups = groups_of(node.getClauses());
  const cases = groups.flatMap((group, index) => group.filter(Node.isCaseClause).map((clause) => ({ clause, index })));
  const subject = out.keep(out.value(node.getExpression()), cases.length > 0 ? 'subject' : '_subject');
  if (groups.length === 0) return;
  const fallback = groups.findIndex((group) => group.some(Node.isDefaultClause));
  const entry = out.variable('entry', INT, String(fallback < 0 ? groups.length : fallback));
  const find = ([first, ...rest]: typeof cases, keyword: string): void => {
    if (first === undefined) return;
    const { lines, result: test } = out.capture(() =>
      strict_equality(subject, '==', out.value(first.clause.getExpression()), out),
    );
    const write = (word: string): void => {
      out.append(lines);
      out.nest(`${word} ${test.text}:`, () => out.line(`${entry.text} = ${first.index}`));
      find(rest, 'elif');
    };
    if (lines.length > 0 && keyword === 'elif') out.nest('else:', () => write('if'));
    else write(keyword);
  };
  find(cases, 'if');
  emit_once(node, out, () => {
    for (const [index, group] of groups.entries()) {
      out.at(group[0], () =>
        out.nest(`if ${entry.text} <= ${index}:`, () => out.statements(group.at(-1)!.getStatements())),
      );
    }
  });
}
