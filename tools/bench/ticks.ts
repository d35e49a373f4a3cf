// What a tick costs late in a long run, and on Node.
import fs from 'node:fs';
import path from 'node:path';
import { InputTrack } from '../../ts-src/core/replay/input_track.ts';
import { Replay } from '../../ts-src/core/replay/replay.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { Simulation } from '../../ts-src/core/simulation.ts';
import { in_scratch_folder } from '../cli/index.ts';
import { start_run } from '../modes.ts';
import { play_on_node, record_bot } from '../replay/index.ts';
import { run_probe, type Measurements } from './probe.ts';
import { mean, median, round, type Row } from './row.ts';

const FRAME_MS = 1000 / Simulation.TICKS_PER_SECOND;
const TIMES_LONGER = 10;
const USUAL_LEVEL_COLUMNS = 200;
const ROUNDS = 3;
/** A usual level is over in a tenth of a second, so one run says little. */
const LEVEL_ROUNDS = 15;

const campaign = (): RunSetup => Object.assign(new RunSetup(), { mode: 'code_city_brawl' });

/** The inputs of a whole campaign, played over and over in Training, which never ends. */
export function measure_replay(): Promise<Row[]> {
  const [inputs] = record_bot(campaign(), 'expert').tracks;
  return in_scratch_folder((folder) =>
    compare_lengths('A replay', ROUNDS, (times) => {
      const replay = Object.assign(new Replay(), { setup: Object.assign(campaign(), { variant: 'training' }) });
      const track = new InputTrack();
      for (let lap = 0; lap < times; lap++) inputs.frames.forEach((frame, at) => track.add(inputs.lengths[at], frame));
      replay.tracks.push(track);
      const file = path.join(folder, `${times}.json`);
      fs.writeFileSync(file, ReplayWriter.to_text(replay));
      return run_probe('long_replay', ['--', `--replay=${file}`]);
    }),
  );
}

export function measure_level(): Promise<Row[]> {
  return compare_lengths('A Platformer level', LEVEL_ROUNDS, (times) =>
    run_probe('long_level', ['--', String(times * USUAL_LEVEL_COLUMNS)]),
  );
}

export function measure_node(): Row[] {
  const replay = record_bot(campaign(), 'expert');
  const times = Array.from({ length: 2 * ROUNDS + 1 }, () => {
    const started = performance.now();
    play_on_node(replay, start_run(replay.setup).simulation, false);
    return performance.now() - started;
  });
  const seen = `${replay.total_ticks()} ticks in ${round(median(times))} ms`;
  const figure = (replay.total_ticks() * FRAME_MS) / median(times);
  return [{ measure: 'A full run on Node', seen, figure, unit: 'x real time', limit: 1000, is_floor: true }];
}

interface Pair {
  usual: Measurements[];
  long: Measurements;
}

type Play = (times: number) => Promise<Measurements>;

/** Usual runs are played beside the long one for as long as it lasts, so that other load on the computer slows both alike. */
async function play_side_by_side(play: Play): Promise<Pair> {
  const long = { is_over: false };
  const usual: Measurements[] = [];
  const play_usual = async (): Promise<void> => {
    do usual.push(await play(1));
    while (!long.is_over);
  };
  const [measurements] = await Promise.all([play(TIMES_LONGER).finally(() => (long.is_over = true)), play_usual()]);
  return { usual, long: measurements };
}

export async function compare_lengths(subject: string, rounds: number, play: Play): Promise<Row[]> {
  const pairs: Pair[] = [];
  for (let turn = 0; turn < rounds; turn++) pairs.push(await play_side_by_side(play));
  const compare = (name: string, key: string, unit: string): Row => {
    const ratios = pairs.map(({ usual, long }) => long[key] / mean(usual.map((run) => run[key])));
    const figure = median(ratios);
    const { usual, long } = pairs[ratios.indexOf(figure)];
    const seen = `${round(long[key])} ${unit} for ${long.ticks} ticks, against ${round(long[key] / figure)} for ${usual[0].ticks}`;
    return { measure: `${subject} ten times as long, ${name}`, seen, figure, unit: 'x', limit: 11 };
  };
  return [compare('time', 'milliseconds', 'ms'), compare('memory', 'kilobytes', 'kB')];
}
