import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { find_godot } from '../../tools/godot/find.ts';
import { USER_DATA_VARIABLE } from '../../tools/godot/run.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';

/** Starts `ts-src/tests/shell/support/save_player.ts`, with its `user://` somewhere in `home`. */
export async function start_player(home, args, { project = PROJECT_DIR, ...settings } = {}) {
  const named = Object.entries(settings).map(([name, value]) => [`HOPPY_${name.toUpperCase()}`, String(value)]);
  const env = { ...process.env, ...Object.fromEntries(named), [USER_DATA_VARIABLE]: home };
  const engine = [
    '--headless',
    '--fixed-fps',
    '60',
    '--path',
    project,
    '--script',
    'res://tests/shell/support/save_player.gd',
  ];
  const options = { env, stdio: ['ignore', 'ignore', 'pipe'], timeout: 600_000 };
  const child = spawn((await find_godot()).path, [...engine, '--', ...args], options);
  const player = { child, finished: [], complaints: [], closed: once(child, 'close') };
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (line.startsWith('finished ')) child.emit('finished', player.finished.push(JSON.parse(line.slice(9))));
    else if (/^(Note|Cannot|(SCRIPT )?ERROR)/.test(line)) player.complaints.push(line);
  });
  return player;
}

export function saves_in(home) {
  return path.join(
    home,
    fs.readdirSync(home, { recursive: true }).find((entry) => path.basename(entry) === 'saves'),
  );
}

/** A kill between a write's two renames leaves only the backup. */
export function read_save(file) {
  return JSON.parse(fs.readFileSync(fs.existsSync(file) ? file : `${file}.bak`, 'utf8'));
}
