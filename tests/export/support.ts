import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { list_files } from '../../tools/files.ts';
import type { Host } from '../../tools/godot/host.ts';
import { PROJECT_DIR, ROOT } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

export const PACKAGE = JSON.parse(read_text(path.join(ROOT, 'package.json')));
export const MANIFESTS = list_files(path.join(PROJECT_DIR, 'manifests'), /\.json$/).map((name) =>
  JSON.parse(read_text(path.join(PROJECT_DIR, 'manifests', name))),
);

/** A computer that has nothing but a Godot, and downloads nothing. */
export function bare_computer(env: NodeJS.ProcessEnv = {}, version = '4.7.1.stable.official.abc123') {
  const home = scratch_folder();
  const cache = path.join(home, 'cache');
  const host: Host = {
    platform: 'linux',
    arch: 'x64',
    home,
    env: { HOPPY_CACHE_DIR: cache, HOPPY_GODOT_SOURCE: 'debian', ...env },
  };
  return { host, home, cache, godot: { path: write_file(path.join(home, 'engine', 'godot')), version } };
}

export function run(command: string[], env: NodeJS.ProcessEnv = {}, cwd = os.tmpdir()) {
  const options = { cwd, env: { ...process.env, INIT_CWD: undefined, ...env }, maxBuffer: 64e6 };
  return new Promise<{ exit_code: unknown; stdout: string; output: string }>((resolve) => {
    execFile(command[0], command.slice(1), options, (error, stdout, stderr) =>
      resolve({ exit_code: error ? error.code : 0, stdout, output: stdout + stderr }),
    );
  });
}

/** `npm run export:PLATFORM`, which may download nothing. */
export function run_export(args: string[], env: NodeJS.ProcessEnv = {}) {
  const command = [process.execPath, path.join(ROOT, 'scripts', 'run.mjs'), 'export', ...args];
  return run(command, { ...env, HOPPY_GODOT_SOURCE: 'debian' });
}

/** Every file and folder below `folder`, with a hash of each file. */
export function snapshot(folder: string) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return names.map((name) => {
    const file = path.join(folder, name);
    return fs.statSync(file).isFile() ? `${name} ${hash('sha1', fs.readFileSync(file))}` : name;
  });
}

export function hash(algorithm: string, bytes: Uint8Array) {
  return createHash(algorithm).update(bytes).digest('hex');
}
