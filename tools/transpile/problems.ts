import { UserError } from '../cli/errors.ts';

export interface Problem {
  /** From the repository's root. */
  file: string;
  line: number;
  cause: string;
  remedy: string;
}

export function format_problem({ file, line, cause, remedy }: Problem): string {
  return `${file}:${line}: ${cause}\n    ${remedy}`;
}

/** Everything that one build refused. */
export class BuildError extends UserError {
  readonly problems: Problem[];

  constructor(found: Problem[]) {
    const problems = found.toSorted(
      (first, second) => first.file.localeCompare(second.file) || first.line - second.line,
    );
    const count = `${problems.length} problem${problems.length === 1 ? '' : 's'}`;
    super(
      `${problems.map(format_problem).join('\n')}\n\nThe build found ${count}. docs/code/typescript.md has the rules.`,
    );
    this.problems = problems;
  }
}
