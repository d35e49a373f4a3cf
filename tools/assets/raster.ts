import sharp, { type Sharp } from 'sharp';

/** Pixels in rows from the top left: red, green, blue and alpha, not premultiplied. */
export interface Raster {
  width: number;
  height: number;
  pixels: Buffer;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const blank = (width: number, height: number): Raster => ({
  width,
  height,
  pixels: Buffer.alloc(width * height * 4),
});

/** Renders an SVG document, or decodes a picture file's contents. */
export async function to_raster(source: string | Uint8Array): Promise<Raster> {
  const image = sharp(typeof source === 'string' ? Buffer.from(source) : source, { unlimited: true });
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, pixels: data };
}

export const to_sharp = ({ width, height, pixels }: Raster): Sharp =>
  sharp(pixels, { raw: { width, height, channels: 4 } });

/** The smallest rectangle that holds every pixel at least as opaque as `least_alpha`, or null if there is none. */
export function painted_bounds({ width, height, pixels }: Raster, least_alpha = 1): Rectangle | null {
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (pixels[(y * width + x) * 4 + 3] < least_alpha) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

/** Copies `source` over `target` with its top left at (x, y). Whatever falls outside is dropped. */
export function paste(target: Raster, source: Raster, x: number, y: number): Raster {
  const [left, right] = [Math.max(0, -x), Math.min(source.width, target.width - x)];
  for (let row = Math.max(0, -y); row < Math.min(source.height, target.height - y) && left < right; row++) {
    const start = row * source.width;
    source.pixels.copy(
      target.pixels,
      ((y + row) * target.width + x + left) * 4,
      (start + left) * 4,
      (start + right) * 4,
    );
  }
  return target;
}

export const crop = (source: Raster, area: Rectangle): Raster =>
  paste(blank(area.width, area.height), source, -area.x, -area.y);
