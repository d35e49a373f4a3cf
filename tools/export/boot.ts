import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import { list_files } from '../files.ts';
import { private_variables } from '../godot/editor_folders.ts';
import { unzip_into } from '../godot/install/archives.ts';
import { GodotOutput } from '../godot/output.ts';
import { supervise } from '../godot/supervise.ts';
import type { Godot } from '../godot/version.ts';
import { PROJECT_DIR } from '../paths.ts';
import { locate_source } from '../project/source_map.ts';
import { read_text } from '../text_file.ts';
import { TARGETS, type Platform } from './targets.ts';

const BOOT_FRAMES = 120;
const PLAY_TIMEOUT_SECONDS = 600;
/** What Godot says when it quits with something still loaded, such as a sound that `--quit-after` cut off. */
export const LEAK_AT_EXIT = /leaked at exit|still in use at exit/;
/** Release templates print this for the engine's own unnamed connections (godotengine/godot#89657). */
export const RELEASE_NOISE = /(?:nonexistent connection .* callable: |already connected to given callable )''/;

export interface ExportedGame {
  /** Whether it runs on the exported engine, and not on the editor's. */
  is_native: boolean;
  /** Where it runs. An APK's data is unpacked here. */
  folder: string;
  /** Runs it headless, and gives what it printed. Throws on any error or warning. */
  play(args: string[]): Promise<string[]>;
}

/** Readies an exported file to run in an empty folder: as it is where it can, or else its data on this Godot. */
export async function open_export(
  file: string,
  platform: Platform,
  godot: Godot,
  scratch: string,
): Promise<ExportedGame> {
  const folder = path.join(scratch, 'game');
  fs.mkdirSync(folder, { recursive: true });
  const is_native = TARGETS[platform].runs_on === `${process.platform} ${process.arch}`;
  const command = is_native ? [file] : [godot.path, ...(await unpack_data(file, platform, folder))];
  const play = async (args: string[]): Promise<string[]> => {
    // Runs overlap, so each has saves of its own.
    const user = private_variables(fs.mkdtempSync(path.join(scratch, 'user-')), process.platform);
    const output = new GodotOutput(locate_source);
    const { exit_code } = await supervise([...command, '--headless', '--fixed-fps', '60', ...args], {
      env: { ...process.env, ...user, GODOT_SILENCE_ROOT_WARNING: '1' },
      cwd: folder,
      timeout_seconds: PLAY_TIMEOUT_SECONDS,
      on_line: (_stream, line) => output.add(line),
    });
    const noise = args.includes('--quit-after') ? [RELEASE_NOISE, LEAK_AT_EXIT] : [RELEASE_NOISE];
    const problems = output.problems().filter((problem) => !noise.some((pattern) => pattern.test(problem)));
    if (exit_code === 0 && problems.length === 0) return output.lines;
    const reasons = exit_code === 0 ? problems : new Set([...problems, ...output.lines.slice(-20)]);
    throw new UserError(`The exported game does not run cleanly (${args.join(' ')}).\n${[...reasons].join('\n')}`);
  };
  return { is_native, folder, play };
}

/** Gives the arguments with which the editor's program runs the data. */
async function unpack_data(file: string, platform: Platform, folder: string): Promise<string[]> {
  if (platform === 'android' || platform === 'android_bundle') {
    // In a bundle, the assets lie in the folder of a module.
    await unzip_into(file, folder, (name) => /^(?:\w+\/)??assets\/(.+)/.exec(name)?.[1]);
    return ['--path', folder];
  }
  if (platform !== 'macos') return ['--main-pack', file];
  await unzip_into(file, folder, (name) => (name.endsWith('.pck') ? 'game.pck' : undefined));
  return ['--main-pack', path.join(folder, 'game.pck')];
}

/** Opens the hub and every game: Godot exports a broken script, or leaves a needed file out, with no error. */
export async function boot(game: ExportedGame): Promise<void> {
  const starts = [[], ...built_routes().map((route) => [`--mode=${route}`, '--seed=1', '--autoplay'])];
  const runs = starts.map((start) => game.play(['--quit-after', String(BOOT_FRAMES), '--', ...start]));
  // A failure removes the game's folder, so it waits for the other runs.
  for (const run of await Promise.allSettled(runs)) if (run.status === 'rejected') throw run.reason;
}

function built_routes(): string[] {
  const folder = path.join(PROJECT_DIR, 'manifests');
  return list_files(folder, /\.json$/)
    .map((name) => JSON.parse(read_text(path.join(folder, name))))
    .filter((manifest) => manifest.status !== 'concept')
    .map((manifest) => manifest.id);
}
