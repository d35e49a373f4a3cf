import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { find_installed } from '../../../tools/godot/find.ts';
import { has_display, user_cache_dir } from '../../../tools/godot/host.ts';
import { installed_programs, named_program } from '../../../tools/godot/places.ts';
import { is_supported } from '../../../tools/godot/version.ts';
import { fake_godot, scratch_folder, write_file } from '../../support/scratch.ts';

function computer(platform: NodeJS.Platform = 'linux') {
  const home = scratch_folder();
  const env: NodeJS.ProcessEnv = { PATH: path.join(home, 'on path') };
  const put = (file: string, version = '4.7.1.stable') => write_file(path.join(home, file), fake_godot(version));
  return { host: { platform, arch: 'x64', home, env }, env, put };
}

test.each([
  ['3.6.stable', false],
  ['4.5.9.stable', false],
  ['4.6.stable', true],
  ['4.10.dev2', true],
  ['5.0.stable', true],
])('Godot %s is new enough: %s', (version, expected) => {
  expect(is_supported(version)).toBe(expected);
});

describe.skipIf(process.platform === 'win32')('searching', () => {
  test('GODOT comes before PATH, and PATH before the install folders', async () => {
    const { host, env, put } = computer();
    const installed = put('.local/bin/Godot_v4.7.1-stable_linux.x86_64');
    expect((await find_installed(host))?.path).toBe(installed);
    const on_path = put('on path/godot4');
    expect((await find_installed(host))?.path).toBe(on_path);
    env.GODOT = put('my engine');
    expect(await find_installed(host)).toEqual({ path: env.GODOT, version: '4.7.1.stable' });
  });

  test('a program that is asked its version gets no input to wait for', async () => {
    const { host, env } = computer();
    env.GODOT = write_file(path.join(host.home, 'engine'), '#!/bin/sh\ncat\necho 4.7.1.stable\n');
    expect((await find_installed(host))?.path).toBe(env.GODOT);
  });

  test.each([
    ['4.5.1.stable', 'it is Godot 4.5.1.stable, and 4.6 or newer is needed'],
    ['hello', 'it does not answer --version as Godot does'],
    [undefined, 'there is no such file'],
  ])('a GODOT that answers %s is passed over, with the reason', async (answer, reason) => {
    const { host, env, put } = computer();
    const messages = vi.spyOn(console, 'error').mockImplementation(() => {});
    env.GODOT = answer ? put('engine', answer) : path.join(host.home, 'missing');
    const good = put('on path/godot');
    expect((await find_installed(host))?.path).toBe(good);
    expect(messages).toHaveBeenCalledWith(`Passing over ${env.GODOT} (from GODOT): ${reason}.`);
  });
});

test.each([
  ['godot', true],
  ['godot4', true],
  ['godot-4', true],
  ['godot4-mono', true],
  ['Godot_v4.8-rc1_linux.arm64', true],
  ['Godot_v4.7.2-stable_mono_linux_x86_64/Godot_v4.7.2-stable_mono_linux.x86_64', true],
  ['godot.linuxbsd.editor.x86_64', true],
  ['Godot Engine/godot.x11.opt.tools.64', true],
  ['GodotEngine.GodotEngine_Microsoft.Winget.Source/godot', true],
  ['godot-mcp', false],
  ['godot4-lsp-bridge', false],
  ['godot-mcp/godot-mcp.js', false],
  ['godotenv', false],
  ['godots', false],
  ['godot-template-release', false],
  ['godot3-server', false],
  ['Godot_v4.7.2-stable_linux.x86_64.zip', false],
  ['Godots.app/Contents/MacOS/Godot', false],
])('%s on PATH is tried: %s', (name, is_tried) => {
  const { host, put } = computer();
  const program = put(`on path/${name}`);
  expect(installed_programs(host).includes(program)).toBe(is_tried);
});

test('GODOT may be quoted, start with ~, or name a command or a folder', () => {
  const { host, env, put } = computer();
  const program = put('on path/godot4');
  for (const spelling of [` "${program}" `, '~/on path/godot4', 'godot4', path.dirname(program)]) {
    env.GODOT = spelling;
    expect(named_program(host)).toBe(program);
  }
});

test('on macOS, Godot.app stands for the program inside it', () => {
  const { host, env, put } = computer('darwin');
  const program = put('Applications/Godot.app/Contents/MacOS/Godot');
  env.GODOT = path.join(host.home, 'Applications', 'Godot.app');
  expect(named_program(host)).toBe(program);
  expect(installed_programs(host)).toContain(program);
});

test('on Windows, the console program is preferred and the newest comes first', () => {
  const { host, env, put } = computer('win32');
  env.ProgramFiles = path.join(host.home, 'Program Files');
  env.GODOT = put('Program Files/Godot/Godot_v4.10-stable_win64.exe');
  const newer = put('Program Files/Godot/Godot_v4.10-stable_win64_console.exe');
  const older = put('Program Files/Godot/Godot_v4.7-stable_win64.exe');
  put('Program Files/Godot/Godot_v4.7-stable_win64.exe.zip');
  expect(named_program(host)).toBe(newer);
  expect(installed_programs(host).slice(0, 2)).toEqual([newer, older]);
});

test.each([
  ['linux', '.cache'],
  ['darwin', 'Library/Caches'],
  ['win32', 'AppData/Local'],
] as const)('the cache on %s is under %s', (platform, folder) => {
  const { host } = computer(platform);
  expect(user_cache_dir(host)).toBe(path.join(host.home, folder, 'hoppys-adventure-arcade'));
});

test.each([
  ['linux', {}, false],
  ['linux', { DISPLAY: '' }, false],
  ['linux', { DISPLAY: ':0' }, true],
  ['linux', { WAYLAND_DISPLAY: 'wayland-0' }, true],
  ['darwin', {}, true],
  ['win32', {}, true],
] as const)('%s with %o has a display: %s', (platform, env, expected) => {
  expect(has_display({ platform, env, arch: 'x64', home: '' })).toBe(expected);
});
