import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { run_program } from '../../../tools/export/programs.ts';
import { describe_crash } from '../../../tools/godot/exit_codes.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { start_game, start_job, start_script } from './launcher.ts';

/** A shell script that answers `--version` as Godot does, and otherwise runs `body`. */
function scripted_godot(body: string, version = '4.7.2.stable.official.abc123') {
  const script = `#!/bin/sh\n[ "$2" = --version ] && echo ${version} && exit\n${body}\n`;
  return write_file(path.join(scratch_folder(), 'godot'), script);
}

function run_with(GODOT: string, options: object) {
  const script = `
    import { run_godot } from './tools/godot/run.ts';
    console.log(JSON.stringify(await run_godot([], ${JSON.stringify(options)})));`;
  return start_script(script, { GODOT, MESA_SHADER_CACHE_DISABLE: undefined }).ended;
}

test.each([
  [0, undefined],
  [2, undefined],
  [139, 'crashed (SIGSEGV, exit code 139)'],
  [137, 'was killed (SIGKILL, exit code 137)'],
  [0xc0000005, 'crashed (status 0xC0000005)'],
])('exit code %i: %s', (exit_code, description) => {
  expect(describe_crash(exit_code)).toBe(description);
});

describe.skipIf(process.platform === 'win32')('with a shell script for Godot', () => {
  test.each([
    ['in a window', 'none'],
    ['with no display', ''],
  ])('a game that crashes without a word is reported, %s', async (_where, DISPLAY) => {
    const env = { GODOT: scripted_godot('kill -SEGV $$'), DISPLAY, WAYLAND_DISPLAY: '' };
    const crash = { exit_code: 139, stderr: expect.stringContaining('Godot crashed (SIGSEGV, exit code 139).') };
    expect(await start_game([], env).ended).toMatchObject(crash);
  });

  test('a crash of any other program is reported too', () => {
    expect(run_program([scripted_godot('kill -SEGV $$')]).output).toContain('godot crashed (SIGSEGV');
  });

  test('a command stops when the shell that npm put around it dies', async () => {
    const godot = scripted_godot('touch "$0.started"; while [ -e "$0" ]; do sleep 0.1; done');
    const script = `
      import { NpmCommand } from './tools/cli/command.ts';
      import { run_godot } from './tools/godot/run.ts';
      process.on('exit', (code) => console.log('exit', code));
      await new NpmCommand('wait', '').action(async () => void (await run_godot([], { timeout_seconds: 30 }))).run([]);`;
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '--eval', script];
    const job = start_job(['sh', '-c', '"$@"; exit', 'sh', ...node], { GODOT: godot, npm_lifecycle_event: 'wait' });
    await vi.waitUntil(() => fs.existsSync(`${godot}.started`), { timeout: 120_000 });
    job.child.kill('SIGTERM');
    expect((await job.ended).stdout).toBe('exit 143\n');
  });

  test('the time limit holds, though a program that Godot started keeps its output open', async () => {
    // The program runs until the test's folder is removed.
    const godot = scripted_godot('while [ -e "$0" ]; do sleep 0.1; done &');
    const { stdout, stderr } = await run_with(godot, { timeout_seconds: 0.2 });
    expect([JSON.parse(stdout).timed_out, stderr, fs.existsSync(godot)]).toEqual([true, '', true]);
  });

  test.each([
    ['4.6.3.stable.debian4.6.3+ds-2', 'true'],
    ['4.7.2.stable.official.abc123', ''],
  ])('Godot %s runs with MESA_SHADER_CACHE_DISABLE=%s', async (version, value) => {
    const godot = scripted_godot('echo "$MESA_SHADER_CACHE_DISABLE"', version);
    const { stdout } = await run_with(godot, { display: 'window', real_user_data: true });
    expect(JSON.parse(stdout).lines).toEqual([value]);
  });
});
