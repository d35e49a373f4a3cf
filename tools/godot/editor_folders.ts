import fs from 'node:fs';
import path from 'node:path';
import { UserError } from '../cli/index.ts';
import { read_text, write_text } from '../text_file.ts';
import { system_data_dir, xdg_dir, type Host } from './host.ts';
import type { Godot } from './version.ts';

export type EditorSettings = Record<string, string | boolean>;

export const SDK_SETTING = 'export/android/android_sdk_path';
/** With an Android SDK, every import or export runs `adb devices`, which starts a daemon, and `adb kill-server`. */
const NO_ADB_SETTINGS: EditorSettings = { [SDK_SETTING]: '', 'export/android/shutdown_adb_on_exit': false };
/**
 * An Android export needs the SDK, and a self-contained Godot reads only its own settings. Their adb gets a server
 * address that is not valid, so it neither reaches a server nor starts one.
 */
const NO_ADB_VARIABLES = { ADB_SERVER_SOCKET: 'none' };

/** Where the Godot editor keeps its settings, and its data such as export templates. */
export function editor_folders(host: Host): { config: string; data: string } {
  const data = system_data_dir(host);
  if (host.platform === 'win32' || host.platform === 'darwin') {
    return { config: path.join(data, 'Godot'), data: path.join(data, 'Godot') };
  }
  const config = xdg_dir(host.env.XDG_CONFIG_HOME, path.join(host.home, '.config'));
  return { config: path.join(config, 'godot'), data: path.join(data, 'godot') };
}

/** The variables that move Godot's settings and data, `user://` among them, into `folder`. */
export function private_variables(folder: string, platform: NodeJS.Platform): NodeJS.ProcessEnv {
  if (platform === 'win32') return { APPDATA: folder };
  if (platform === 'darwin') return { HOME: folder };
  return { XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
}

/**
 * Gives a computer whose Godot keeps its settings and data in `folder`, and leaves the user's adb alone. Its `env` is
 * what a process needs for that. Even an import would rewrite the user's own editor settings.
 */
export function make_private_profile(folder: string, godot: Godot, settings: EditorSettings = {}): Host {
  const env = { ...private_variables(folder, process.platform), ...NO_ADB_VARIABLES };
  const profile = { platform: process.platform, arch: process.arch, home: folder, env };
  write_editor_settings(profile, godot, { ...NO_ADB_SETTINGS, ...settings });
  return profile;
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

function write_editor_settings(host: Host, godot: Godot, settings: EditorSettings): void {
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
