import fs from 'node:fs';
import path from 'node:path';
import { extract } from 'tar';
import { note } from '../../cli/index.ts';
import { read_editor_path } from '../../godot/editor_folders.ts';
import { find_on_path, user_cache_dir, type Host } from '../../godot/host.ts';
import { unzip_into } from '../../godot/install/archives.ts';
import { base_url, download_text, with_download } from '../../godot/install/download.ts';
import { install_atomically } from '../../godot/install/staging.ts';
import type { Godot } from '../../godot/version.ts';
import type { Need } from '../needs.ts';
import { program_name } from '../programs.ts';
import { named_path, subfolders } from './folders.ts';

export const JDK_SETTING = 'export/android/java_sdk_path';
const OLDEST_JDK = 17;
/** Temurin 17 and 25 have no build for Windows on ARM. */
const FETCHED_JDK = 21;
const ADOPTIUM_URL = 'https://api.adoptium.net';

/** What a build asks of a JDK. */
interface JdkKind {
  name: string;
  newest: number;
  tools: string[];
}

const ANY_JDK: JdkKind = {
  name: `a JDK, version ${OLDEST_JDK} or newer`,
  newest: Infinity,
  tools: ['java', 'keytool'],
};
/** Gradle stops at a Java that is newer than itself, and Godot's template has Gradle 8. */
const NEWEST_FOR_GRADLE = 23;
export const GRADLE_JDK: JdkKind = {
  name: `a JDK with javac and jarsigner, version ${OLDEST_JDK} to ${NEWEST_FOR_GRADLE}`,
  newest: NEWEST_FOR_GRADLE,
  tools: [...ANY_JDK.tools, 'javac', 'jarsigner'],
};

export function java_tool(jdk: string, name: string, platform: NodeJS.Platform = process.platform): string {
  return path.join(jdk, 'bin', program_name(name, platform));
}

export function jdk_need(godot: Godot, host: Host, kind: JdkKind = ANY_JDK): Need {
  const keytool = find_on_path('keytool', host);
  const candidates = (): (string | undefined)[] => [
    named_path(host.env.JAVA_HOME),
    read_editor_path(host, godot, JDK_SETTING),
    keytool && path.resolve(fs.realpathSync(keytool), '..', '..'),
    android_studio_jdk(host),
    ...cached_jdks(host),
  ];
  return {
    name: kind.name,
    find: () => candidates().find((folder) => folder && is_usable(folder, host, kind)),
    fetch: () => fetch_jdk(host, path.join(user_cache_dir(host), `jdk-${FETCHED_JDK}-${host.arch}`)),
    remedy:
      'Install one from https://adoptium.net (on Debian: apt-get install default-jdk-headless) and set JAVA_HOME.',
  };
}

function cached_jdks(host: Host): string[] {
  return subfolders(user_cache_dir(host))
    .filter((folder) => new RegExp(`^jdk-\\d+-${host.arch}$`).test(path.basename(folder)))
    .flatMap(subfolders)
    .map((folder) => (host.platform === 'darwin' ? path.join(folder, 'Contents/Home') : folder));
}

function android_studio_jdk({ platform, env, home }: Host): string {
  if (platform === 'darwin') return '/Applications/Android Studio.app/Contents/jbr/Contents/Home';
  if (platform === 'win32') return path.join(env.ProgramFiles ?? 'C:\\Program Files', 'Android/Android Studio/jbr');
  return path.join(home, 'android-studio', 'jbr');
}

function is_usable(folder: string, host: Host, kind: JdkKind): boolean {
  const release = path.join(folder, 'release');
  const tools = kind.tools.map((name) => java_tool(folder, name, host.platform));
  if (![release, ...tools].every((file) => fs.existsSync(file))) return false;
  const version = Number(/^JAVA_VERSION="(\d+)/m.exec(fs.readFileSync(release, 'utf8'))?.[1]);
  return version >= OLDEST_JDK && version <= kind.newest;
}

async function fetch_jdk(host: Host, folder: string): Promise<void> {
  const os = { win32: 'windows', darwin: 'mac' }[host.platform as string] ?? host.platform;
  const architecture = host.arch === 'arm64' ? 'aarch64' : host.arch;
  const query = new URLSearchParams({ os, architecture, image_type: 'jdk', vendor: 'eclipse' });
  const api = base_url(host.env.HOPPY_JDK_MIRROR, ADOPTIUM_URL);
  note(`Downloading Temurin JDK ${FETCHED_JDK} into ${folder} (only this once)...`);
  const listing = await download_text(`${api}/v3/assets/latest/${FETCHED_JDK}/hotspot?${query}`, host);
  const build = JSON.parse(listing)[0]?.binary?.package;
  if (!build) throw new Error(`Adoptium lists no build for ${os} on ${architecture}.`);
  await with_download({ url: build.link, algorithm: 'sha256', checksum: build.checksum }, host, (archive) =>
    install_atomically(folder, (staging) =>
      host.platform === 'win32'
        ? unzip_into(archive, staging)
        : extract({ file: archive, cwd: staging, strict: true, preserveOwner: false }),
    ),
  );
}
