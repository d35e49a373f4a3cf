// `fixtures/` holds what release 7d55fdc wrote: one player's files, and its bots' runs. Never record them again.
import fs from 'node:fs';
import path from 'node:path';

export const FIXTURES = path.join(import.meta.dirname, 'fixtures');

function runs_in(folder, ends_file) {
  const ends = JSON.parse(fs.readFileSync(path.join(FIXTURES, ends_file), 'utf8'));
  return Object.entries(ends).map(([name, end]) => ({ name, end, file: path.join(FIXTURES, folder, name) }));
}

export const SAVED_RUNS = runs_in('player/saves/replays', 'saved-run-ends.json');
export const BOT_RUNS = runs_in('bot_runs', 'bot-run-ends.json');

export const outcome = ({ result, tick, score }) => ({ result, ticks: tick, score });
