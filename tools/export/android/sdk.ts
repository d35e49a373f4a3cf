import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { note } from '../../cli/index.ts';
import { read_editor_path, SDK_SETTING } from '../../godot/editor_folders.ts';
import { find_on_path, user_cache_dir, type Host } from '../../godot/host.ts';
import { unzip_into } from '../../godot/install/archives.ts';
import { base_url, download_text, with_download } from '../../godot/install/download.ts';
import { install_atomically } from '../../godot/install/staging.ts';
import type { Godot } from '../../godot/version.ts';
import type { Need } from '../needs.ts';
import { program_name } from '../programs.ts';
import { named_path, subfolders } from './folders.ts';

export const SDK_TERMS_URL = 'https://developer.android.com/studio/terms';
const REPOSITORY_URL = 'https://dl.google.com/android/repository';
/** All that an export without Gradle uses. The build tools are those that Godot names for its target, SDK 36. */
const APK_PACKAGES = ['platform-tools', 'build-tools;36.1.0'];
/** The folders in the cache that hold what was fetched for an APK, and for a bundle. */
const CACHED = { apk: 'android-sdk', bundle: 'android-sdk-gradle' };

export function adb_of(sdk: string, platform: NodeJS.Platform = process.platform): string {
  return path.join(sdk, 'platform-tools', program_name('adb', platform));
}

export function apksigner_of(sdk: string, platform: NodeJS.Platform = process.platform): string | undefined {
  return subfolders(path.join(sdk, 'build-tools'))
    .map((folder) => path.join(folder, platform === 'win32' ? 'apksigner.bat' : 'apksigner'))
    .find((file) => fs.existsSync(file));
}

/** An export without Gradle takes any version of the build tools. */
export function sdk_need(godot: Godot, host: Host, accepts_terms: boolean): Need {
  return {
    name: 'an Android SDK with platform-tools/adb and build-tools/*/apksigner',
    find: () => usable_sdks(godot, host)[0],
    fetch: () => fetch_sdk(host, CACHED.apk, APK_PACKAGES, accepts_terms),
    remedy: 'Install them with Android Studio and set ANDROID_HOME (on Debian: apt-get install adb apksigner).',
  };
}

/** Gradle takes exactly the packages that its project names. `named` gives them, or none until the template is there. */
export function gradle_sdk_need(godot: Godot, host: Host, accepts_terms: boolean, named: () => string[]): Need {
  const has_packages = (sdk: string): boolean => named().every((name) => fs.existsSync(package_folder(sdk, name)));
  return {
    get name() {
      return `an Android SDK with platform-tools and ${named().join(' and ') || 'the packages that the template names'}`;
    },
    find: () => usable_sdks(godot, host).find(has_packages),
    fetch: () => fetch_sdk(host, CACHED.bundle, ['platform-tools', ...named()], accepts_terms),
    remedy: "Install those packages with Android Studio's SDK Manager, or with sdkmanager, and set ANDROID_HOME.",
  };
}

function package_folder(sdk: string, name: string): string {
  return path.join(sdk, ...name.split(';'));
}

/** Those that Godot accepts, in the order of preference. */
function usable_sdks(godot: Godot, host: Host): string[] {
  const adb = find_on_path('adb', host);
  const candidates = [
    named_path(host.env.ANDROID_HOME),
    named_path(host.env.ANDROID_SDK_ROOT),
    read_editor_path(host, godot, SDK_SETTING),
    android_studio_sdk(host),
    adb && path.resolve(fs.realpathSync(adb), '..', '..'),
    ...Object.values(CACHED).map((name) => path.join(user_cache_dir(host), name)),
  ];
  return candidates.filter((sdk): sdk is string =>
    Boolean(sdk && fs.existsSync(adb_of(sdk, host.platform)) && apksigner_of(sdk, host.platform)),
  );
}

function android_studio_sdk({ platform, home, env }: Host): string {
  if (platform === 'win32') return path.join(env.LOCALAPPDATA ?? path.join(home, 'AppData/Local'), 'Android', 'Sdk');
  return path.join(home, platform === 'darwin' ? 'Library/Android/sdk' : 'Android/Sdk');
}

async function fetch_sdk(host: Host, folder_name: string, packages: string[], accepts_terms: boolean): Promise<void> {
  if (!accepts_terms && !(await ask_about_terms())) {
    throw new Error(`Google's terms apply to the download: read ${SDK_TERMS_URL}, then add --accept-sdk-terms.`);
  }
  const folder = path.join(user_cache_dir(host), folder_name);
  const repository = base_url(host.env.HOPPY_ANDROID_MIRROR, REPOSITORY_URL);
  note(`Downloading the Android SDK's tools into ${folder} (only this once)...`);
  const index = await download_text(`${repository}/repository2-3.xml`, host);
  await install_atomically(folder, async (staging) => {
    for (const name of packages) {
      const { file, sha1 } = find_archive(index, name, host.platform);
      await with_download({ url: `${repository}/${file}`, algorithm: 'sha1', checksum: sha1 }, host, (archive) =>
        // An archive's top folder has a name of its own, such as android-16.
        unzip_into(archive, package_folder(staging, name), (entry) => entry.slice(entry.indexOf('/') + 1)),
      );
    }
  });
}

async function ask_about_terms(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const question = `The Android SDK is needed. Download it under Google's terms (${SDK_TERMS_URL})? [y/N] `;
  return /^y(es)?$/i.test((await terminal.question(question).finally(() => terminal.close())).trim());
}

/** A package's stable archive for a system, from the index that Google's own SDK manager reads. */
function find_archive(index: string, name: string, platform: NodeJS.Platform): { file: string; sha1: string } {
  const os = { win32: 'windows', darwin: 'macosx' }[platform as string] ?? platform;
  const archive = index
    .split('<remotePackage ')
    .find((entry) => entry.startsWith(`path="${name}"`) && entry.includes('ref="channel-0"'))
    ?.split('<archive>')
    .slice(1)
    // A platform has one archive for every system.
    .find((entry) => entry.includes(`<host-os>${os}</host-os>`) || !entry.includes('<host-os>'));
  const file = archive?.match(/<url>(.+?)</)?.[1];
  const sha1 = archive?.match(/<checksum[^>]*>(\w+)</)?.[1];
  if (!file || !sha1) throw new Error(`Google's index lists no ${name} for ${os}.`);
  return { file, sha1 };
}
