// The real command and the real masters, in a copy with no cache. digests.test.ts covers the same with toy ones.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { font_file } from '../../../assets-src/kit/lettering.ts';
import { recolour_weapon } from '../../../tools/bench/assets.ts';
import { clone_with_packages, run_json } from '../../../tools/bench/clone.ts';
import { list_files } from '../../../tools/files.ts';
import { ROOT } from '../../../tools/paths.ts';
import { remove_folder, shared_folder, write_file } from '../../support/scratch.ts';

const ASSETS = 'hoppys-adventure-arcade/Assets';
/** A picture with lettering, one without, and a sound. */
const SAMPLE = ['hud/review_failed_stamp', 'hud/pip_full', 'sounds/hit_hook'];

const clone = shared_folder();
beforeAll(() => clone_with_packages(clone));

/** Puts the named files and folders back when the test ends. */
function restore_later(...names: string[]): void {
  onTestFinished(() => {
    for (const name of names) fs.cpSync(path.join(ROOT, name), path.join(clone, name), { recursive: true });
  });
}

function edit(name: string, from: string | RegExp, to: string): void {
  const text = fs.readFileSync(path.join(clone, name), 'utf8');
  expect(text).toMatch(from);
  write_file(path.join(clone, name), text.replace(from, to));
  restore_later(name, ASSETS);
}

async function bake(names: string[]) {
  const { jobs, skipped, changed } = await run_json(clone, ['assets', ...names]);
  return { baked: jobs - skipped, changed: changed.map((file) => path.basename(file)) };
}

test('nothing is baked or out of date, even with CRLF and a new comment in every source', async () => {
  restore_later('assets-src', 'tools');
  for (const name of list_files(clone, /\.ts$/).filter((file) => /^(assets-src|tools)\//.test(file))) {
    const file = path.join(clone, name);
    write_file(file, `// A new remark.\n${fs.readFileSync(file, 'utf8')}`.replaceAll(/\r?\n/g, '\r\n'));
  }
  expect(await bake(['--check'])).toEqual({ baked: 0, changed: [] });
});

test('a check fails on an edited weapon, and a bad zoom is refused', async () => {
  restore_later('assets-src/code_city/weapons');
  recolour_weapon(clone);
  await expect(bake(['armed/api_key_whip_carry', '--check'])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Out of date: .*api_key_whip_carry.png/),
  });
  await expect(bake(['hud', '--preview', 'look.png', '--zoom', 'big'])).rejects.toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--zoom must be a number'),
  });
});

test('an edited weapon bakes only its own jobs', async () => {
  restore_later('assets-src/code_city/weapons', ASSETS);
  recolour_weapon(clone);
  expect(await bake(['armed/api_key_whip*', 'armed/debug_stick*', 'props/items', 'props/props'])).toEqual({
    baked: 4,
    changed: ['items.png', 'api_key_whip.png', 'api_key_whip@2x.png', 'api_key_whip_carry.png'],
  });
});

test.each([
  ['picture tool', 'tools/assets/recipes/picture.ts', 'compressionLevel: 9', 'compressionLevel: 1', 2, 2],
  ['sound tool', 'tools/audio/sound_effect.ts', /RUMBLE_HZ = \d+/, 'RUMBLE_HZ = 36', 1, 1],
  ['package', 'package-lock.json', /(?<="node_modules\/sharp": \{\s+"version": ")/, '9', 2, 0],
  ['bake setting', 'tools/audio/jobs.ts', /EFFECT_QUALITY = \d/, 'EFFECT_QUALITY = 9', 1, 1],
])('a changed %s is noticed', async (_, name, from, to, baked, files) => {
  edit(name, from, to);
  expect(await bake(SAMPLE)).toMatchObject({ baked, changed: { length: files } });
});

test('a changed font is noticed', async () => {
  // The masters find this folder before the shared one.
  const packages = path.join(clone, 'assets-src', 'node_modules');
  onTestFinished(() => remove_folder(packages));
  restore_later(ASSETS);
  for (const font of ['title', 'sign'] as const) {
    write_file(path.join(packages, font_file(font).split('node_modules').at(-1)!), fs.readFileSync(font_file('ui')));
  }
  expect(await bake(SAMPLE)).toEqual({ baked: 1, changed: ['review_failed_stamp.png'] });
});

// On Windows, a signal from another process is not Ctrl+C.
test.skipIf(process.platform === 'win32')(
  'Ctrl+C keeps the finished jobs, and leaves no half-written file',
  async () => {
    restore_later(ASSETS);
    const folder = path.join(clone, ASSETS, 'shell', 'touch');
    remove_folder(folder);
    const command = spawn(process.execPath, [path.join(clone, 'scripts', 'run.mjs'), 'assets', 'touch']);
    await once(command.stderr, 'data');
    command.kill('SIGINT');
    expect(await once(command, 'exit')).toEqual([null, 'SIGINT']);
    const finished = fs.readdirSync(folder);
    expect(finished.filter((name) => name.startsWith('.'))).toEqual([]);
    const { changed } = await bake(['touch']);
    expect([...finished, ...changed].toSorted()).toEqual(
      fs.readdirSync(path.join(ROOT, ASSETS, 'shell', 'touch')).toSorted(),
    );
  },
);
