// Fits a maker's picture to a size, and encodes it as WebP.
import { z } from 'zod';
import { INK } from '../../../assets-src/kit/palette.ts';
import type { Baked, Recipe } from '../../assets/job.ts';
import { to_sharp } from '../../assets/raster.ts';
import { type Picture, decode, open_picture } from '../picture_file.ts';
import { STYLE } from '../pixel_art.ts';

export const MOST_MEGAPIXELS = 150;
/** The most that every phone can load. */
const LARGEST_SIDE = 4096;
/** A room's picture, with its margins for camera shake, at 1.5x. */
const ROOM_HEIGHT = 1176;
const QUALITY = 90;

export const FIT = z.enum(['cover', 'contain']);
const SIDE = z.int().min(1).max(LARGEST_SIDE);

export const PICTURE_SETTINGS = z.strictObject({
  /** Without one, it is as high as a room's picture, and keeps its shape. */
  size: z.tuple([SIDE, SIDE]).optional(),
  fit: FIT.default('cover'),
  style: STYLE.default('smooth'),
});
export type PictureSettings = z.infer<typeof PICTURE_SETTINGS>;

interface PicturePlan extends PictureSettings {
  /** A story scene is opaque, and is cropped evenly. A backdrop keeps its alpha and its ground. */
  is_story: boolean;
}

/** In whole 4x4 blocks, as GPU formats need. */
export function room_size({ width, height }: Picture): [number, number] {
  const scale = Math.min(ROOM_HEIGHT / height, LARGEST_SIDE / width);
  const in_blocks = (side: number): number => Math.max(4, 4 * Math.round((side * scale) / 4));
  return [in_blocks(width), in_blocks(height)];
}

export const picture_recipe = (bytes: Uint8Array, plan: PicturePlan): Recipe => ({
  tool: import.meta.url,
  inputs: [bytes, JSON.stringify(plan)],
  bake: () => bake_picture(bytes, plan),
});

async function bake_picture(bytes: Uint8Array, { size, fit, style, is_story }: PicturePlan): Promise<Baked> {
  const picture = await open_picture(bytes, MOST_MEGAPIXELS);
  const [width, height] = size ?? room_size(picture);
  picture.image.ensureAlpha().resize(width, height, {
    fit: size ? fit : 'fill',
    position: is_story ? 'centre' : 'bottom',
    kernel: style === 'pixel' ? 'nearest' : 'lanczos3',
    background: 'transparent',
  });
  const image = to_sharp(await decode(picture.image));
  if (is_story) image.flatten({ background: INK });
  image.webp(style === 'pixel' ? { lossless: true } : { quality: QUALITY, smartSubsample: true });
  return { contents: [await image.toBuffer()] };
}
