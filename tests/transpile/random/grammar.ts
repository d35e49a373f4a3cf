import type { Choices } from './choices.ts';

/**
 * The templates that each symbol can become. A template is TypeScript with these marks:
 *
 * - `@int` is a hole, filled from the rules of the symbol `int`.
 * - `$list` is a variable in scope, of the kind `list`. With none in scope, the template is not used.
 * - `%int` is a new name, such as a parameter. Only the template's `@@` holes have it in scope.
 * - `^int` is a new name in a feature's setup. The rest of the program has it in scope.
 *
 * A mark that is repeated in a template is the same name; add a digit (`%int2`) for another one. A variable of the kind
 * `let_int` may be assigned, and is an `int` too.
 */
export type Rules = Record<string, string[]>;

/** The declarations that a feature needs. The three templates share their names. */
export interface Setup {
  /** Goes at the top of the module. */
  top?: string;
  /** Goes at the start of `run`. */
  locals?: string;
  /** A text expression that shows the locals at the end of `run`. */
  report?: string;
}

export interface Feature {
  /** A program that has the feature gets one of these. */
  setups: Setup[];
  rules: Rules;
}

export interface Variable {
  name: string;
  kind: string;
}

/** The variable of each mark in one template. */
export type Names = Map<string, Variable>;

const MARK = /(@@|[@$%^])([a-z_]+)\d?/g;
/** Holes that do not count as nesting. */
const LITERAL = /^@(digit|fraction|word|key|wild)$/;
/** How deep the holes of these symbols nest, wherever the symbol stands. */
const DEPTHS: Record<string, number> = { statement: 4, compound: 2, action: 2, jump: 2, test: 2 };

/** Fills templates at random, from the rules of the features that were added so far. */
export class Grammar {
  private readonly rule_sets: Rules[] = [];
  private name_count = 0;

  constructor(private readonly choices: Choices) {}

  add(rules: Rules): void {
    this.rule_sets.push(rules);
  }

  /** Fills a template that must fit, and adds its `^` names to `scope`. */
  write(template: string, scope: Variable[], names: Names = new Map()): string {
    const text = this.fill(template, scope, 1, names);
    if (text === undefined) throw new Error(`No rule or variable fits a mark of: ${template}`);
    for (const [mark, variable] of names) {
      if (mark.startsWith('^') && !scope.includes(variable)) scope.push(variable);
    }
    return text;
  }

  private fill(template: string, scope: Variable[], depth: number, names: Names): string | undefined {
    const inner_scope = [...scope];
    let text = '';
    let end = 0;
    for (const { 0: mark, 1: sign, 2: kind, index } of template.matchAll(MARK)) {
      let part: string | undefined;
      if (sign.startsWith('@')) {
        part = this.expand(kind, sign === '@@' ? inner_scope : scope, depth);
      } else {
        const variable = names.get(mark) ?? (sign === '$' ? this.choose(kind, scope) : this.declare(kind));
        if (sign === '%' && !names.has(mark)) inner_scope.push(variable);
        names.set(mark, variable);
        part = variable.name;
      }
      if (part === undefined) return undefined;
      text += template.slice(end, index) + part;
      end = index + mark.length;
    }
    return text + template.slice(end);
  }

  /**
   * Draws a feature first and then one of its templates, so that a small feature is not drowned by a large one. With no
   * depth left, it draws from the templates with the fewest holes.
   */
  private expand(symbol: string, scope: Variable[], depth_left: number): string | undefined {
    const depth = DEPTHS[symbol] ?? depth_left;
    let groups = this.rule_sets.map((rules) => (rules[symbol] ?? []).filter((rule) => has_variables(rule, scope)));
    if (depth <= 0) {
      const fewest = Math.min(...groups.flat().map(hole_count));
      groups = [groups.flat().filter((rule) => hole_count(rule) === fewest)];
    }
    for (;;) {
      groups = groups.filter((group) => group.length > 0);
      if (groups.length === 0) return undefined;
      const text = this.fill(this.choices.take_from(this.choices.one_of(groups)), scope, depth - 1, new Map());
      if (text !== undefined) return text;
    }
  }

  /** Favours the latest variables, so that loop counters and parameters get used. */
  private choose(kind: string, scope: Variable[]): Variable {
    const fitting = scope.filter((variable) => is_of_kind(variable, kind));
    return fitting[Math.max(this.choices.below(fitting.length), this.choices.below(fitting.length))];
  }

  private declare(kind: string): Variable {
    return { name: `${kind.replace('let_', '')}_${++this.name_count}`, kind };
  }
}

function is_of_kind(variable: Variable, kind: string): boolean {
  return variable.kind === kind || variable.kind === `let_${kind}`;
}

function has_variables(template: string, scope: Variable[]): boolean {
  return (template.match(/(?<=\$)[a-z_]+/g) ?? []).every((kind) => scope.some((each) => is_of_kind(each, kind)));
}

function hole_count(template: string): number {
  return (template.match(/@[a-z_]+/g) ?? []).filter((hole) => !LITERAL.test(hole)).length;
}
