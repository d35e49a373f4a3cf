import { readdirSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { font_file, text } from '../../../assets-src/kit/lettering.ts';
import { at, glow, rect, svg_document } from '../../../assets-src/kit/svg.ts';
import { type PictureSpec, copied_file, json_file, picture } from '../../../tools/assets/index.ts';
import { ball, ball_sheet, snapshot, workshop } from './workshop.ts';

const scene = ({ x = 0, sky = '#3d1c8c', words = 'SUDO' } = {}) =>
  rect(0, 0, 160, 96, sky) +
  glow(60, 40, 70, 50, '#ff4fb0', 0.7) +
  at(50, 80, ball({ x }), 2) +
  text(words, 120, 30, 16, '#7dff8a');
const lossy = (draw = scene, changes: Partial<PictureSpec> = {}) =>
  picture({ path: 'scene.webp', size: [160, 96], quality: 85, opaque: true, draw, ...changes });
const lossless = (draw = scene) => picture({ path: 'scene.png', size: [160, 96], draw });

const KINDS = {
  sheet: ball_sheet(),
  'lossy picture': lossy(),
  'lossless picture': lossless(),
  'JSON file': json_file("Beat'em Up/list.json", () => ({ size: 1.5 })),
  font: copied_file('ui.woff2', font_file('ui', 'woff2')),
};

describe.each(Object.entries(KINDS))('a %s', (_, job) => {
  test('comes back byte for byte after it is deleted', async () => {
    const shop = workshop();
    await shop.bake(job);
    const before = snapshot(shop.assets_dir);
    rmSync(shop.assets_dir, { recursive: true });
    await shop.bake(job);
    expect(snapshot(shop.assets_dir)).toEqual(before);
  });

  test('is skipped on a second run, but not once its file is damaged', async () => {
    const shop = workshop();
    await shop.bake(job);
    expect(await shop.bake(job)).toEqual({ was_skipped: true, changed: [] });
    const [{ path }] = job.outputs;
    const whole = shop.read(path);
    shop.write(path, whole.subarray(0, 12));
    await shop.bake(job);
    expect(shop.read(path).equals(whole)).toBe(true);
  });

  test('is found missing by a check, which writes nothing', async () => {
    const shop = workshop();
    expect((await shop.bake(job, { check: true })).changed).not.toEqual([]);
    expect(readdirSync(shop.root)).toEqual([]);
  });
});

test('a drawing is the same whatever was drawn before it', () => {
  const first = svg_document(scene(), 160, 96);
  ball({ radius: 3 });
  expect(svg_document(scene(), 160, 96)).toBe(first);
});

test('line endings and a byte order mark are no difference', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet());
  for (const name of ['ball.tres', 'ball.png.import', '.checksums'])
    shop.write(name, `\uFEFF${shop.read(name).toString().replaceAll('\n', '\r\n')}`);
  expect(await shop.bake(ball_sheet(), { check: true })).toEqual({ was_skipped: true, changed: [] });
});

test('a change of import settings alone bakes nothing', async () => {
  const shop = workshop();
  await shop.bake(lossy());
  expect(await shop.bake(lossy(scene, { mipmaps: true }))).toEqual({
    was_skipped: true,
    changed: ['scene.webp.import'],
  });
});

const faint_speck = () => ball() + rect(30, -38, 1, 1, '#ffffff', 0.004);
const anchored = (x: number) =>
  ball_sheet({ clips: { idle: { frames: [() => ({ svg: ball(), anchors: { paw: [x, 0] } })] } } });
const with_fps = (fps: number) => ball_sheet({ clips: { idle: { fps, frames: [() => ball()] } } });

test.each([
  ['a shape moved by a fiftieth of a pixel', lossless(), lossless(() => scene({ x: 0.01 }))],
  ['a colour off by one', lossless(), lossless(() => scene({ sky: '#3e1c8c' }))],
  ['the same in a lossy picture', lossy(), lossy(() => scene({ sky: '#3e1c8c' }))],
  ['one letter of a lossy picture', lossy(), lossy(() => scene({ words: 'SUDD' }))],
  ['the quality of a lossy picture', lossy(), lossy(scene, { quality: 83 })],
  ['the size of a lossy picture', lossy(), lossy(scene, { size: [160, 90] })],
  ['a frame moved within its cell', ball_sheet(), ball_sheet({}, () => ball({ x: 1 }))],
  ['one faint pixel in a frame', ball_sheet(), ball_sheet({}, faint_speck)],
  ['the colour of a frame', ball_sheet(), ball_sheet({}, () => ball({ colour: '#ff9421' }))],
  ['the quality of a palette', ball_sheet(), ball_sheet({ palette_quality: 20 })],
  ['an anchor', anchored(1), anchored(1.01)],
  ['a full-colour sheet put into 256 colours', ball_sheet({ full_colour: true }), ball_sheet()],
  ['the size of a cell', ball_sheet(), ball_sheet({ cell: [66, 48] })],
  ['a stated height', ball_sheet({ height: 20 }), ball_sheet({ height: 20.5 })],
  ['the speed of a clip', with_fps(6), with_fps(7)],
  ['a number in JSON', json_file('a.json', () => [0.3]), json_file('a.json', () => [0.1 + 0.2])],
  ['an import setting', lossy(), lossy(scene, { mipmaps: true })],
])('a real change fails a check and is then baked: %s', async (_, before, after) => {
  const shop = workshop();
  await shop.bake(before);
  const untouched = snapshot(shop.root);
  const { changed } = await shop.bake(after, { check: true });
  expect(changed).not.toEqual([]);
  expect(snapshot(shop.root)).toEqual(untouched);
  expect((await shop.bake(after)).changed).toEqual(changed);
  expect((await shop.bake(after, { check: true })).changed).toEqual([]);
});

test('sheets get mipmaps, and lossy pictures are imported lossily', async () => {
  const shop = workshop();
  await shop.bake(ball_sheet());
  await shop.bake(lossy());
  expect(shop.read('ball.png.import').toString()).toMatch(/compress\/mode=0.*mipmaps\/generate=true/s);
  expect(shop.read('scene.webp.import').toString()).toMatch(/compress\/mode=1.*mipmaps\/generate=false/s);
});

test('an import file that a newer Godot has added to is left alone', async () => {
  const shop = workshop();
  await shop.bake(lossy());
  shop.write('scene.webp.import', `${shop.read('scene.webp.import')}process/new_option=true\n`);
  expect((await shop.bake(lossy())).changed).toEqual([]);
});

test.each([
  ['scene.jpg', 'must end in .png or .webp'],
  ['scene.png', 'only WebP can be lossy'],
])('a lossy picture cannot be written as %s', async (path, message) => {
  await expect(workshop().bake(lossy(scene, { path }))).rejects.toThrow(message);
});
