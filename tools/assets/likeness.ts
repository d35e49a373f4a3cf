// Tells a real change from the last-bit differences between platforms: other rounding, other codec builds.
import type { Raster } from './raster.ts';

const BLOCK = 8;
/** An edge that rounds the other way moves a few pixels by this much at most, out of 255. */
const PIXEL_TOLERANCE = 24;
/** Rounding averages out over a block, while a new colour or a moved line does not. */
const BLOCK_TOLERANCE = 2;
/** Two lossy encodings of one picture lose different detail, but about as much of it in each block. */
const LOSSY_ERROR_RATIO = 2;
const LOSSY_ERROR_SLACK = 8;
const LOSSY_DRIFT_TOLERANCE = 1;

const same_size = (a: Raster, b: Raster): boolean => a.width === b.width && a.height === b.height;

/** A channel as it is seen: the colour of a transparent pixel does not count. */
const visible = (pixels: Buffer, index: number): number =>
  index % 4 === 3 ? pixels[index] : (pixels[index] * pixels[index | 3]) / 255;

interface Difference {
  worst_pixel: number;
  /** The mean absolute difference of each channel of each block. */
  blocks: Float32Array;
  /** The mean signed difference of each channel over the whole picture. */
  drift: number[];
}

function difference(a: Raster, b: Raster): Difference {
  const columns = Math.ceil(a.width / BLOCK);
  const blocks = new Float32Array(columns * Math.ceil(a.height / BLOCK) * 4);
  const drift = [0, 0, 0, 0];
  let worst_pixel = 0;
  for (let y = 0, index = 0; y < a.height; y++) {
    for (let x = 0; x < a.width; x++) {
      const block = (Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK)) * 4;
      for (let channel = 0; channel < 4; channel++, index++) {
        const change = visible(a.pixels, index) - visible(b.pixels, index);
        worst_pixel = Math.max(worst_pixel, Math.abs(change));
        blocks[block + channel] += Math.abs(change) / BLOCK ** 2;
        drift[channel] += change / (a.width * a.height);
      }
    }
  }
  return { worst_pixel, blocks, drift };
}

export function looks_the_same(a: Raster, b: Raster): boolean {
  if (!same_size(a, b)) return false;
  if (a.pixels.equals(b.pixels)) return true;
  const { worst_pixel, blocks } = difference(a, b);
  return worst_pixel <= PIXEL_TOLERANCE && blocks.every((change) => change <= BLOCK_TOLERANCE);
}

/** Whether `existing` is everywhere about as close to `master` as a `fresh` lossy encoding of it is. */
export function is_as_faithful(existing: Raster, fresh: Raster, master: Raster): boolean {
  if (!same_size(existing, master)) return false;
  const [old_loss, new_loss] = [difference(existing, master), difference(fresh, master)];
  return (
    old_loss.drift.every((drift, channel) => Math.abs(drift - new_loss.drift[channel]) <= LOSSY_DRIFT_TOLERANCE) &&
    old_loss.blocks.every((loss, block) => loss <= new_loss.blocks[block] * LOSSY_ERROR_RATIO + LOSSY_ERROR_SLACK)
  );
}

const DECIMAL = /(-?\d+(?:\.\d+)?(?:e-?\d+)?)/;

/** Compares text, apart from numbers within `tolerance` of each other. */
export function reads_the_same(a: string, b: string, tolerance: number): boolean {
  const [ours, theirs] = [a, b].map((text) => text.split(DECIMAL));
  const agrees = (piece: string, index: number): boolean =>
    piece === theirs[index] ||
    (index % 2 === 1 &&
      /[.e]/.test(piece + theirs[index]) &&
      Math.abs(Number(piece) - Number(theirs[index])) <= tolerance);
  return ours.length === theirs.length && ours.every(agrees);
}
