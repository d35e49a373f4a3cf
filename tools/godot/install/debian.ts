import fs from 'node:fs';
import path from 'node:path';
import { $, glob } from 'zx';
import { note, Progress, step } from '../../cli/index.ts';
import { find_on_path, user_cache_dir, type Host } from '../host.ts';
import type { Godot } from '../version.ts';
import { DEBIAN_KEYRING, download_packages } from './apt.ts';
import { install_atomically } from './staging.ts';

/** The first Debian release with a new enough Godot. */
const SUITE = 'forky';
const PROGRAMS = ['godot', 'godot-template-debug', 'godot-template-release'];
const SOFTWARE_GL = ['libgl1-mesa-dri', 'libgl1', 'libglx-mesa0', 'libegl1'];
const ARCHITECTURES: Record<string, { name: string; libraries: string; loader: string } | undefined> = {
  x64: { name: 'amd64', libraries: 'usr/lib/x86_64-linux-gnu', loader: 'ld-linux-x86-64.so.2' },
  arm64: { name: 'arm64', libraries: 'usr/lib/aarch64-linux-gnu', loader: 'ld-linux-aarch64.so.1' },
};

export function is_debian(host: Host): boolean {
  return host.platform === 'linux' && fs.existsSync(DEBIAN_KEYRING) && find_on_path('apt-get', host) !== undefined;
}

function install_dir(host: Host): string {
  return path.join(user_cache_dir(host), `godot-debian-${host.arch}`);
}

/** Where Debian's build is, or would be, in the user's cache. Its export templates lie beside it. */
export function debian_program(host: Host): string {
  return path.join(install_dir(host), 'usr', 'bin', 'godot');
}

/**
 * Debian's build brings its own Mesa, and the editor also loads the system's, for Vulkan. Each resizes the shader
 * cache's index under the other, which ends Godot with SIGBUS. A cache folder of its own would still be shared.
 */
export function debian_variables(godot: Godot): NodeJS.ProcessEnv {
  return godot.version.includes('.debian') ? { MESA_SHADER_CACHE_DISABLE: 'true' } : {};
}

/** Unpacks Debian's Godot, with every library it needs, into the user's cache. No package is installed. */
export async function install_from_debian(host: Host): Promise<string> {
  if (!is_debian(host)) throw new Error(`Debian's build needs apt-get and ${DEBIAN_KEYRING}.`);
  const layout = ARCHITECTURES[host.arch];
  if (!layout) throw new Error(`Debian's build cannot be set up on ${host.arch}.`);
  const target = install_dir(host);
  note(`Unpacking Debian's Godot into ${target} (only this once)...`);
  await install_atomically(target, async (staging) => {
    await unpack_packages([...PROGRAMS, ...SOFTWARE_GL, 'patchelf'], layout.name, staging);
    await use_own_libraries(staging, target, layout.libraries, layout.loader);
  });
  return debian_program(host);
}

/** Unpacks packages for a processor, such as `arm64`, with all that they depend on. */
export async function unpack_packages(packages: string[], architecture: string, folder: string): Promise<void> {
  const apt_dir = path.join(folder, 'apt');
  const debs = await step('Downloading packages', () => download_packages(SUITE, architecture, packages, apt_dir));
  const progress = new Progress('Unpacking', debs.length, 'packages');
  for (const deb of debs) {
    await $`dpkg-deb --extract ${deb} ${folder}`;
    progress.advance();
  }
  fs.rmSync(apt_dir, { recursive: true });
}

/**
 * The programs need a newer C library than the system may have. Writing their loader and library folder into them,
 * unlike a wrapper script, lets Godot start itself again, as F5 in the editor does. The folder cannot move afterwards.
 */
async function use_own_libraries(staging: string, target: string, libraries: string, loader: string): Promise<void> {
  const staged = path.join(staging, libraries);
  const installed = path.join(target, libraries);
  const patchelf = [path.join(staged, loader), '--library-path', staged, path.join(staging, 'usr/bin/patchelf')];

  const interpreter = path.join(installed, loader);
  const search_path = `${installed}:${path.join(installed, 'pulseaudio')}`;
  for (const name of PROGRAMS) {
    const program = path.join(staging, 'usr/bin', name);
    // A forced RPATH, unlike RUNPATH, also covers the libraries that libraries load.
    await $`${patchelf} --set-interpreter ${interpreter} --force-rpath --set-rpath ${search_path} ${program}`;
  }
  // These bring a search path of their own, which leads back to the system's folders.
  const patterns = ['lib{pulse,LLVM}*.so*', '*/lib{pulse,LLVM}*.so*'];
  for (const library of await glob(patterns, { cwd: staged, absolute: true, followSymbolicLinks: false })) {
    await $`${patchelf} --remove-rpath ${library}`;
  }
}
