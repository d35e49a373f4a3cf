// The replays that the last release recorded, and the end that each is expected to reach.
import fs from 'node:fs';
import path from 'node:path';
import { start_run } from '../modes.ts';
import { ROOT } from '../paths.ts';
import { read_text } from '../text_file.ts';
import { play_on_node } from './on_node.ts';
import { end_of } from './playback.ts';
import { read_replay_file } from './replay_file.ts';

export const FIXTURES = path.join(ROOT, 'tests', 'released', 'fixtures');

export interface Outcome {
  result: string;
  ticks: number;
  score: number;
}

export interface ReleasedRun {
  name: string;
  file: string;
  end: Outcome;
}

/** A folder of replays under `FIXTURES`, and the file of their ends. */
interface RunSet {
  folder: string;
  ends: string;
}

export const SAVED: RunSet = { folder: 'player/saves/replays', ends: 'saved-run-ends.json' };
export const BOTS: RunSet = { folder: 'bot_runs', ends: 'bot-run-ends.json' };

export function outcome({ result, tick, score }: { result: string; tick: number; score: number }): Outcome {
  return { result, ticks: tick, score };
}

export function read_runs({ folder, ends }: RunSet): ReleasedRun[] {
  const by_name: Record<string, Outcome> = JSON.parse(read_text(path.join(FIXTURES, ends)));
  return Object.entries(by_name).map(([name, end]) => ({ name, end, file: path.join(FIXTURES, folder, name) }));
}

/** Plays each replay of the set on Node, and stores its end if that has changed. Returns a line about each change. */
export function record_ends(set: RunSet): string[] {
  const changes: string[] = [];
  const lines = read_runs(set).map(({ name, file, end }) => {
    const { replay } = read_replay_file(file);
    const now = outcome(end_of(play_on_node(replay, start_run(replay.setup).simulation, false)));
    if (describe(now) !== describe(end)) changes.push(`${name}: was ${describe(end)}; now ${describe(now)}`);
    return `  "${name}": {"result": "${now.result}", "ticks": ${now.ticks}, "score": ${now.score}}`;
  });
  if (changes.length > 0) fs.writeFileSync(path.join(FIXTURES, set.ends), `{\n${lines.join(',\n')}\n}\n`);
  return changes;
}

const describe = ({ result, ticks, score }: Outcome): string => `${result} after ${ticks} ticks, score ${score}`;
