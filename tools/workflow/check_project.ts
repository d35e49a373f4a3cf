// The checks that follow every build. They read across files, which the build's cached per-file rules cannot.
import { describe_error, note, UserError } from '../cli/index.ts';
import { check_content, recheck_content } from '../content/check.ts';
import { lost_masters, missing_manifest_files } from '../layout/lost_files.ts';
import { check_shared_code } from '../layout/shared_code.ts';
import { folders_of, type Folders } from '../project/folders.ts';
import type { BuildResult } from '../transpile/build.ts';
import { BuildError } from '../transpile/problems.ts';
import { report_build } from './build_report.ts';

/** A lost master is only reported, since the game runs without it. */
export function check_layout(folders: Folders = folders_of(), log = note): void {
  for (const sentence of lost_masters(folders)) log(sentence);
  const problems = check_shared_code(folders);
  if (problems.length > 0) throw new BuildError(problems);
  const missing = missing_manifest_files(folders);
  if (missing.length > 0) throw new UserError(missing.join('\n'));
}

export async function check_project(): Promise<void> {
  check_layout();
  await check_content();
}

/** For a watcher: reports the faults after each good build, and goes on. */
export function recheck_project(outcome: BuildResult | Error): void {
  if (outcome instanceof Error) return report_build(outcome);
  try {
    check_layout();
    report_build();
  } catch (error) {
    report_build(error);
    note(describe_error(error));
  }
  recheck_content(outcome);
}
