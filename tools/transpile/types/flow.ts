import { Node } from 'ts-morph';

/** Whether every path through a statement ends in one that `is_exit` accepts, judged as Godot's parser does. */
export function always_exits(statement: Node | undefined, is_exit: (node: Node) => boolean): boolean {
  if (statement === undefined) return false;
  if (is_exit(statement)) return true;
  if (Node.isBlock(statement) || Node.isCaseClause(statement) || Node.isDefaultClause(statement)) {
    return statement.getStatements().some((inner) => always_exits(inner, is_exit));
  }
  if (Node.isIfStatement(statement)) {
    return [statement.getThenStatement(), statement.getElseStatement()].every((side) => always_exits(side, is_exit));
  }
  if (!Node.isSwitchStatement(statement)) return false;
  const clauses = statement.getClauses();
  const filled = clauses.filter((clause) => clause.getStatements().length > 0 || clause === clauses.at(-1));
  const returns = (clause: Node): boolean =>
    always_exits(clause, (node) => is_exit(node) && !Node.isBreakStatement(node));
  return clauses.some(Node.isDefaultClause) && filled.every(returns);
}

/** A `break` that is the last thing its case does. GDScript's cases end by themselves. */
export function ends_case(statement: Node): boolean {
  const parent = statement.getParent();
  if (Node.isIfStatement(parent)) return ends_case(parent);
  if (!Node.isStatemented(parent) || parent.getStatements().at(-1) !== statement) return false;
  return Node.isCaseClause(parent) || Node.isDefaultClause(parent) || (Node.isBlock(parent) && ends_case(parent));
}
