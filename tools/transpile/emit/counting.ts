// Tells the `for` loops that only count, and so can be a `range`.
import { Node, type ForStatement } from 'ts-morph';
import { is_engine_declaration, is_twin } from '../engine.ts';
import { standard_call } from '../types/calls.ts';
import { is_boxed } from '../types/captures.ts';
import { constant_int } from '../types/constants.ts';
import { declared_type } from '../types/declared.ts';
import { effects_of } from '../types/effects_of.ts';
import { is_number } from '../types/gd_type.ts';
import { type_of } from '../types/infer.ts';
import * as nodes from '../types/nodes.ts';
import type { Unit } from '../unit.ts';

export interface Count {
  counter: nodes.Named;
  start: Node;
  limit: Node;
  is_inclusive: boolean;
  step: number;
}

function step_size(step: Node | undefined, counter: Node): number | undefined {
  const [target] = step?.forEachChildAsArray() ?? [];
  if (target === undefined || nodes.declaration_of(target) !== counter) return undefined;
  if (nodes.step_of(step)) return nodes.step_of(step) === '+=' ? 1 : -1;
  const size = nodes.is_operation(step, '+=', '-=') ? constant_int(step.getRight()) : undefined;
  return size && (nodes.is_operation(step, '-=') ? -size : size);
}

/** Whether the limit has the same value in every round, and working it out once changes nothing. */
function is_steady(limit: Node, loop: ForStatement, unit: Unit): boolean {
  const is_quiet = (node: Node): boolean => {
    if (Node.isCallExpression(node))
      return (
        (!!standard_call(node)?.name.startsWith('Math.') && standard_call(node)?.name !== 'Math.random') ||
        (is_twin(nodes.declaration_of(node.getExpression())) && type_of(node).family !== 'void')
      );
    const source = nodes.declaration_of(node);
    if (nodes.is_written(node) || nodes.is_accessor(source) || Node.isNewExpression(node)) return false;
    // The engine's own fields change in ways that the build cannot see.
    if (Node.isPropertyAccessExpression(node)) return !is_engine_declaration(source);
    return (
      !nodes.is_reference(node) ||
      !nodes.is_local(source) ||
      !nodes.references_to(source).some((use) => nodes.is_written(use) && nodes.encloses(loop, use))
    );
  };
  return (
    [limit, ...nodes.descendants(limit)].every(is_quiet) &&
    !unit.disturbs(effects_of([loop.getStatement()]), effects_of([limit]))
  );
}

export function count_of(loop: ForStatement, unit: Unit): Count | null {
  const [head, test] = [loop.getInitializer(), loop.getCondition()];
  const [counter, ...others] = Node.isVariableDeclarationList(head) ? head.getDeclarations() : [];
  const start = counter?.getInitializer();
  if (
    !start ||
    others.length > 0 ||
    !nodes.is_operation(test, '<', '<=', '>', '>=') ||
    nodes.declaration_of(test.getLeft()) !== counter
  )
    return null;
  const [step, limit, operator] = [step_size(loop.getIncrementor(), counter), test.getRight(), nodes.operator_of(test)];
  if (
    !step ||
    step > 0 !== operator.startsWith('<') ||
    declared_type(counter).name !== 'int' ||
    declared_type(counter).nullish ||
    is_boxed(counter)
  )
    return null;
  const is_counted = type_of(limit).family === 'int' || (is_number(type_of(limit)) && step > 0);
  if (!is_counted || type_of(limit).nullish || nodes.references_to(counter).filter(nodes.is_written).length > 1)
    return null;
  return is_steady(limit, loop, unit) ? { counter, start, limit, is_inclusive: operator.endsWith('='), step } : null;
}
