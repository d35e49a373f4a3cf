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
  /** The next stage starts without waiting for this one. */
  is_in_background?: boolean;
}

export interface Summary extends Tally {
  failing: string[];
  skipped: string[];
}

interface Row extends StageResult {
  name: string;
  time: string;
}

/** Runs the stages, going on after a failure where it can, and ends with a table and the line `N passed, N failed`. */
export async function run_stages(stages: Stage[]): Promise<Summary> {
  const started: Promise<Row>[] = [];
  const not_run: string[] = [];
  for (const [index, stage] of stages.entries()) {
    console.log(`\n== ${stage.name}`);
    const row = time_stage(stage);
    started.push(row);
    if (stage.is_in_background) continue;
    if ((await row).failed > 0 && stage.is_needed_by_the_rest) {
      not_run.push(...stages.slice(index + 1).map((later) => `${later.name}: ${stage.name} failed`));
      break;
    }
  }

  const rows = await Promise.all(started);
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

async function time_stage(stage: Stage): Promise<Row> {
  const started = performance.now();
  return { name: stage.name, ...(await run_stage(stage)), time: seconds_since(started) };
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
