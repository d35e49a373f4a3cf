import { RecordedRun } from '../../ts-src/core/replay/recorded_run.ts';
import type { Replay } from '../../ts-src/core/replay/replay.ts';
import type { RunSetup } from '../../ts-src/core/run_setup.ts';
import { start_run } from '../modes.ts';

/** Lets a bot play on Node until its first result, and gives the recording. */
export function record_bot(setup: RunSetup, bot_name: string): Replay {
  const { simulation, make_bots } = start_run(setup);
  const run = new RecordedRun(simulation, setup);
  run.bots = make_bots(bot_name);
  while (!run.is_over()) run.step(run.bot_frames());
  return run.recording;
}
