import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder } from '../cli/index.ts';
import { list_files } from '../files.ts';
import { ROOT, show_path } from '../paths.ts';
import { run_package } from './node_tool.ts';
import type { StageResult } from './stages.ts';

/** The part of vitest's JSON report that is read. */
export interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
  testResults: { name: string; assertionResults: { fullName: string; status: string }[] }[];
}

type Project = 'quick' | 'slow';

/** As paths from the root. */
export function list_vitest_files(project: Project): string[] {
  const pattern = project === 'slow' ? /\.slow\.test\.ts$/ : /(?<!\.slow)\.test\.ts$/;
  return list_files(path.join(ROOT, 'tests'), pattern).map((file) => `tests/${file}`);
}

/** `games` narrows the tests that have a case for each game. */
export async function run_vitest(project: Project, files: string[], games?: string[]): Promise<StageResult> {
  // With no file named, vitest would run them all.
  if (files.length === 0) return { passed: 0, failed: 0 };
  return in_scratch_folder(async (folder) => {
    const report = path.join(folder, 'report.json');
    const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${report}`];
    const args = ['run', `--project=${project}*`, ...reporters, ...files];
    // A maker's game has no released replays.
    if (games) args.push('--passWithNoTests');
    const succeeded = await run_package('vitest', args, { HOPPY_GAMES: games?.join(',') });
    if (!fs.existsSync(report)) return { passed: 0, failed: 1 };
    return read_report(JSON.parse(fs.readFileSync(report, 'utf8')), succeeded);
  });
}

export function read_report(report: VitestReport, succeeded: boolean): StageResult {
  const skipped = report.testResults.flatMap((file) =>
    file.assertionResults
      .filter((test) => test.status !== 'passed' && test.status !== 'failed')
      .map((test) => `${show_path(file.name)}: ${test.fullName} (it does not apply to this system)`),
  );
  // A file that does not load fails the run without failing a test.
  return { passed: report.numPassedTests, failed: Math.max(report.numFailedTests, succeeded ? 0 : 1), skipped };
}
