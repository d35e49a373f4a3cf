import fs from 'node:fs';
import path from 'node:path';
import { CACHE_DIR, ROOT, show_path } from '../paths.ts';
import { list_files } from '../transpile/project.ts';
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

/** `files` and `games` narrow the run. */
export async function run_vitest(project: Project, files: string[] = [], games?: string[]): Promise<StageResult> {
  const file = path.join(CACHE_DIR, `vitest-${project}.json`);
  fs.rmSync(file, { force: true });
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile.json=${file}`];
  const args = ['run', `--project=${project}*`, ...reporters, ...files];
  const succeeded = await run_package('vitest', args, { HOPPY_GAMES: games?.join(',') });
  if (!fs.existsSync(file)) return { passed: 0, failed: 1 };
  return read_report(JSON.parse(fs.readFileSync(file, 'utf8')), succeeded);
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
