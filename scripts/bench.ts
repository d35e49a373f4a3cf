import { measure_apk } from '../tools/bench/apk.ts';
import { measure_frames, measure_release_frames } from '../tools/bench/frames.ts';
import { measure_full_run, measure_memory } from '../tools/bench/full_run.ts';
import { measure_loops } from '../tools/bench/loops.ts';
import { measure_rebuild } from '../tools/bench/rebuild.ts';
import { measure_replay_files } from '../tools/bench/replay_files.ts';
import { describe_row, is_met, type Row } from '../tools/bench/row.ts';
import { measure_level, measure_node, measure_replay } from '../tools/bench/ticks.ts';
import { measure_launch } from '../tools/bench/window.ts';
import { NpmCommand, type JsonOption } from '../tools/cli/command.ts';
import { note, print_json } from '../tools/cli/index.ts';
import { prepare_project } from '../tools/workflow/prepare.ts';

const MEASURES: Record<string, () => Row[] | Promise<Row[]>> = {
  frame: measure_frames,
  release_frame: measure_release_frames,
  replay: measure_replay,
  replay_file: measure_replay_files,
  level: measure_level,
  launch: measure_launch,
  run: measure_full_run,
  memory: measure_memory,
  apk: measure_apk,
  node: measure_node,
  loops: measure_loops,
  rebuild: measure_rebuild,
};
/** `loops` includes `rebuild`. */
const ALL = Object.keys(MEASURES).filter((name) => name !== 'rebuild');

export default new NpmCommand(
  'bench',
  'Measures speed and memory, each beside its baseline. It exits with 1 when a target is missed.',
)
  .choice('--only <NAME>', 'One measure, rather than all.', Object.keys(MEASURES))
  .json_option()
  .action(async (options: JsonOption & { only?: string }) => {
    await prepare_project();
    const rows: Row[] = [];
    for (const name of options.only === undefined ? ALL : [options.only]) {
      note(`Measuring: ${name}`);
      const measured = await MEASURES[name]();
      for (const row of measured) console.log(describe_row(row));
      rows.push(...measured);
    }
    if (options.json) print_json({ rows });
    return rows.every(is_met) ? 0 : 1;
  });
