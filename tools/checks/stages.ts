import { seconds_since, UserError } from '../cli/index.ts';
import { add_tallies, format_tally, type Tally } from '../godot/tally.ts';

export interface StageResult extends Tally {
  /** What did not run, and why. */
  skipped?: string[];
}

export interface Stage {
  name: string;
  /** A stage that is one check answers with a boolean. */
  run: () => Promise<StageResult | boolean>;
  is_needed_by_the_rest?: boolean;
}

export interface Summary extends Tally {
  failing: string[];
  skipped: string[];
}

/** Runs the stages, going on after a failure where it can, and ends with a table and the line `N passed, N failed`. */
export async function run_stages(stages: Stage[]): Promise<Summary> {
  const rows = [];
  const not_run: string[] = [];
  for (const [index, stage] of stages.entries()) {
    console.log(`\n== ${stage.name}`);
    const started = performance.now();
    const result = await run_stage(stage);
    rows.push({ name: stage.name, ...result, time: seconds_since(started) });
    if (result.failed > 0 && stage.is_needed_by_the_rest) {
      not_run.push(...stages.slice(index + 1).map((later) => `${later.name}: ${stage.name} failed`));
      break;
    }
  }

  console.log('\n== Summary');
  const width = Math.max(...rows.map((row) => row.name.length));
  for (const row of rows) {
    console.log(`${row.failed > 0 ? 'FAIL' : 'ok  '} ${row.name.padEnd(width)}  (${format_tally(row)}; ${row.time})`);
  }
  const skipped = [...rows.flatMap((row) => row.skipped ?? []), ...not_run];
  for (const reason of skipped) console.log(`skip ${reason}`);
  const total = add_tallies(rows);
  console.log(format_tally(total));
  return { ...total, failing: rows.filter((row) => row.failed > 0).map((row) => row.name), skipped };
}

async function run_stage(stage: Stage): Promise<StageResult> {
  try {
    const result = await stage.run();
    return typeof result === 'boolean' ? { passed: Number(result), failed: Number(!result) } : result;
  } catch (error) {
    console.error(error instanceof UserError ? error.message : error);
    return { passed: 0, failed: 1 };
  }
}
