import { JsonFile } from '../../../shell/files/json_file';
import { DockNpmScript } from './npm_script';

export interface BuildProblem {
  /** From the repository's root. It is empty for a problem of no one line. */
  file: string;
  line: int;
  cause: string;
  remedy: string;
}

/** How the last build ended, whichever command ran it. `tools/workflow/build_report.ts` writes the file. */
export class DockBuildReport {
  /** Empty when there has been no build. */
  time: string;
  problems: BuildProblem[] = [];

  static path(): string {
    return DockNpmScript.in_repository('.cache/build.json');
  }

  constructor(path: string) {
    const report = new JsonFile(path).value;
    this.time = report.field('time').text_or('');
    for (const problem of report.field('problems').items()) {
      this.problems.push({
        file: problem.field('file').text_or(''),
        line: Math.trunc(problem.field('line').amount),
        cause: problem.field('cause').text_or(''),
        remedy: problem.field('remedy').text_or(''),
      });
    }
  }
}
