import fs from 'node:fs';
import path from 'node:path';
import { start_run } from '../../tools/modes.ts';
import { play_on_godot, play_on_node, read_replay_file, record_bot } from '../../tools/replay/index.ts';
import { ReplayWriter } from '../../ts-src/core/replay/replay_writer.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';

export const SHORT_FIGHT = {
  format: 1,
  mode: 'code_city_brawl',
  seed: 7,
  start: '1-1',
  inputs: [
    [
      [30, 'right'],
      [1, 'attack'],
      [20, ''],
      [1, 'jump up'],
      [68, 'right'],
    ],
  ],
};

export function save(folder, name, content) {
  const file = path.join(folder, name);
  fs.writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  return file;
}

export function on_node(file, with_hashes = true) {
  const { replay } = read_replay_file(file);
  return play_on_node(replay, start_run(replay.setup).simulation, with_hashes);
}

export const first_setup = (route) => ({
  mode: route.id,
  run_seed: 1,
  variant: route.variants[0],
  players: route.player_counts[0],
});

/** Records a bot's whole run to a file, and plays that file on both runtimes. */
export async function bot_run_on_both(folder, bot, fields, with_hashes = true) {
  const replay = record_bot(Object.assign(new RunSetup(), { mode: 'code_city_brawl' }, fields), bot);
  const file = save(folder, 'bot.json', ReplayWriter.to_text(replay));
  return { replay, node: on_node(file, with_hashes), godot: await play_on_godot(file, with_hashes) };
}
