import { RecordedRun } from '../../ts-src/core/replay/recorded_run.ts';
import type { Replay } from '../../ts-src/core/replay/replay.ts';
import type { GameEvent, Simulation } from '../../ts-src/core/simulation.ts';
import type { Playback } from './playback.ts';

/** Plays a replay on a fresh simulation. */
export function play_on_node(replay: Replay, simulation: Simulation, with_hashes: boolean): Playback {
  const run = new RecordedRun(simulation, replay.setup);
  run.play_back(replay);
  const hashes = with_hashes ? [simulation.state_hash()] : [];
  const lines: string[] = [];
  const write = (events: GameEvent[]): unknown => lines.push(...events.map((event) => `${JSON.stringify(event)}\n`));
  while (!run.is_over()) {
    write(run.step(run.bot_frames()));
    if (with_hashes) hashes.push(simulation.state_hash());
  }
  write(run.closing_events());
  return { trace: lines.join(''), hashes };
}
