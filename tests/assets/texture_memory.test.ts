import path from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ASSETS_DIR } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { OUR_FILES } from './our_files.ts';

/** What each part would take on the GPU if all of its pictures were loaded at once, with room for additions. */
const PARTS = [
  { pattern: /^code-city-brawl\/actors\//, megabytes: 80 },
  { pattern: /^code-city-brawl\/districts\//, megabytes: 100 },
  { pattern: /^code-city-brawl\/(hud\/)?[^/]+$/, megabytes: 40 },
  { pattern: /^(code-city-brawl-player\/|hoppy-armed\/code_city\/.*(@2x|_carry))/, megabytes: 25 },
  { pattern: /^heroes-vs-villains\/actors\//, megabytes: 70 },
  { pattern: /^heroes-vs-villains\/stages\//, megabytes: 100 },
  { pattern: /^(heroes-vs-villains-player\/|hoppy-armed\/heroes_vs_villains\/.*(@2x|_carry))/, megabytes: 25 },
  { pattern: /^platformer\//, megabytes: 90 },
  { pattern: /^runner\//, megabytes: 65 },
  { pattern: /^candy-survival\//, megabytes: 55 },
  { pattern: /^shell\//, megabytes: 90 },
];

const textures = await Promise.all(
  OUR_FILES.filter((name) => /\.(png|webp)$/.test(name)).map(async (name) => {
    const settings = read_text(path.join(ASSETS_DIR, `${name}.import`));
    const { width, height } = await sharp(path.join(ASSETS_DIR, name)).metadata();
    const is_basis = /^compress\/mode=4/m.test(settings);
    const pixel_bytes = is_basis || /^compress\/mode=2/m.test(settings) ? 1 : 4;
    const bytes = width * height * pixel_bytes * (/^mipmaps\/generate=true/m.test(settings) ? 4 / 3 : 1);
    return { name, width, height, is_basis, bytes };
  }),
);

test.each(PARTS)('the textures of $pattern decode to under $megabytes MB', ({ pattern, megabytes }) => {
  const own = textures.filter(({ name }) => pattern.test(name));
  expect(own.length).toBeGreaterThan(0);
  expect(own.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6).toBeLessThan(megabytes);
});

test('each Basis texture is whole 4x4 blocks, as WebGL demands', () => {
  const basis = textures.filter(({ is_basis }) => is_basis);
  expect(basis.length).toBeGreaterThan(0);
  expect(basis.filter(({ width, height }) => width % 4 !== 0 || height % 4 !== 0)).toEqual([]);
});
