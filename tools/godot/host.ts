import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** What the search for Godot needs to know about the computer. Tests pass one for another system. */
export interface Host {
  platform: NodeJS.Platform;
  arch: string;
  home: string;
  env: NodeJS.ProcessEnv;
}

export const THIS_HOST: Host = { platform: process.platform, arch: process.arch, home: os.homedir(), env: process.env };

const FOLDER_NAME = 'hoppys-adventure-arcade';

/** Where fetched copies of Godot live. Every clone shares it. */
export function user_cache_dir(host: Host = THIS_HOST): string {
  if (host.env.HOPPY_CACHE_DIR) return path.resolve(host.env.HOPPY_CACHE_DIR);
  return path.join(system_cache_dir(host), FOLDER_NAME);
}

function system_cache_dir({ platform, home, env }: Host): string {
  if (platform === 'win32') return env.LOCALAPPDATA || path.join(home, 'AppData', 'Local');
  if (platform === 'darwin') return path.join(home, 'Library', 'Caches');
  return xdg_dir(env.XDG_CACHE_HOME, path.join(home, '.cache'));
}

/** Where the tools keep what cannot be fetched or made again. Every clone shares it. */
export function user_data_dir(host: Host = THIS_HOST): string {
  return path.join(system_data_dir(host), FOLDER_NAME);
}

export function system_data_dir({ platform, home, env }: Host): string {
  if (platform === 'win32') return env.APPDATA || path.join(home, 'AppData', 'Roaming');
  if (platform === 'darwin') return path.join(home, 'Library', 'Application Support');
  return xdg_dir(env.XDG_DATA_HOME, path.join(home, '.local', 'share'));
}

/** The XDG standard ignores a relative path. */
export function xdg_dir(value: string | undefined, usual: string): string {
  return value && path.isAbsolute(value) ? value : usual;
}

export function has_display(host: Host = THIS_HOST): boolean {
  return host.platform !== 'linux' || Boolean(host.env.DISPLAY || host.env.WAYLAND_DISPLAY);
}

export function path_folders(host: Host = THIS_HOST): string[] {
  return (host.env.PATH ?? '').split(path.delimiter).filter(Boolean);
}

/** The first program of that name on `PATH`. */
export function find_on_path(name: string, host: Host = THIS_HOST): string | undefined {
  const file_name = host.platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name;
  return path_folders(host)
    .map((folder) => path.join(folder, file_name))
    .find((file) => fs.existsSync(file));
}
