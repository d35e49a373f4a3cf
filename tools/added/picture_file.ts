// Decodes a maker's picture, however it was saved, to upright 8-bit sRGB with alpha.
import sharp, { type Metadata, type Sharp } from 'sharp';
import { describe_error } from '../cli/errors.ts';
import type { Raster } from '../assets/raster.ts';

export const MOST_MEGABYTES = 64;
export const PICTURE_NAME = /\.(png|jpe?g|webp)$/i;

const EXTENSIONS: Record<string, string> = { png: 'png', jpeg: 'jpg', webp: 'webp' };
const SIGNATURE = /^(.PNG|\xff\xd8\xff|RIFF[^]{4}WEBP)/;

export interface Picture {
  image: Sharp;
  width: number;
  height: number;
  /** The usual one for its format, whatever the file was called. */
  extension: string;
}

function damaged(error: unknown): never {
  throw new Error(
    `the picture is damaged (${describe_error(error)
      .trim()
      .split('\n')[0]
      .replace(/[:.\s]+$/, '')})`,
  );
}

/** Reads only the picture's header. */
export async function open_picture(bytes: Uint8Array, most_megapixels: number): Promise<Picture> {
  if (!SIGNATURE.test(Buffer.from(bytes.subarray(0, 12)).toString('latin1'))) {
    throw new Error('it is not a PNG, JPEG or WebP picture');
  }
  const image = sharp(bytes, { autoOrient: true, limitInputPixels: false });
  const { autoOrient, format, hasProfile, pages = 1 }: Metadata = await image.metadata().catch(damaged);
  const { width, height } = autoOrient;
  if (width * height > most_megapixels * 1e6) {
    throw new Error(`the picture is ${width}x${height}, which is over the limit of ${most_megapixels} megapixels`);
  }
  if (pages > 1) throw new Error('it is an animated picture; save it as a sheet, or as one picture for each frame');
  // With no profile to start from, sharp would take a 16-bit picture for Display P3.
  if (hasProfile) image.withIccProfile('srgb', { attach: false });
  return { image, width, height, extension: EXTENSIONS[format] };
}

export async function decode(image: Sharp): Promise<Raster> {
  const converted = image.toColourspace('srgb').ensureAlpha();
  const { data, info } = await converted.raw().toBuffer({ resolveWithObject: true }).catch(damaged);
  return { width: info.width, height: info.height, pixels: data };
}
