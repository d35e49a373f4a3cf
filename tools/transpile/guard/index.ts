// The guard refuses what has no meaning in GDScript wherever it stands. The rewrites refuse what depends on types.
import { descendants } from '../types/nodes.ts';
import type { Rule, Unit } from '../unit.ts';
import { CLASS_RULES } from './classes.ts';
import { CONSTRUCTION_RULES } from './construction.ts';
import { ENGINE_RULES } from './engine.ts';
import { LAYERING_RULES } from './layering.ts';
import { PURITY_RULES } from './purity.ts';
import { SYNTAX_RULES } from './syntax.ts';
import { VALUE_RULES } from './values.ts';

const RULES: Rule[] = [...LAYERING_RULES, ...SYNTAX_RULES, ...CLASS_RULES, ...VALUE_RULES];

export function guard(unit: Unit): void {
  const rules = [...RULES, ...(unit.is_pure ? [...PURITY_RULES, ...CONSTRUCTION_RULES] : ENGINE_RULES)];
  for (const node of descendants(unit.file)) for (const rule of rules) rule(node, unit);
}
