// Draws the files that a maker would bring.
import path from 'node:path';
import { type Raster, blank, crop, painted_bounds, paste, to_sharp } from '../../../tools/assets/raster.ts';
import { write_file } from '../../support/scratch.ts';

export type Colour = [red: number, green: number, blue: number];

export function block(width: number, height: number, colour: Colour, alpha = 255): Raster {
  return { width, height, pixels: Buffer.alloc(width * height * 4, Uint8Array.of(...colour, alpha)) };
}

/**
 * A 32x32 frame: a body from x 10 to 20 and y 7 to 30, with a nose to the right and an eye. Its green is 10 times
 * `number`, by which a test knows the frame again.
 */
export function figure(number: number): Raster {
  const frame = paste(blank(32, 32), block(10, 23, [200, 10 * number, 60]), 10, 7);
  paste(frame, block(7, 3, [200, 10 * number, 60]), 20, 11);
  return paste(frame, block(1, 2, [255, 255, 255]), 17, 9);
}

export const png_of = (raster: Raster): Promise<Buffer> => to_sharp(raster).png().toBuffer();
export const write_png = async (file: string, raster: Raster): Promise<string> =>
  write_file(file, await png_of(raster));

/** Rows of figures, numbered from 1 in reading order. */
export function grid(row_lengths: number[], spacing = 0): Raster {
  const side = 32 + spacing;
  const sheet = blank(side * Math.max(...row_lengths) - spacing, side * row_lengths.length - spacing);
  let number = 0;
  for (const [row, length] of row_lengths.entries()) {
    for (let column = 0; column < length; column++) paste(sheet, figure(++number), column * side, row * side);
  }
  return sheet;
}

export interface AsepriteOptions {
  layout?: 'hash' | 'array';
  is_trimmed?: boolean;
  /** Changes the JSON before it is written. */
  spoil?: (json) => void;
}

/** Eight figures under four tags, as Aseprite exports them. It returns the JSON's path. */
export async function write_aseprite(folder: string, { layout = 'hash', is_trimmed, spoil }: AsepriteOptions = {}) {
  const sheet = blank(256, 32);
  let x = 0;
  const frames = [100, 300, 50, 100, 100, 100, 100, 100].map((duration, index) => {
    const whole = figure(index + 1);
    const area = is_trimmed ? painted_bounds(whole)! : { x: 0, y: 0, width: 32, height: 32 };
    const size = { w: area.width, h: area.height };
    paste(sheet, crop(whole, area), x, 0);
    x += area.width;
    const place = { frame: { x: x - area.width, y: 0, ...size }, spriteSourceSize: { x: area.x, y: area.y, ...size } };
    return { ...place, rotated: false, trimmed: Boolean(is_trimmed), sourceSize: { w: 32, h: 32 }, duration };
  });
  const named = frames.map((frame, index) => [`imp ${index}.aseprite`, frame] as const);
  const json = {
    frames: layout === 'hash' ? Object.fromEntries(named) : named.map(([filename, frame]) => ({ filename, ...frame })),
    meta: {
      image: 'imp.png',
      size: { w: 256, h: 32 },
      frameTags: [
        { name: 'Idle', from: 0, to: 2, direction: 'forward' },
        { name: 'Walk', from: 1, to: 4, direction: 'pingpong' },
        { name: 'ATTACK', from: 3, to: 5, direction: 'pingpong_reverse' },
        { name: 'Die', from: 6, to: 7, direction: 'reverse' },
      ],
    },
  };
  spoil?.(json);
  await write_png(path.join(folder, 'imp.png'), sheet);
  return write_file(path.join(folder, 'imp.json'), JSON.stringify(json));
}

/** Figures under these names, numbered from 1. */
export async function write_frames(folder: string, names: string[]): Promise<string> {
  for (const [index, name] of names.entries()) await write_png(path.join(folder, name), figure(index + 1));
  return folder;
}
