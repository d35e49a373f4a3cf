// What a replay's file costs in Godot, up to the limits and just past them.
import fs from 'node:fs';
import path from 'node:path';
import { JsonValue } from '../../ts-src/core/json_value.ts';
import { Replay } from '../../ts-src/core/replay/replay.ts';
import { Simulation } from '../../ts-src/core/simulation.ts';
import { in_scratch_folder, UserError } from '../cli/index.ts';
import { run_godot } from '../godot/run.ts';
import { run_probe } from './probe.ts';
import { round, type Row } from './row.ts';
import { compare_lengths } from './ticks.ts';

const AN_HOUR_OF_STRETCHES = 40_000;
const ROUNDS = 3;
const REFUSAL_SECONDS = 3;

/** Each stretch lasts one tick, in Training, which never ends. */
export function dense_replay(stretches: number, seats: number = 1): string {
  const track = Array.from({ length: stretches }, (_pair, index) => [1, index % 2 === 0 ? 'up' : '']);
  const inputs = [track, ...Array.from({ length: seats - 1 }, () => [])];
  return JSON.stringify({ format: 1, mode: 'code_city_brawl', variant: 'training', inputs });
}

async function measure_refusal(limit: string, file: string): Promise<Row> {
  const started = performance.now();
  const run = await run_godot(['--', `--replay=${file}`]);
  const figure = (performance.now() - started) / 1000;
  if (run.exit_code !== 2) throw new UserError(`A replay past ${limit} was not refused.`);
  const measure = `Refusing a replay past ${limit}`;
  return { measure, seen: "from the engine's start to its exit", figure, unit: ' s', limit: REFUSAL_SECONDS };
}

export function measure_replay_files(): Promise<Row[]> {
  return in_scratch_folder(async (folder) => {
    const save = (name: string, text: string): string => {
      fs.writeFileSync(path.join(folder, name), text);
      return path.join(folder, name);
    };
    const probe = (file: string): ReturnType<typeof run_probe> => run_probe('replay_file', ['--', `--replay=${file}`]);
    const [tenth, longest] = [10, 1].map((share) => save(`${share}.json`, dense_replay(Replay.MAX_TICKS / share)));
    const rows = await compare_lengths('Loading and saving a replay', ROUNDS, (times) =>
      probe(times === 1 ? tenth : longest),
    );
    const { held_up_milliseconds } = await probe(save('hour.json', dense_replay(AN_HOUR_OF_STRETCHES)));
    rows.push({
      measure: 'Saving a replay, on the main thread',
      seen: `${round(held_up_milliseconds)} ms for ${AN_HOUR_OF_STRETCHES} stretches`,
      figure: (held_up_milliseconds * Simulation.TICKS_PER_SECOND) / 10,
      unit: '% of a frame',
      limit: 25,
    });
    const too_large = dense_replay(1).padEnd(JsonValue.MAX_FILE_MEGABYTES * 2 ** 20 + 1);
    rows.push(await measure_refusal('the ticks', save('ticks.json', dense_replay(Replay.MAX_TICKS + 1))));
    rows.push(await measure_refusal('the size', save('size.json', too_large)));
    rows.push(await measure_refusal('the seats', save('seats.json', dense_replay(1, 1_000_000))));
    return rows;
  });
}
