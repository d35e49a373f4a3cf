// Tells pixel art from smooth art.
import { z } from 'zod';
import type { Raster } from '../assets/raster.ts';

export const STYLE = z.enum(['pixel', 'smooth']);
export type Style = z.infer<typeof STYLE>;

const gcd = (first: number, second: number): number => (second === 0 ? first : gcd(second, first % second));

/** Every clear pixel counts as one colour. */
const colour_at = (pixels: Buffer, index: number): number =>
  pixels[4 * index + 3] === 0 ? 0 : pixels.readUInt32BE(4 * index);

/** Whether the pictures have at most so many colours, and so many levels of opacity. */
export function has_palette(rasters: Raster[], most_colours: number, most_opacities: number): boolean {
  const colours = new Set<number>();
  for (const { width, height, pixels } of rasters) {
    for (let index = 0; index < width * height; index++) {
      if (colours.add(colour_at(pixels, index)).size > most_colours) return false;
    }
  }
  return new Set([...colours].map((colour) => colour & 0xff)).size <= most_opacities;
}

/** How many times the pictures were enlarged on export: the side of the squares that they are made of. */
export function enlargement(rasters: Raster[]): number {
  let side = 0;
  for (const { width, height, pixels } of rasters) {
    side = gcd(gcd(side, width), height);
    for (let index = 0; index < width * height && side > 1; index++) {
      const [x, y] = [index % width, Math.floor(index / width)];
      const colour = colour_at(pixels, index);
      if (x > 0 && colour !== colour_at(pixels, index - 1)) side = gcd(side, x);
      if (y > 0 && colour !== colour_at(pixels, index - width)) side = gcd(side, y);
    }
  }
  return side;
}
