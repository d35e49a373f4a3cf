import fs from 'node:fs';
import path from 'node:path';
import { note } from '../../cli/index.ts';
import { find_on_path, user_cache_dir, type Host } from '../../godot/host.ts';
import { base_url, download_checked } from '../../godot/install/archives.ts';
import { download } from '../../godot/install/download.ts';
import { install_atomically } from '../../godot/install/staging.ts';
import type { Godot } from '../../godot/version.ts';
import { read_editor_path } from '../editor_folders.ts';
import type { Need } from '../needs.ts';
import { program_name, run_program } from '../programs.ts';
import { named_path, subfolders } from './folders.ts';

export const JDK_SETTING = 'export/android/java_sdk_path';
const OLDEST_JDK = 17;
const ADOPTIUM_URL = 'https://api.adoptium.net';

export function java_tool(jdk: string, name: string, platform: NodeJS.Platform = process.platform): string {
  return path.join(jdk, 'bin', program_name(name, platform));
}

export function jdk_need(godot: Godot, host: Host): Need {
  const cached = path.join(user_cache_dir(host), `jdk-${OLDEST_JDK}-${host.arch}`);
  const keytool = find_on_path('keytool', host);
  const candidates = (): (string | undefined)[] => [
    named_path(host.env.JAVA_HOME),
    read_editor_path(host, godot, JDK_SETTING),
    keytool && path.resolve(fs.realpathSync(keytool), '..', '..'),
    android_studio_jdk(host),
    ...subfolders(cached).map((folder) => (host.platform === 'darwin' ? path.join(folder, 'Contents/Home') : folder)),
  ];
  return {
    name: `a JDK, version ${OLDEST_JDK} or newer`,
    find: () => candidates().find((folder) => folder && is_usable(folder, host)),
    fetch: () => fetch_jdk(host, cached),
    remedy:
      'Install one from https://adoptium.net (on Debian: apt-get install default-jdk-headless) and set JAVA_HOME.',
  };
}

function android_studio_jdk({ platform, env, home }: Host): string {
  if (platform === 'darwin') return '/Applications/Android Studio.app/Contents/jbr/Contents/Home';
  if (platform === 'win32') return path.join(env.ProgramFiles ?? 'C:\\Program Files', 'Android/Android Studio/jbr');
  return path.join(home, 'android-studio', 'jbr');
}

function is_usable(folder: string, host: Host): boolean {
  const release = path.join(folder, 'release');
  const tools = ['java', 'keytool'].map((name) => java_tool(folder, name, host.platform));
  if (![release, ...tools].every((file) => fs.existsSync(file))) return false;
  return Number(/^JAVA_VERSION="(\d+)/m.exec(fs.readFileSync(release, 'utf8'))?.[1]) >= OLDEST_JDK;
}

async function fetch_jdk(host: Host, folder: string): Promise<void> {
  const os = { win32: 'windows', darwin: 'mac' }[host.platform as string] ?? host.platform;
  const architecture = host.arch === 'arm64' ? 'aarch64' : host.arch;
  const query = new URLSearchParams({ os, architecture, image_type: 'jdk', vendor: 'eclipse' });
  const api = base_url(host.env.HOPPY_JDK_MIRROR, ADOPTIUM_URL);
  note(`Downloading Temurin JDK ${OLDEST_JDK} into ${folder} (only this once)...`);
  const listing = await download(`${api}/v3/assets/latest/${OLDEST_JDK}/hotspot?${query}`);
  const build = JSON.parse(listing.toString('utf8'))[0]?.binary?.package;
  if (!build) throw new Error(`Adoptium lists no build for ${os} on ${architecture}.`);
  const archive = await download_checked(build.link, 'sha256', build.checksum);
  await install_atomically(folder, async (staging) => {
    fs.writeFileSync(path.join(staging, 'archive'), archive);
    // Windows' own tar reads the zip that is served there; the one that comes with Git does not.
    const tar = process.platform === 'win32' ? path.join(process.env.SystemRoot ?? '', 'System32', 'tar.exe') : 'tar';
    const unpacking = run_program([tar, '-xf', 'archive'], {}, staging);
    if (!unpacking.succeeded) throw new Error(unpacking.output);
    fs.rmSync(path.join(staging, 'archive'));
  });
}
