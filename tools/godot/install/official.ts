import fs from 'node:fs';
import path from 'node:path';
import { note } from '../../cli/index.ts';
import { user_cache_dir, type Host } from '../host.ts';
import { OFFICIAL_VERSION } from '../version.ts';
import { unzip_into } from './archives.ts';
import { base_url, find_in_release, with_download } from './download.ts';
import { install_atomically } from './staging.ts';

const RELEASE_URL = `https://github.com/godotengine/godot/releases/download/${OFFICIAL_VERSION}-stable`;
const STEM = `Godot_v${OFFICIAL_VERSION}-stable`;

interface Build {
  archive: string;
  /** Its path inside the archive. */
  program: string;
}

const MACOS: Build = { archive: `${STEM}_macos.universal.zip`, program: 'Godot.app/Contents/MacOS/Godot' };
const BUILDS: Record<string, Build | undefined> = {
  'linux x64': { archive: `${STEM}_linux.x86_64.zip`, program: `${STEM}_linux.x86_64` },
  'linux arm64': { archive: `${STEM}_linux.arm64.zip`, program: `${STEM}_linux.arm64` },
  'darwin x64': MACOS,
  'darwin arm64': MACOS,
  'win32 x64': { archive: `${STEM}_win64.exe.zip`, program: `${STEM}_win64_console.exe` },
  'win32 arm64': { archive: `${STEM}_windows_arm64.exe.zip`, program: `${STEM}_windows_arm64_console.exe` },
};

function build_for(host: Host): Build | undefined {
  return BUILDS[`${host.platform} ${host.arch}`];
}

function install_dir(host: Host): string {
  return path.join(user_cache_dir(host), `godot-${OFFICIAL_VERSION}-${host.arch}`);
}

/** Where the official build is, or would be, in the user's cache. */
export function official_program(host: Host): string | undefined {
  const build = build_for(host);
  return build && path.join(install_dir(host), build.program);
}

/** Downloads the official build into the user's cache, checked against the release's checksums. */
export async function install_official(host: Host): Promise<string> {
  const build = build_for(host);
  if (!build) throw new Error(`There is no official build for ${host.platform} on ${host.arch}.`);
  const release_url = base_url(host.env.HOPPY_GODOT_MIRROR, RELEASE_URL);
  note(`Downloading Godot ${OFFICIAL_VERSION} into ${install_dir(host)} (only this once)...`);
  await with_download(await find_in_release(release_url, build.archive, host), host, (archive) =>
    install_atomically(install_dir(host), async (staging) => {
      await unzip_into(archive, staging);
      if (!fs.existsSync(path.join(staging, build.program))) {
        throw new Error(`${build.archive} does not hold ${build.program}.`);
      }
    }),
  );
  return path.join(install_dir(host), build.program);
}
