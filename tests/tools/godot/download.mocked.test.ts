import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, expect, test, vi } from 'vitest';
import { find_or_fetch } from '../../../tools/godot/find.ts';
import { install_from_debian } from '../../../tools/godot/install/debian.ts';
import { install_official } from '../../../tools/godot/install/official.ts';
import { fake_godot, scratch_folder, write_file } from '../../support/scratch.ts';
import { serve } from '../../support/loopback.ts';

// Neither this computer's own Godot nor its apt may take part.
vi.mock('../../../tools/godot/places.ts', () => ({ named_program: () => undefined, installed_programs: () => [] }));
vi.mock('../../../tools/godot/install/debian.ts', () => ({
  is_debian: () => true,
  debian_program: () => '',
  install_from_debian: vi.fn(),
}));

const STEM = 'Godot_v4.7.2-stable';
const LINUX_ARCHIVE = `${STEM}_linux.x86_64.zip`;
const LINUX_PROGRAM = `${STEM}_linux.x86_64`;
const GODOT = fake_godot('4.7.2.stable.official.abc123');
const on_unix = test.skipIf(process.platform === 'win32');

beforeEach(() => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.mocked(install_from_debian).mockReset();
});

function release(name: string, files: string[]): Record<string, Uint8Array> {
  const archive = zipSync(Object.fromEntries(files.map((file) => [file, strToU8(GODOT)])));
  const sums = `${'0'.repeat(128)}  other.zip\r\n${createHash('sha512').update(archive).digest('hex')}  ${name}\r\n`;
  return { [name]: archive, 'SHA512-SUMS.txt': strToU8(sums) };
}

/** A computer whose release page is a loopback server with these files. */
async function computer(files: Record<string, Uint8Array>, { platform = 'linux', arch = 'x64', cut = false } = {}) {
  const requests: string[] = [];
  const mirror = await serve((request, response) => {
    const name = path.posix.basename(request.url!);
    requests.push(name);
    if (!files[name]) return response.writeHead(404).end();
    response.writeHead(200, { 'content-length': files[name].length });
    if (cut && name.endsWith('.zip')) response.write(files[name].subarray(0, 20), () => response.destroy());
    else response.end(files[name]);
  });
  const cache = scratch_folder();
  const env: NodeJS.ProcessEnv = { HOPPY_CACHE_DIR: cache, HOPPY_GODOT_MIRROR: `${mirror}/` };
  return { host: { platform: platform as NodeJS.Platform, arch, home: cache, env }, cache, requests };
}

test.each([
  ['linux', 'x64', 'linux.x86_64.zip', [LINUX_PROGRAM]],
  ['linux', 'arm64', 'linux.arm64.zip', [`${STEM}_linux.arm64`]],
  ['darwin', 'arm64', 'macos.universal.zip', ['Godot.app/Contents/MacOS/Godot', 'Godot.app/Contents/Info.plist']],
  ['darwin', 'x64', 'macos.universal.zip', ['Godot.app/Contents/MacOS/Godot']],
  ['win32', 'x64', 'win64.exe.zip', [`${STEM}_win64_console.exe`, `${STEM}_win64.exe`]],
  ['win32', 'arm64', 'windows_arm64.exe.zip', [`${STEM}_windows_arm64_console.exe`, `${STEM}_windows_arm64.exe`]],
])('%s on %s gets its own build', async (platform, arch, archive, files) => {
  const { host, cache } = await computer(release(`${STEM}_${archive}`, files), { platform, arch });
  const folder = path.join(cache, `godot-4.7.2-${arch}`);
  expect(await install_official(host)).toBe(path.join(folder, files[0]));
  for (const file of files) expect(fs.readFileSync(path.join(folder, file), 'utf8')).toBe(GODOT);
});

on_unix('the download runs, and the next command takes it from the cache', async () => {
  const { host, requests } = await computer(release(LINUX_ARCHIVE, [LINUX_PROGRAM]));
  const first = await find_or_fetch(host);
  expect(first.version).toBe('4.7.2.stable.official.abc123');
  expect(await find_or_fetch(host)).toEqual(first);
  expect(requests).toEqual(['SHA512-SUMS.txt', LINUX_ARCHIVE]);
});

test.each([
  ['does not match its checksum', { ...release(LINUX_ARCHIVE, [LINUX_PROGRAM]), [LINUX_ARCHIVE]: strToU8('damaged') }],
  ['does not list', { ...release(LINUX_ARCHIVE, [LINUX_PROGRAM]), 'SHA512-SUMS.txt': strToU8('<html>') }],
  ['does not hold', release(LINUX_ARCHIVE, ['README'])],
  ['invalid relative path', release(LINUX_ARCHIVE, [LINUX_PROGRAM, '../stray'])],
])('a bad release is refused, and nothing is installed: %s', async (message, files) => {
  const { host, cache } = await computer(files);
  await expect(find_or_fetch(host)).rejects.toThrow(message);
  expect(fs.readdirSync(cache).filter((name) => !name.startsWith(LINUX_ARCHIVE))).toEqual([]);
  expect(install_from_debian).not.toHaveBeenCalled();
});

test('a download that breaks off installs nothing, and is kept to be resumed', async () => {
  const { host, cache } = await computer(release(LINUX_ARCHIVE, [LINUX_PROGRAM]), { cut: true });
  await expect(install_official(host)).rejects.toThrow(`Could not download ${host.env.HOPPY_GODOT_MIRROR}Godot`);
  expect(fs.readdirSync(cache)).toEqual([`${LINUX_ARCHIVE}.partial-${process.pid}`]);
});

function fail_to_rename(code: string, times: number) {
  const rename = vi.spyOn(fs, 'renameSync');
  for (let time = 0; time < times; time++) {
    rename.mockImplementationOnce(() => {
      throw Object.assign(new Error(`${code}: rename`), { code });
    });
  }
}

test.each(['EPERM', 'EACCES', 'EBUSY'])('an install waits for a virus scanner that answers %s', async (code) => {
  const { host } = await computer(release(LINUX_ARCHIVE, [LINUX_PROGRAM]));
  fail_to_rename(code, 2);
  expect(fs.readFileSync(await install_official(host), 'utf8')).toBe(GODOT);
});

test('after a failed install the archive is not downloaded again', async () => {
  const { host, cache, requests } = await computer(release(LINUX_ARCHIVE, [LINUX_PROGRAM]));
  fail_to_rename('ENOSPC', 1);
  await expect(install_official(host)).rejects.toThrow('ENOSPC');
  await install_official(host);
  expect(requests.filter((name) => name === LINUX_ARCHIVE)).toHaveLength(1);
  expect(fs.readdirSync(cache)).toEqual(['godot-4.7.2-x64']);
});

test('what a killed install left is cleared away', async () => {
  const { host, cache } = await computer(release(LINUX_ARCHIVE, [LINUX_PROGRAM]));
  write_file(path.join(cache, 'godot-4.7.2-x64.partial-99999999', LINUX_PROGRAM));
  await install_official(host);
  expect(fs.readdirSync(cache)).toEqual(['godot-4.7.2-x64']);
});

on_unix.each([
  ['when the release page cannot be reached', '', ['SHA512-SUMS.txt']],
  ['without trying the release page when asked to', 'Debian ', []],
])("Debian's build is used %s", async (_when, source, expected_requests) => {
  const { host, cache, requests } = await computer({});
  host.env.HOPPY_GODOT_SOURCE = source;
  vi.mocked(install_from_debian).mockResolvedValue(write_file(path.join(cache, 'godot'), fake_godot('4.6.3.stable')));
  expect((await find_or_fetch(host)).version).toBe('4.6.3.stable');
  expect(requests).toEqual(expected_requests);
});

test.each([
  ['official', /HTTP 404[^]*set GODOT/],
  ['ubuntu', /must be "official" or "debian", not "ubuntu"/],
])('HOPPY_GODOT_SOURCE=%s never falls back', async (source, message) => {
  const { host } = await computer({});
  host.env.HOPPY_GODOT_SOURCE = source;
  await expect(find_or_fetch(host)).rejects.toThrow(message);
  expect(install_from_debian).not.toHaveBeenCalled();
});

test('a system with no official build is told so', async () => {
  const { host } = await computer({}, { platform: 'freebsd' });
  await expect(find_or_fetch(host)).rejects.toThrow('no official build for freebsd on x64');
});
