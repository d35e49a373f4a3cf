import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { shared_folder } from './scratch.ts';

/** With the build's digests and Godot's import. */
const COPIED = ['.gd-typings', 'hoppys-adventure-arcade', 'scripts', 'templates', 'tools', 'ts-src'];
const SETTINGS = [
  '.oxlintrc.json',
  '.prettierignore',
  '.oxfmtrc.json',
  '.gitignore',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

/** A copy for one file's tests, and a way to run a command in it that must succeed. `extra` is also copied. */
export function repository_copy(extra: string[] = []) {
  const folder = shared_folder();
  beforeAll(() => {
    for (const name of [...COPIED, ...SETTINGS, ...extra].filter((entry) => fs.existsSync(path.join(ROOT, entry)))) {
      fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true, preserveTimestamps: true });
    }
    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  });

  function run(command: string, ...args: string[]): string {
    const script = path.join(folder, 'scripts', 'run.mjs');
    const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, INIT_CWD: folder } } as const;
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, command, ...args], options);
    expect(status, stdout + stderr).toBe(0);
    return stdout + stderr;
  }
  return { folder, run };
}
