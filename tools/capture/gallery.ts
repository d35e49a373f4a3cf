// The pictures that the repository keeps, and the README's collage of them.
import path from 'node:path';
import sharp from 'sharp';
import { INK } from '../../assets-src/kit/palette.ts';
import { PREVIEWS_DIR } from '../paths.ts';
import { read_text } from '../text_file.ts';
import type { Picture } from './develop.ts';

const CELL = { width: 512, height: 288 };
const GAP = 6;
const GRID_SIZE = 3;
/** Each picture's column, row and span, in cells. */
const COLLAGE: [string, number, number, number][] = [
  ['code-city/room_1_2', 0, 0, 2],
  ['heroes-vs-villains/room_1_1', 2, 0, 1],
  ['platformer/level-1', 2, 1, 1],
  ['hub', 0, 2, 1],
  ['runner/canyon', 1, 2, 1],
  ['candy-survival/sugar_rush', 2, 2, 1],
];

/** The paths of the pictures that the gallery's page shows. */
export function gallery_pictures(): string[] {
  const page = read_text(path.join(PREVIEWS_DIR, 'README.md'));
  return [...page.matchAll(/\]\(([^)]+\.webp)\)/g)].map((match) => match[1]);
}

/** From the gallery's stored pictures. */
export async function draw_collage(): Promise<Picture> {
  const size = (span: number): { width: number; height: number } => ({
    width: span * CELL.width - GAP,
    height: span * CELL.height - GAP,
  });
  const tiles = COLLAGE.map(async ([name, column, row, span]) => ({
    input: await sharp(path.join(PREVIEWS_DIR, `${name}.webp`))
      .resize(size(span))
      .png()
      .toBuffer(),
    left: column * CELL.width,
    top: row * CELL.height,
  }));
  const page = sharp({ create: { ...size(GRID_SIZE), channels: 3, background: INK } });
  const contents = await page
    .composite(await Promise.all(tiles))
    .webp({ quality: 82, smartSubsample: true })
    .toBuffer();
  return { path: 'arcade.webp', contents };
}
