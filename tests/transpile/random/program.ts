import { BASICS } from './basics.ts';
import { Choices } from './choices.ts';
import { COLLECTIONS } from './collections.ts';
import { DECLARATIONS } from './declarations.ts';
import { type Feature, Grammar, type Names, type Variable } from './grammar.ts';
import { SCALARS } from './scalars.ts';

const FEATURES: Feature[] = Object.values({ ...SCALARS, ...COLLECTIONS, ...DECLARATIONS });
const FEATURES_PER_PROGRAM = 3;
const STATEMENT_TRIES = 8;
/** In characters. It keeps a program under about 500 syntax nodes, so that hundreds convert in seconds. */
const MAX_LENGTH = 1400;
const MAX_SETUP_LENGTH = 950;

interface Draft {
  top: string[];
  body: string[];
  reports: string[];
}

/**
 * The text of a module with no imports, whose `run()` returns a log of its state. It passes `tsc --strict`, ends, and
 * does not throw.
 */
export function random_program(seed: number): string {
  const choices = new Choices(seed);
  for (;;) {
    const grammar = new Grammar(choices);
    const unused = [...FEATURES];
    const features = Array.from({ length: FEATURES_PER_PROGRAM }, () => choices.take_from(unused));
    const { draft, scope } = set_up([BASICS, ...features], grammar, choices);
    if (print(draft).length > MAX_SETUP_LENGTH) continue;
    for (let tries = 0; tries < STATEMENT_TRIES; tries++) {
      const statement = grammar.write('@statement', scope);
      if (print(draft).length + statement.length <= MAX_LENGTH) draft.body.push(statement);
    }
    return print(draft);
  }
}

function set_up(features: Feature[], grammar: Grammar, choices: Choices): { draft: Draft; scope: Variable[] } {
  const draft: Draft = { top: [], body: [], reports: [] };
  const top_scope: Variable[] = [];
  const scope: Variable[] = [];
  for (const { setups, rules } of features) {
    const { top, locals, report } = choices.one_of(setups);
    const names: Names = new Map();
    if (top) draft.top.push(grammar.write(top, top_scope, names));
    const line = grammar.write(locals ?? '', scope, names);
    if (line) draft.body.push(line);
    if (report) draft.reports.push(grammar.write(report, scope, names));
    // Added last, so that a function calls only earlier ones and no call can recur by chance.
    grammar.add(rules);
  }
  return { draft, scope };
}

function print({ top, body, reports }: Draft): string {
  const statements = [...body, `return [${reports.join(', ')}].join('|');`];
  return [...top, 'export function run(): string {', ...statements.map((line) => `  ${line}`), '}', ''].join('\n');
}
