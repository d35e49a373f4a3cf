// How long `npm run assets` takes in a bare clone: a copy of the project, with its packages and no cache.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { BuildReport } from '../assets/build.ts';
import { in_scratch_folder } from '../cli/index.ts';
import { ROOT } from '../paths.ts';
import { read_text, write_text } from '../text_file.ts';
import { round, type Row } from './row.ts';

const COPIED = [
  'assets-src',
  'hoppys-adventure-arcade',
  'scripts',
  'tools',
  'ts-src',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
const WEAPON = 'assets-src/weapons/api_key_whip.ts';
/** Its sheet, its grid, its carried icon, and the sheet of dropped items. */
const WEAPON_JOBS = 4;

export function copy_for_baking(root: string): void {
  const filter = (file: string): boolean => path.basename(file) !== '.godot';
  for (const name of COPIED) fs.cpSync(path.join(ROOT, name), path.join(root, name), { recursive: true, filter });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
}

/** Runs the command in the copy at `root`. */
export async function run_assets(root: string, args: string[] = []): Promise<BuildReport & { seconds: number }> {
  const started = performance.now();
  const command = [path.join(root, 'scripts', 'run.mjs'), 'assets', '--json', ...args];
  const { stdout } = await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, TSX_DISABLE_CACHE: '1' },
  });
  return { ...JSON.parse(stdout.trim().split('\n').at(-1) ?? ''), seconds: (performance.now() - started) / 1000 };
}

export function recolour_weapon(root: string): void {
  const file = path.join(root, WEAPON);
  write_text(file, read_text(file).replace(/#[0-9a-f]{6}/, '#123456'));
}

export function measure_assets(): Promise<Row[]> {
  return in_scratch_folder(async (root) => {
    copy_for_baking(root);
    const idle = await run_assets(root);
    recolour_weapon(root);
    const edited = await run_assets(root);
    if (edited.changed.length === 0) throw new Error(`A new colour in ${WEAPON} changed no baked file.`);
    return [
      {
        measure: 'Baking in a bare clone, with nothing changed',
        seen: `${idle.skipped} of ${idle.jobs} jobs skipped`,
        figure: idle.seconds,
        unit: ' s',
        limit: 15,
      },
      {
        measure: 'Baking in a bare clone, after editing one weapon',
        seen: `${edited.changed.length} files in ${round(edited.seconds)} s`,
        figure: edited.jobs - edited.skipped,
        unit: ' jobs',
        limit: WEAPON_JOBS,
      },
    ];
  });
}
