// What a whole frame of the brawler costs, beside the released game's.
import path from 'node:path';
import { in_scratch_folder } from '../cli/index.ts';
import { PROJECT_DIR } from '../paths.ts';
import { folders_of } from '../project/folders.ts';
import { BASELINE, BASELINE_CROWD_FRAME, FULL_FRAME, prepare_baseline } from './baseline.ts';
import { CAMPAIGNS } from './full_run.ts';
import { run_probe, type Measurements } from './probe.ts';
import { export_probes, find_release_template, type ProbeRunner } from './release.ts';
import { median, round, skipped_row, type Row } from './row.ts';

const FIXED_FRAMES = ['--fixed-fps', '60'];
const ROUNDS = 5;
const CAMPAIGN_ROUNDS = 3;
const BASELINE_SHARE = 0.35;

export async function measure_frames(): Promise<Row[]> {
  const root = await prepare_baseline();
  return compare_frames('', run_probe, root ? (name, args) => run_probe(name, args, { root }) : undefined);
}

export async function measure_release_frames(): Promise<Row[]> {
  const engine = ', on the release template';
  const template = await find_release_template();
  if (typeof template === 'string') return [skipped_row(`A whole frame${engine}`, template)];
  const root = await prepare_baseline();
  return in_scratch_folder(async (folder) =>
    compare_frames(
      engine,
      await export_probes(PROJECT_DIR, template, path.join(folder, 'game')),
      root ? await export_probes(folders_of(root).godot, template, path.join(folder, 'baseline')) : undefined,
    ),
  );
}

async function compare_frames(engine: string, game: ProbeRunner, baseline?: ProbeRunner): Promise<Row[]> {
  // The two take turns, so that a busy spell slows both.
  const time = async (key: string, probe: string, baseline_probe: string): Promise<Times> => {
    const runs: Times[] = [];
    for (let turn = 0; turn < ROUNDS; turn++) {
      const own = await game(probe, FIXED_FRAMES);
      runs.push({ game: own[key], baseline: (await baseline?.(baseline_probe, FIXED_FRAMES))?.[key] ?? 0 });
    }
    return { game: median(runs.map((run) => run.game)), baseline: median(runs.map((run) => run.baseline)) };
  };
  const crowd = await time('median', 'crowd_frame', BASELINE_CROWD_FRAME);
  const caps = await time('percentile_99', FULL_FRAME, FULL_FRAME);
  const longest = await find_longest_frame(game);
  return [
    beside_baseline(`A whole frame with 12 enemies, median${engine}`, crowd),
    beside_baseline(`A whole frame at every cap, 99th percentile${engine}`, caps),
    {
      measure: `The longest frame of a campaign, against that percentile${engine}`,
      seen: `${round(longest.milliseconds)} ms, on tick ${longest.tick} of ${longest.campaign}`,
      figure: longest.milliseconds / caps.game,
      unit: 'x',
      limit: 4,
    },
  ];
}

interface Times {
  game: number;
  /** 0 with no baseline. */
  baseline: number;
}

function beside_baseline(measure: string, { game, baseline }: Times): Row {
  if (baseline === 0) return skipped_row(measure, `${round(game)} ms, but this copy's history lacks ${BASELINE}`);
  const seen = `${round(game)} ms against ${round(baseline)} at ${BASELINE}`;
  return { measure, seen, figure: game / baseline, unit: 'x', limit: BASELINE_SHARE };
}

/** Each tick counts with its median over identical runs, which leaves out the system's own interruptions. */
async function find_longest_frame(
  game: ProbeRunner,
): Promise<{ campaign: string; tick: string; milliseconds: number }> {
  let longest = { campaign: '', tick: '', milliseconds: 0 };
  for (const campaign of CAMPAIGNS) {
    const runs: Measurements[] = [];
    for (let turn = 0; turn < CAMPAIGN_ROUNDS; turn++)
      runs.push(await game('longest_frame', [...FIXED_FRAMES, '--', `--mode=${campaign}`, '--seed=1']));
    for (const tick of new Set(runs.flatMap((run) => Object.keys(run)))) {
      const milliseconds = median(runs.map((run) => run[tick] ?? 0));
      if (milliseconds > longest.milliseconds) longest = { campaign, tick, milliseconds };
    }
  }
  return longest;
}
