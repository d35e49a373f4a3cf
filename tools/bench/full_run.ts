// What a whole campaign costs in a window.
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { run_probe } from './probe.ts';
import { round, type Row } from './row.ts';
import { launch_empty_project, window_options } from './window.ts';

const FULL_RUN = ['--', '--mode=code_city_brawl', '--autoplay=expert', '--seed=1'];

export function measure_full_run(): Promise<Row[]> {
  return in_scratch_folder(async (folder) => {
    const empty = await launch_empty_project(folder);
    if (empty.megabytes === 0) throw new UserError('The full run reads its peak memory from /proc, so it needs Linux.');
    const run = await run_probe('full_run', FULL_RUN, window_options(folder));
    const memory = `${round(run.megabytes)} MB against an empty project's ${round(empty.megabytes)}`;
    const usual = `${run.usual_draw_calls} in the median frame`;
    return [
      { measure: 'Loads from disk in combat', seen: 'a whole campaign', figure: run.loads, unit: '', limit: 0 },
      { measure: 'Draw calls in the busiest frame', seen: usual, figure: run.most_draw_calls, unit: '', limit: 60 },
      {
        measure: 'Peak memory of a full run',
        seen: memory,
        figure: run.megabytes / empty.megabytes,
        unit: 'x',
        limit: 2,
      },
    ];
  });
}
