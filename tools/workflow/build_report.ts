// Leaves each build's problems where the editor's dock reads them.
import path from 'node:path';
import { describe_error } from '../cli/index.ts';
import { CACHE_DIR } from '../paths.ts';
import { write_text } from '../text_file.ts';
import { BuildError, type Problem } from '../transpile/problems.ts';

const REPORT_FILE = path.join(CACHE_DIR, 'build.json');

/** Any other error than the transpiler's is one problem, with no file. */
function problems_of(error: unknown): Partial<Problem>[] {
  return error instanceof BuildError ? error.problems : [{ cause: describe_error(error) }];
}

/** Takes what the build threw, if anything. */
export function report_build(error?: unknown): void {
  const time = new Date().toLocaleTimeString();
  write_text(REPORT_FILE, JSON.stringify({ time, problems: error === undefined ? [] : problems_of(error) }));
}

/** Reports how a build and its checks end, and passes on their result or error. */
export async function with_report<Result>(build: () => Promise<Result>): Promise<Result> {
  try {
    const result = await build();
    report_build();
    return result;
  } catch (error) {
    report_build(error);
    throw error;
  }
}
