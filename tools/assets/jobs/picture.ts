import type { Point } from '../../../assets-src/kit/geometry.ts';
import { INK } from '../../../assets-src/kit/palette.ts';
import { type Svg, rect, svg_document } from '../../../assets-src/kit/svg.ts';
import { type TextureOptions, texture_import } from '../godot_import.ts';
import { type Job, name_from_path } from '../job.ts';
import { to_raster } from '../raster.ts';
import { picture_recipe } from '../recipes/picture.ts';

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
  /** How Godot imports it, in place of what `quality` and `mipmaps` imply. */
  texture?: TextureOptions;
}

/** Godot encodes the picture a second time on import; a high quality there keeps the loss from adding up. */
const IMPORT_QUALITY = 0.9;

export function picture(spec: PictureSpec): Job {
  const scale = spec.scale ?? 1;
  const name = name_from_path(spec.path);
  const lossy_quality = spec.quality === undefined ? undefined : IMPORT_QUALITY;
  const texture = spec.texture ?? { mipmaps: spec.mipmaps ?? scale >= 2, lossy_quality };
  const draw = async (zoom: number): Promise<string> =>
    svg_document((spec.opaque ? rect(0, 0, ...spec.size, INK) : '') + (await spec.draw()), ...spec.size, zoom);
  return {
    name,
    outputs: [{ path: spec.path, import_settings: texture_import(texture) }],
    is_pure: true,
    prepare: async () =>
      picture_recipe({ path: spec.path, document: await draw(scale), opaque: spec.opaque, quality: spec.quality }),
    preview: async ({ zoom = 1 }) => [{ label: name, frames: [await to_raster(await draw(zoom))] }],
  };
}
