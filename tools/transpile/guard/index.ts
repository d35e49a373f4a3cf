// The guard refuses what would mean something else in GDScript and has no safe rewrite.
import { descendants } from '../types/nodes.ts';
import type { Rule, Unit } from '../unit.ts';
import { CLASS_RULES } from './classes.ts';
import { CONTROL_RULES } from './control.ts';
import { FLOW_RULES } from './flows.ts';
import { LAYERING_RULES } from './layering.ts';
import { LIBRARY_RULES } from './library.ts';
import { NUMBER_RULES } from './numbers.ts';
import { ORDER_RULES } from './order.ts';
import { PURITY_RULES } from './purity.ts';
import { SYNTAX_RULES } from './syntax.ts';
import { VALUE_RULES } from './values.ts';

const RULES: Rule[] = [
  ...LAYERING_RULES,
  ...SYNTAX_RULES,
  ...CLASS_RULES,
  ...CONTROL_RULES,
  ...NUMBER_RULES,
  ...VALUE_RULES,
  ...FLOW_RULES,
  ...ORDER_RULES,
  ...LIBRARY_RULES,
];

export function guard(unit: Unit): void {
  const rules = unit.is_pure ? [...RULES, ...PURITY_RULES] : RULES;
  for (const node of descendants(unit.file)) for (const rule of rules) rule(node, unit);
}
