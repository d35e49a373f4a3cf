// Renders and encodes one picture.
import type { Baked, Recipe } from '../job.ts';
import { planned } from '../plan.ts';
import { to_raster, to_sharp } from '../raster.ts';

interface PicturePlan {
  path: string;
  document: string;
  opaque?: boolean;
  quality?: number;
}

export const picture_recipe = (plan: PicturePlan): Recipe => planned(import.meta.url, plan, bake_picture);

async function bake_picture({ path, document, opaque, quality }: PicturePlan): Promise<Baked> {
  const is_webp = /\.webp$/i.test(path);
  if (!is_webp && !/\.png$/i.test(path)) throw new Error(`${path} must end in .png or .webp`);
  if (!is_webp && quality !== undefined) throw new Error(`${path} has a quality, but only WebP can be lossy`);
  const image = to_sharp(await to_raster(document));
  if (opaque) image.removeAlpha();
  if (is_webp) image.webp(quality === undefined ? { lossless: true } : { quality, smartSubsample: true });
  else image.png({ compressionLevel: 9, adaptiveFiltering: true });
  return { contents: [await image.toBuffer()] };
}
