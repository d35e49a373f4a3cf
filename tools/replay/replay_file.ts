import type { Replay } from '../../ts-src/core/replay/replay.ts';
import { ReplayReader } from '../../ts-src/core/replay/replay_reader.ts';
import { UsageError } from '../cli/index.ts';
import { read_json_file } from '../json/json_file.ts';
import { load_routes } from '../routes.ts';

/** Throws a `UsageError` that names the file, the field and the cause. */
export function read_replay_file(file: string): { replay: Replay; warnings: string[] } {
  const { replay, problem, warnings } = new ReplayReader(read_json_file(file), load_routes());
  if (problem !== '') throw new UsageError(`${file}: ${problem}`);
  return { replay, warnings };
}
