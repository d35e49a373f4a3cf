import { Node } from 'ts-morph';
import { is_foldable } from '../types/constants.ts';
import { always_exits } from '../types/flow.ts';
import { type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import type { Rule } from '../unit.ts';

const is_jump = (node: Node): boolean =>
  Node.isReturnStatement(node) || Node.isContinueStatement(node) || Node.isBreakStatement(node);

const switches: Rule = (node, unit) => {
  if (!Node.isSwitchStatement(node)) return;
  const subject = type_of(node.getExpression());
  if (!['int', 'string', 'bool'].includes(subject.family)) {
    const remedy = 'Switch on an int, an enum or a string.';
    unit.refuse(node, "Godot's match tells 2.0 from 2, and compares arrays and records by content.", remedy);
  }
  for (const clause of node.getClauses()) {
    const is_last = clause === node.getClauses().at(-1);
    if (!is_last && clause.getStatements().length > 0 && !always_exits(clause, is_jump)) {
      unit.refuse(clause, 'This case falls through, and in Godot it would stop.', 'End it with break or return.');
    }
    if (!Node.isCaseClause(clause)) continue;
    const label = clause.getExpression();
    if (!is_foldable(label) || (type_of(label).family === 'float' && subject.family === 'int')) {
      unit.refuse(
        clause,
        "Godot's match needs a constant of the subject's type.",
        'Use a literal, an enum or a CONSTANT, or write an `if`.',
      );
    }
  }
};

/** Whether a write to a local can happen once a lambda has taken its copy. */
function can_follow(write: Node, lambda: Node, local: Node): boolean {
  const statement = write.getFirstAncestor(Node.isStatement) ?? write;
  if (
    statement.getEnd() > lambda.getStart() ||
    write.getFirstAncestor(nodes.is_function) !== local.getFirstAncestor(nodes.is_function)
  )
    return true;
  const loops = lambda
    .getAncestors()
    .filter((ancestor) => Node.isForOfStatement(ancestor) || Node.isWhileStatement(ancestor));
  return loops.some((loop) => write.getAncestors().includes(loop) && !local.getAncestors().includes(loop));
}

const captures: Rule = (node, unit) => {
  if (!nodes.is_reference(node)) return;
  const local = nodes.declaration_of(node);
  if (!nodes.is_local(local)) return;
  const home = local.getFirstAncestor(nodes.is_function);
  const lambda = node
    .getAncestors()
    .findLast((ancestor) => Node.isArrowFunction(ancestor) && ancestor.getAncestors().includes(home!));
  if (lambda === undefined) return;
  if (local.getEnd() > lambda.getStart()) {
    unit.refuse(
      node,
      `In Godot a lambda cannot see ${local.getName()}, which is set after it.`,
      'Declare it first; make a recursive lambda a method.',
    );
  } else if (nodes.references_to(local).some((use) => nodes.is_written(use) && can_follow(use, lambda, local))) {
    const cause = `A Godot lambda copies ${local.getName()} when it is made, so it neither sees nor makes later changes.`;
    unit.refuse(node, cause, 'Keep the value in a field, or write a loop.');
  }
};

export const CONTROL_RULES = [switches, captures];
