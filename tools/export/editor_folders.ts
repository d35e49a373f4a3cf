import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import type { Host } from '../godot/host.ts';
import type { Godot } from '../godot/version.ts';
import { read_text, write_text } from '../text_file.ts';

export type EditorSettings = Record<string, string | boolean>;

/** Where the Godot editor keeps its settings, and its data such as export templates. */
export function editor_folders({ platform, home, env }: Host): { config: string; data: string } {
  if (platform === 'win32' || platform === 'darwin') {
    const roaming = env.APPDATA || path.join(home, 'AppData', 'Roaming');
    const base = platform === 'win32' ? roaming : path.join(home, 'Library', 'Application Support');
    return { config: path.join(base, 'Godot'), data: path.join(base, 'Godot') };
  }
  const xdg_folder = (value: string | undefined, usual: string): string =>
    path.join(value && path.isAbsolute(value) ? value : path.join(home, usual), 'godot');
  return { config: xdg_folder(env.XDG_CONFIG_HOME, '.config'), data: xdg_folder(env.XDG_DATA_HOME, '.local/share') };
}

/** The variables that move all of Godot's own folders, `user://` among them, into `folder`. */
export function private_variables(folder: string, platform: NodeJS.Platform): NodeJS.ProcessEnv {
  if (platform === 'win32') return { APPDATA: folder };
  if (platform === 'darwin') return { HOME: folder };
  return { XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, XDG_CACHE_HOME: path.join(folder, 'cache') };
}

/** Every Godot that `work` starts has its folders in `folder`. Even an import rewrites the editor's settings. */
export async function with_private_editor<Result>(
  folder: string,
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  const variables = private_variables(folder, process.platform);
  const before = { ...process.env };
  Object.assign(process.env, variables);
  try {
    return await work({ platform: process.platform, arch: process.arch, home: folder, env: variables });
  } finally {
    for (const name of Object.keys(variables)) {
      if (before[name] === undefined) delete process.env[name];
      else process.env[name] = before[name];
    }
  }
}

/** Such a Godot, as Steam's is, keeps its settings beside itself whatever the environment says. */
export function refuse_self_contained(godot: Godot): void {
  const folder = path.dirname(fs.realpathSync(godot.path)).replace(/[\\/][^\\/]+\.app[\\/]Contents[\\/]MacOS$/, '');
  if (!['._sc_', '_sc_'].some((marker) => fs.existsSync(path.join(folder, marker)))) return;
  throw new UserError(
    `${godot.path} is self-contained, so an export would use and change its editor settings.\n` +
      'Set GODOT to a copy from https://godotengine.org/download.',
  );
}

function settings_file(host: Host, godot: Godot): string {
  const minor_version = godot.version.split('.').slice(0, 2).join('.');
  return path.join(editor_folders(host).config, `editor_settings-${minor_version}.tres`);
}

export function write_editor_settings(host: Host, godot: Godot, settings: EditorSettings): void {
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
  write_text(
    settings_file(host, godot),
    `[gd_resource type="EditorSettings" format=3]\n\n[resource]\n${lines.join('')}`,
  );
}

/** A path that the user has set in the editor. */
export function read_editor_path(host: Host, godot: Godot, key: string): string | undefined {
  const file = settings_file(host, godot);
  if (!fs.existsSync(file)) return undefined;
  return new RegExp(`^${key} = "(.+)"`, 'm').exec(read_text(file))?.[1].replaceAll('\\\\', '\\');
}
