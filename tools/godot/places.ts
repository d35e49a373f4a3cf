import fs from 'node:fs';
import path from 'node:path';
import { user_path } from '../cli/index.ts';
import { find_on_path, path_folders, type Host } from './host.ts';

/** What follows "godot" in the names that the engine's releases, builds and packages give the editor. */
const NAME_WORDS = [
  /^(v?\d*|stable|(dev|alpha|beta|rc)\d*)$/,
  /^(engine|editor|official|bin|git|mono|dotnet|net|console|opt|tools|double|llvm)$/,
  /^(linux|linuxbsd|x11|macos|osx|windows|win32|win64|universal|x86|x64|arm32|arm64|aarch64)$/,
  /^(exe|app|appimage|sh)$/,
];
const IN_APP_BUNDLE = path.join('Contents', 'MacOS', 'Godot');

/** The program that `GODOT` names: a path, a command, `Godot.app` or the folder that holds one of them. */
export function named_program(host: Host): string | undefined {
  const name = host.env.GODOT?.trim().replace(/^(["'])(.*)\1$/, '$2');
  if (!name) return undefined;
  const file = user_path(name.replace(/^~(?=[\\/])/, () => host.home));
  if (!fs.existsSync(file)) return find_on_path(name, host) ?? file;
  return programs_at(file, host)[0] ?? file;
}

/** Programs that look like Godot: those on `PATH` first, then those in the usual install folders. */
export function installed_programs(host: Host): string[] {
  const folders = [...path_folders(host), ...install_folders(host)];
  return [...new Set(folders.flatMap((folder) => programs_in(folder, host)))];
}

// Downloads and the desktop are left out: whatever is found gets started, and those hold things nobody installed.
function install_folders({ platform, home, env }: Host): string[] {
  const steam = path.join('Steam', 'steamapps', 'common');
  if (platform === 'darwin') {
    return ['/Applications', path.join(home, 'Applications'), path.join(home, 'Library', 'Application Support', steam)];
  }
  if (platform === 'win32') {
    const local = env.LOCALAPPDATA ?? path.join(home, 'AppData', 'Local');
    return [
      env.ProgramFiles ?? 'C:\\Program Files',
      path.join(local, 'Programs'),
      path.join(local, 'Microsoft', 'WinGet', 'Packages'),
      path.join(home, 'scoop', 'apps', 'godot', 'current'),
      path.join(env['ProgramFiles(x86)'] ?? 'C:\\Program Files (x86)', steam),
    ];
  }
  const in_home = ['.local/bin', 'bin', 'Applications', `.local/share/${steam}`];
  return [...in_home.map((folder) => path.join(home, folder)), '/opt', '/snap/bin'];
}

/** Newest first, where the names carry a version. */
function programs_in(folder: string, host: Host): string[] {
  return list_folder(folder)
    .filter((name) => is_engine_name(name) || (/^godot/i.test(name) && is_plain_folder(path.join(folder, name))))
    .sort((first, second) => second.localeCompare(first, 'en', { numeric: true }))
    .flatMap((name) => programs_at(path.join(folder, name), host));
}

/** Whatever is found gets started, so a tool such as `godot-mcp` must not pass for the engine. */
function is_engine_name(name: string): boolean {
  const words = /^godot(.*)/.exec(name.toLowerCase())?.[1].split(/[ ._-]/);
  return words?.every((word) => NAME_WORDS.some((pattern) => pattern.test(word))) ?? false;
}

/** A folder that is searched, and not an app that is started. */
function is_plain_folder(file: string): boolean {
  return !/\.app$/i.test(file) && list_folder(file).length > 0;
}

function programs_at(file: string, host: Host): string[] {
  if (/\.app$/i.test(file)) return [path.join(file, IN_APP_BUNDLE)];
  if (list_folder(file).length > 0) return programs_in(file, host);
  if (host.platform !== 'win32') return [file];
  if (!/\.exe$/i.test(file)) return [];
  // Only the console program passes output and the exit code on reliably.
  const twins = ['_console.exe', '.console.exe'].map((ending) => file.replace(/\.exe$/i, ending));
  return [twins.find((twin) => fs.existsSync(twin)) ?? file];
}

function list_folder(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}
