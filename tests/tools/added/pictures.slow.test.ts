import fs from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import sharp, { type Sharp } from 'sharp';
import { expect, test } from 'vitest';
import { type Raster, paste, to_raster, to_sharp } from '../../../tools/assets/raster.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { block, figure, png_of } from './artist.ts';
import { trial_bake } from './trial_bake.ts';

const RED = [200, 60, 40];
const BLUE = [40, 90, 160];

const saved = (bytes: Uint8Array | string): string => write_file(path.join(scratch_folder(), 'scene.png'), bytes);
/** Red on the left, and blue on the right. */
const halves = (width = 1000, height = 560): Sharp =>
  to_sharp(paste(block(width, height, [200, 60, 40]), block(width / 2, height, [40, 90, 160]), width / 2, 0));

async function bake(kind: string, bytes: Uint8Array, name = 'trial_scene', options = {}) {
  const { contents, outputs, notes } = await trial_bake(kind, name, saved(bytes), options);
  return { ...(await to_raster(contents[0])), path: outputs[0].path, notes };
}

function expect_colour({ width, pixels }: Raster, x: number, y: number, colour: number[], tolerance = 4): void {
  const start = 4 * (y * width + x);
  const found = [...pixels.subarray(start, start + colour.length)];
  expect(Math.max(...found.map((value, index) => Math.abs(value - colour[index]))), `${found}`).toBeLessThanOrEqual(
    tolerance,
  );
}

test.each([
  ['a PNG', () => halves().png(), 4],
  ['a palette PNG', () => halves().png({ palette: true }), 4],
  ['a 16-bit PNG', () => halves().toColourspace('rgb16').png(), 4],
  ['a PNG in Display P3', () => halves().withIccProfile('p3').png(), 4],
  ['a 16-bit PNG in Display P3', () => halves().toColourspace('rgb16').withIccProfile('p3').png(), 4],
  ['a progressive JPEG', () => halves().jpeg({ progressive: true }), 4],
  // Inks cannot print these colours exactly.
  ['a CMYK JPEG', () => halves().removeAlpha().withIccProfile('cmyk').toColourspace('cmyk').jpeg(), 32],
  ['a JPEG from a phone on its side', () => halves().rotate(270).withMetadata({ orientation: 6 }).jpeg(), 4],
  ['a WebP', () => halves().webp(), 4],
])('a story scene from %s is 1600x900, upright and in its colours', async (_name, save, tolerance) => {
  const scene = await bake('story', await save().toBuffer());
  expect([scene.width, scene.height, scene.path]).toEqual([1600, 900, 'beatemup-story/code_city/trial_scene.webp']);
  expect_colour(scene, 100, 100, RED, tolerance);
  expect_colour(scene, 1500, 100, BLUE, tolerance);
});

test('greyscale with alpha is laid on ink in a story scene, and keeps its alpha in a backdrop', async () => {
  const picture = paste(block(1000, 560, [0, 0, 0], 0), block(500, 560, [120, 120, 120]), 0, 0);
  const bytes = await to_sharp(picture).toColourspace('b-w').png().toBuffer();
  const [scene, backdrop] = [await bake('story', bytes), await bake('backdrop', bytes)];
  expect_colour(scene, 100, 100, [120, 120, 120, 255]);
  expect_colour(scene, 1500, 100, [23, 12, 43, 255]);
  expect([backdrop.pixels[3], backdrop.pixels.at(-1)]).toEqual([255, 0]);
});

test('another shape is cropped with a note, or shown whole', async () => {
  const bytes = await halves(900, 900).png().toBuffer();
  const covering = await bake('story', bytes);
  expect(covering.notes).toContain('44% of it is cropped');
  expect_colour(covering, 10, 450, RED);
  expect_colour(await bake('story', bytes, 'trial_scene', { fit: 'contain' }), 10, 450, [23, 12, 43]);
});

test('small pixel art is enlarged with no new colours', async () => {
  const { pixels } = await bake('story', await png_of(figure(1)));
  expect(new Set(new Uint32Array(Uint8Array.from(pixels).buffer)).size).toBe(3);
});

test.each([
  ['trial_scene', 1000, 500, [2352, 1176]],
  ['trial_scene', 6000, 600, [4096, 408]],
  ['trial_scene', 2, 2, [1176, 1176]],
  ['cli_ide_room_1', 1000, 500, [2976, 1176]],
])('the backdrop %s from %ix%i is %j', async (name, width, height, size) => {
  const backdrop = await bake('backdrop', await halves(width, height).png().toBuffer(), name);
  expect([backdrop.path, backdrop.width, backdrop.height]).toEqual([`code-city-brawl/districts/${name}.webp`, ...size]);
});

/** A small file whose header claims a vast picture. */
async function vast_png(): Promise<Buffer> {
  const png = await png_of(figure(1));
  png.writeUInt32BE(40_000, 16);
  png.writeUInt32BE(40_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

const cut_short = async (image: Sharp): Promise<Buffer> => {
  const bytes = await image.toBuffer();
  return bytes.subarray(0, bytes.length * 0.7);
};

test.each([
  ['an empty file', () => '', 'the file is empty'],
  ['a text', () => 'Dear artist', 'it is not a PNG, JPEG or WebP picture'],
  ['a GIF', () => halves().gif().toBuffer(), 'it is not a PNG, JPEG or WebP picture'],
  ['half a PNG', () => cut_short(halves().png()), 'the picture is damaged'],
  ['half a JPEG', () => cut_short(halves().jpeg()), 'the picture is damaged'],
  ['half a WebP', () => cut_short(halves().webp()), 'the picture is damaged'],
  ['a vast picture', vast_png, '40000x40000, which is over the limit'],
  [
    'an animation',
    async () =>
      sharp([await png_of(figure(1)), await png_of(figure(9))], { join: { animated: true } })
        .webp()
        .toBuffer(),
    'it is an animated picture',
  ],
])('%s is refused by every kind', async (_name, make, cause) => {
  const file = saved(await make());
  for (const kind of ['story', 'backdrop', 'enemy', 'prop'])
    await expect(trial_bake(kind, 'trial', file)).rejects.toThrow(cause);
});

test('a file of over 64 MB is refused', async () => {
  const file = saved('');
  fs.truncateSync(file, 65 * 2 ** 20);
  await expect(trial_bake('story', 'trial', file)).rejects.toThrow('over the limit of 64 MB');
});
