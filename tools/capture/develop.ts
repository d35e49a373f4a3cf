// Turns the PNGs that a suite saved into the WebP files that are kept.
import fs from 'node:fs';
import path from 'node:path';
import sharp, { type OverlayOptions } from 'sharp';
import { text, text_width } from '../../assets-src/kit/lettering.ts';
import { INK } from '../../assets-src/kit/palette.ts';
import { rect, svg_document } from '../../assets-src/kit/svg.ts';
import { UserError } from '../cli/index.ts';

export interface Picture {
  /** Relative to the previews folder, with forward slashes. */
  path: string;
  contents: Buffer;
}

const FILM_BUDGET_BYTES = 3_000_000;

const SCREEN = { width: 1280, height: 720 };
/** This folder's stills are meant to have other aspect ratios than 16:9. */
const SHAPES_FOLDER = 'screen_shapes';
const FILM = { width: 640, height: 360 };
const TICK_MS = 1000 / 60;
const STILL_ENCODING = { quality: 72, smartSubsample: true, effort: 6 };
/** A film takes the first of these at which it fits its budget. */
const FILM_QUALITIES = [55, 45, 35, 25];
const PANEL_WIDTH = 480;
const GAP = 6;
const CAPTION_SIZE = 17;
const CAPTION_HEIGHT = 28;

/** `strips/NAME/` holds panels named `N CAPTION`, and `films/NAME/` frames named by their tick. The rest are stills. */
export async function develop(raw_dir: string, folder: string = ''): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const entry of fs.readdirSync(path.join(raw_dir, folder), { withFileTypes: true })) {
    const source = path.join(raw_dir, folder, entry.name);
    const name = path.posix.join(folder, path.basename(entry.name, '.png'));
    if (entry.isFile())
      pictures.push({ path: `${name}.webp`, contents: await still(source, folder === SHAPES_FOLDER) });
    else if (folder === 'strips') pictures.push({ path: `${name}.webp`, contents: await strip(in_order(source)) });
    else if (folder === 'films') pictures.push({ path: `${entry.name}.webp`, contents: await film(in_order(source)) });
    else pictures.push(...(await develop(raw_dir, name)));
  }
  return pictures;
}

const number_of = (file: string): number => parseInt(path.basename(file), 10);

function in_order(folder: string): string[] {
  const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
  return files.toSorted((one, other) => number_of(one) - number_of(other));
}

async function still(file: string, is_any_shape: boolean): Promise<Buffer> {
  const { width, height } = await sharp(file).metadata();
  if (!is_any_shape && (width !== SCREEN.width || height !== SCREEN.height)) {
    const needed = `${SCREEN.width}x${SCREEN.height}`;
    throw new UserError(`${path.basename(file)} is ${width}x${height}: the display must allow a ${needed} window.`);
  }
  return sharp(file).removeAlpha().webp(STILL_ENCODING).toBuffer();
}

/** Two rows of captioned panels. */
async function strip(files: string[]): Promise<Buffer> {
  const source = await sharp(files[0]).metadata();
  const height = Math.round((PANEL_WIDTH * source.height) / source.width);
  const columns = Math.ceil(files.length / 2);
  const layers: OverlayOptions[] = [];
  for (const [index, file] of files.entries()) {
    const left = GAP + (index % columns) * (PANEL_WIDTH + GAP);
    const top = GAP + Math.floor(index / columns) * (height + GAP);
    layers.push({ input: await sharp(file).resize(PANEL_WIDTH, height).toBuffer(), left, top });
    layers.push({ input: caption(path.basename(file, '.png')), left, top });
  }
  const page = { width: GAP + columns * (PANEL_WIDTH + GAP), height: GAP + 2 * (height + GAP) };
  return sharp({ create: { ...page, channels: 3, background: INK } })
    .composite(layers)
    .webp(STILL_ENCODING)
    .toBuffer();
}

function caption(words: string): Buffer {
  const width = Math.ceil(text_width(words, CAPTION_SIZE, { font: 'ui' })) + 3 * GAP;
  const lettering = text(words, GAP, CAPTION_SIZE + 1, CAPTION_SIZE, '#ffffff', { font: 'ui', align: 0 });
  return Buffer.from(svg_document(rect(0, 0, width, CAPTION_HEIGHT, INK) + lettering, width, CAPTION_HEIGHT));
}

async function film(files: string[]): Promise<Buffer> {
  const frames: Buffer[] = [];
  for (const file of files) frames.push(await sharp(file).resize(FILM).removeAlpha().raw().toBuffer());
  const frame_ms = Math.round((number_of(files[1]) - number_of(files[0])) * TICK_MS);
  const reel = { width: FILM.width, height: FILM.height * files.length, pageHeight: FILM.height, channels: 3 } as const;
  const source = sharp(Buffer.concat(frames), { raw: reel });
  for (const quality of FILM_QUALITIES) {
    const encoded = await source.webp({ quality, loop: 0, delay: files.map(() => frame_ms) }).toBuffer();
    if (encoded.length < FILM_BUDGET_BYTES) return encoded;
  }
  throw new UserError(`A film of ${files.length} frames does not fit in ${FILM_BUDGET_BYTES} bytes: shorten it.`);
}
