import type { Point } from '../../../assets-src/kit/geometry.ts';
import { INK } from '../../../assets-src/kit/palette.ts';
import { type Svg, rect, svg_document } from '../../../assets-src/kit/svg.ts';
import { texture_import } from '../godot_import.ts';
import { type Baked, type Job, name_from_path } from '../job.ts';
import { is_as_faithful, looks_the_same } from '../likeness.ts';
import { type Raster, to_raster, to_sharp } from '../raster.ts';

export interface PictureSpec {
  /** Ends in .png or .webp. */
  path: string;
  /** In the drawing's own pixels. Its origin is the top left. */
  size: Point;
  draw: () => Svg | Promise<Svg>;
  /** Baked pixels for each pixel of the drawing. Default: 1. */
  scale?: number;
  /** Drops the alpha channel. */
  opaque?: boolean;
  /** From 1 to 100. Makes a WebP lossy, in the repository and in an exported game. */
  quality?: number;
  /** Default: on when `scale` is 2 or more. */
  mipmaps?: boolean;
}

/** Godot encodes the picture a second time on import; a high quality there keeps the loss from adding up. */
const IMPORT_QUALITY = 0.9;

export function picture(spec: PictureSpec): Job {
  const scale = spec.scale ?? 1;
  const name = name_from_path(spec.path);
  const lossy_quality = spec.quality === undefined ? undefined : IMPORT_QUALITY;
  const draw = async (zoom: number): Promise<string> =>
    svg_document((spec.opaque ? rect(0, 0, ...spec.size, INK) : '') + (await spec.draw()), ...spec.size, zoom);
  return {
    name,
    outputs: [
      { path: spec.path, import_settings: texture_import({ mipmaps: spec.mipmaps ?? scale >= 2, lossy_quality }) },
    ],
    async prepare() {
      const document = await draw(scale);
      return { inputs: [JSON.stringify(spec), document], bake: () => bake_picture(spec, document) };
    },
    preview: async ({ zoom = 1 }) => [{ label: name, frames: [await to_raster(await draw(zoom))] }],
  };
}

async function bake_picture(spec: PictureSpec, document: string): Promise<Baked> {
  const master = await to_raster(document);
  const encoded = await encode(spec, master);
  return {
    contents: [encoded],
    async matches([existing]) {
      const old = await to_raster(existing);
      return spec.quality === undefined
        ? looks_the_same(old, master)
        : is_as_faithful(old, await to_raster(encoded), master);
    },
  };
}

function encode({ path, opaque, quality }: PictureSpec, master: Raster): Promise<Buffer> {
  const image = opaque ? to_sharp(master).removeAlpha() : to_sharp(master);
  if (/\.webp$/i.test(path)) {
    return image.webp(quality === undefined ? { lossless: true } : { quality, smartSubsample: true }).toBuffer();
  }
  if (!/\.png$/i.test(path)) throw new Error(`${path} must end in .png or .webp`);
  if (quality !== undefined) throw new Error(`${path} has a quality, but only WebP can be lossy`);
  return image.png({ compressionLevel: 9, adaptiveFiltering: true }).toBuffer();
}
