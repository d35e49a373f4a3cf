import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { rect } from '../../../assets-src/kit/svg.ts';
import { select_jobs } from '../../../tools/assets/groups.ts';
import { type Job, json_file, picture } from '../../../tools/assets/index.ts';
import { to_raster, to_sharp } from '../../../tools/assets/raster.ts';
import { ASSETS_DIR } from '../../../tools/paths.ts';
import { ball, ball_sheet, snapshot, workshop } from './workshop.ts';

type Shop = ReturnType<typeof workshop>;

const wall = (colour = '#3d1c8c', mipmaps = false): Job =>
  picture({ path: 'wall.png', size: [16, 16], mipmaps, draw: () => rect(0, 0, 16, 16, colour) });
const list = (size: number): Job => json_file('list.json', () => ({ size }));

const repaint = async (bytes: Buffer): Promise<Buffer> =>
  to_sharp(await to_raster(bytes))
    .negate({ alpha: false })
    .png()
    .toBuffer();
async function retouch(bytes: Buffer): Promise<Buffer> {
  const raster = await to_raster(bytes);
  raster.pixels[0]++;
  return to_sharp(raster).png().toBuffer();
}
const retype = (from: string | RegExp, to: string) => (bytes: Buffer) => Buffer.from(String(bytes).replace(from, to));

/** The contents of each copy, by the name of the file that it was made from. */
function copies(shop: Shop): [string, Buffer][] {
  const names = fs.readdirSync(shop.assets_dir).filter((name) => name.endsWith('.bak'));
  return names.map((name) => [name.replace(/\.[0-9a-f]{8}\.bak$/, ''), shop.read(name)]);
}

describe.each([
  ['a repainted picture', wall(), 'wall.png', repaint],
  ['a faint retouch', wall(), 'wall.png', retouch],
  ['a repainted sheet', ball_sheet(), 'ball.png', repaint],
  ["a sheet's changed speed", ball_sheet(), 'ball.tres', retype(/"speed": [\d.]+/, '"speed": 3.0')],
  ['a changed import setting', wall(), 'wall.png.import', retype('mipmaps/generate=false', 'mipmaps/generate=true')],
  ['another importer', wall(), 'wall.png.import', retype('"texture"', '"keep"')],
  ['a changed text', list(1), 'list.json', retype('1', '2')],
  ['a text in Windows-1252', list(1), 'list.json', () => Buffer.from('{"café": 1}', 'latin1')],
])('%s', (_name, job, name, edit) => {
  test.each([false, true])('is saved aside, and then baked again (force: %s)', async (force) => {
    const shop = workshop();
    await shop.bake(job);
    const baked = shop.read(name);
    const edited = await edit(baked);
    shop.write(name, edited);
    await shop.bake(job, { force });
    expect(copies(shop)).toEqual([[name, edited]]);
    expect(shop.read(name)).toEqual(baked);
  });
});

test('a track replaced in a fresh clone is saved aside, and its committed import file is not', async () => {
  const { job } = (await select_jobs(['sounds'])).jobs[0];
  const [{ path: name }] = job.outputs;
  const shop = workshop();
  for (const file of ['.checksums', `${name}.import`]) shop.write(file, fs.readFileSync(path.join(ASSETS_DIR, file)));
  const track = fs.readFileSync(path.join(ASSETS_DIR, 'Audio', 'hub_theme.ogg'));
  shop.write(name, track);
  await shop.bake(job, { force: true });
  const saved = Object.entries(snapshot(shop.assets_dir)).filter(([file]) => file.endsWith('.bak'));
  expect(saved.map(([, contents]) => contents)).toEqual([track.toString('base64')]);
});

test.each([
  ['a picture', wall(), wall('#ff0000')],
  ['a sheet', ball_sheet(), ball_sheet({}, () => ball({ x: 3 }))],
  ['an import setting', wall(), wall(undefined, true)],
  ['a text', list(1), list(2)],
])('%s that changed in its master leaves no copy, even with CRLF', async (_name, before, after) => {
  const shop = workshop();
  await shop.bake(before);
  for (const name of fs.readdirSync(shop.assets_dir).filter((file) => !file.endsWith('.png'))) {
    shop.write(name, retype(/\n/g, '\r\n')(shop.read(name)));
  }
  expect((await shop.bake(after)).changed).not.toEqual([]);
  expect(copies(shop)).toEqual([]);
});

test("with no lock file, a file in a job's place is saved, and so is each later edit", async () => {
  const shop = workshop();
  for (const draft of ['first', 'second']) {
    shop.write('wall.png', draft);
    await shop.bake(wall());
  }
  expect(copies(shop).map(String).toSorted()).toEqual(['wall.png,first', 'wall.png,second']);
});

test('a check saves nothing', async () => {
  const shop = workshop();
  await shop.bake(wall());
  shop.write('wall.png', 'mine');
  const before = snapshot(shop.root);
  expect((await shop.bake(wall(), { check: true })).changed).toEqual(['wall.png']);
  expect(snapshot(shop.root)).toEqual(before);
});

test('an edit that cannot be saved aside is not replaced', async () => {
  const shop = workshop();
  shop.write('wall.png', 'mine');
  await shop.bake(wall());
  const copy = fs.readdirSync(shop.assets_dir).find((name) => name.endsWith('.bak'))!;
  fs.renameSync(shop.file(copy), shop.file('wall.png'));
  fs.mkdirSync(shop.file(copy));
  await expect(shop.bake(wall())).rejects.toThrow(copy);
  expect(String(shop.read('wall.png'))).toBe('mine');
});

test("parameters that only a newer Godot knows outlive a change to the job's own", async () => {
  const shop = workshop();
  await shop.bake(wall());
  const newer = 'process/new_option=true\nprocess/new_table={\n"a": 1\n}\n';
  shop.write('wall.png.import', shop.read('wall.png.import') + newer);
  await shop.bake(wall(undefined, true));
  expect(String(shop.read('wall.png.import'))).toMatch('mipmaps/generate=true');
  expect(String(shop.read('wall.png.import'))).toMatch(newer);
  expect(copies(shop)).toEqual([]);
});

test("after a merge, either branch's file counts as baked", async () => {
  const [ours, theirs] = [workshop(), workshop()];
  await Promise.all([ours.bake(list(1)), theirs.bake(list(2))]);
  const merged = `${ours.read('.checksums')}${theirs.read('.checksums')}`;
  for (const shop of [ours, theirs]) {
    shop.write('.checksums', merged);
    await shop.bake(list(3));
    expect(copies(shop)).toEqual([]);
  }
});

test('files that were baked before their checksums were listed are listed by the next bake', async () => {
  const shop = workshop();
  await shop.bake(wall());
  const listed = shop.read('.checksums');
  fs.rmSync(shop.file('.checksums'));
  await shop.bake(wall());
  expect(shop.read('.checksums')).toEqual(listed);
});
