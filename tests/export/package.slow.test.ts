import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test, vi } from 'vitest';
import { copy_project } from '../../tools/export/package/project_copy.ts';
import { find_godot } from '../../tools/godot/find.ts';
import { read_trace_end } from '../../tools/godot/play.ts';
import { PROJECT_DIR, ROOT } from '../../tools/paths.ts';
import { shared_folder } from '../support/scratch.ts';
import { start_job } from '../tools/godot/launcher.ts';
import { PACKAGE, run, snapshot } from './support.ts';

const scratch = shared_folder();
const cache = path.join(scratch, 'cache');

async function succeed(command: string[], cwd: string) {
  const result = await run(command, {}, cwd);
  expect(result.exit_code, result.output).toBe(0);
  return result.stdout;
}

async function tarball() {
  const [{ filename }] = JSON.parse(await succeed(['npm', 'pack', '--json', '--pack-destination', scratch], ROOT));
  return path.join(scratch, filename);
}

/** A repository of the files as they are now, committed or not. */
async function git_url() {
  const repository = path.join(scratch, 'arcade.git');
  await succeed(['git', 'init', '--bare', repository], scratch);
  // The pictures and sounds are compressed already.
  await succeed(['git', 'config', 'core.compression', '0'], repository);
  await succeed(['git', 'config', 'pack.window', '0'], repository);
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  const git = ['git', ...author, `--git-dir=${repository}`, `--work-tree=${ROOT}`];
  await succeed([...git, 'add', '--all'], ROOT);
  await succeed([...git, 'commit', '--quiet', '--message=Snapshot'], ROOT);
  return `git+${pathToFileURL(repository)}`;
}

/** Godot still imports the installed game, but encodes only the files that differ from the checkout's. */
async function share_imported_files(prefix: string) {
  const installed = path.join(prefix, 'lib', 'node_modules', PACKAGE.name, path.basename(PROJECT_DIR));
  const copy = await copy_project(installed, path.join(cache, 'games'));
  const [from, to] = [PROJECT_DIR, copy].map((project) => path.join(project, '.godot', 'imported'));
  if (fs.existsSync(from)) fs.cpSync(from, to, { recursive: true, force: false });
}

describe.skipIf(process.platform !== 'linux')('the installed package (needs Linux, to play with no display)', () => {
  test.each([
    ['npm pack', tarball],
    ['a git URL', git_url],
  ])('from %s it plays, and writes nothing into its install folder', async (source, locate) => {
    const prefix = path.join(scratch, `from ${source}`);
    const desk = path.join(scratch, `desk for ${source}`);
    fs.mkdirSync(desk);
    const options = ['--global', '--install-links', '--prefix', prefix, '--prefer-offline', '--no-audit', '--no-fund'];
    await succeed(['npm', 'install', ...options, await locate()], desk);
    const installed = snapshot(prefix);
    expect(installed.filter((name) => /\/(\.godot|ts-src|typescript|sharp|tests|studio)$/.test(name))).toEqual([]);

    await share_imported_files(prefix);

    const config = path.join(scratch, 'config');
    const GODOT = (await find_godot()).path;
    const env = { GODOT, HOPPY_CACHE_DIR: cache, XDG_CONFIG_HOME: config, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const start = (...args: string[]) => run([path.join(prefix, 'bin', 'hoppys-arcade'), ...args], env, desk);
    expect((await start('--version')).stdout).toBe(`${PACKAGE.version}\n`);
    const played = await start('--start=3-3', '--record=run.json');
    expect(played.output).toContain('There is no display');
    expect(played.stdout).toContain('Result: victory');
    expect(played.exit_code).toBe(0);
    expect(fs.readdirSync(desk)).toEqual(['run.json']);
    expect(await start('--sede=1')).toMatchObject({ exit_code: 2, output: expect.stringContaining('--sede') });

    const trace = path.join(desk, 'trace.jsonl');
    const job = start_job([path.join(prefix, 'bin', 'hoppys-arcade'), '--trace=trace.jsonl'], env, desk);
    await vi.waitUntil(() => fs.existsSync(trace), { timeout: 300_000 });
    job.press_ctrl_c();
    expect((await job.ended).exit_code).toBe(130);
    expect(read_trace_end(trace)).toMatchObject({ result: 'unfinished' });

    expect(snapshot(prefix)).toEqual(installed);
    expect(fs.existsSync(path.join(config, 'godot'))).toBe(false);
    // Both installs hold the same game, so they share its copy.
    expect(fs.readdirSync(path.join(cache, 'games'))).toHaveLength(1);
  });
});
