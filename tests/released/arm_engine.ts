// Debian's arm64 release template, which QEMU runs on any processor.
import fs from 'node:fs';
import path from 'node:path';
import { find_on_path, THIS_HOST, user_cache_dir } from '../../tools/godot/host.ts';
import { is_debian, unpack_packages } from '../../tools/godot/install/debian.ts';
import { install_atomically } from '../../tools/godot/install/staging.ts';

const PACKAGE = 'godot-template-release';
/** The root of an arm64 system that holds only the engine and its libraries. */
const SYSTEM = path.join(user_cache_dir(), 'godot-template-debian-arm64');

/** A cheap phone's. QEMU's default one signs every return address, which is very slow to emulate. */
const PROCESSOR = 'cortex-a53';

export const QEMU = find_on_path('qemu-aarch64-static') ?? find_on_path('qemu-aarch64');

/** Whether the engine is in the cache. It is unpacked there only for someone who takes Godot from Debian. */
export async function has_arm_engine(): Promise<boolean> {
  const takes_debians = THIS_HOST.env.HOPPY_GODOT_SOURCE?.trim().toLowerCase() === 'debian' && is_debian(THIS_HOST);
  if (!fs.existsSync(SYSTEM) && takes_debians) {
    await install_atomically(SYSTEM, async (staging) => {
      await unpack_packages([PACKAGE], 'arm64', staging);
      fs.symlinkSync('usr/lib', path.join(staging, 'lib'));
    }).catch((error: unknown) => console.error(`Debian's arm64 engine could not be fetched: ${String(error)}`));
  }
  return fs.existsSync(SYSTEM);
}

/** Puts the engine beside a pack, where it looks for one of its own name. Gives the command that runs it. */
export function arm_command(pack: string): string[] {
  const program = pack.replace(/\.pck$/, '.arm64');
  fs.copyFileSync(path.join(SYSTEM, 'usr/bin', PACKAGE), program);
  return [QEMU!, '-cpu', PROCESSOR, '-L', SYSTEM, program];
}
