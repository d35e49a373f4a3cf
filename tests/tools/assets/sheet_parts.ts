// Reads a baked sheet back, as Godot would.
import type { Placement } from '../../../tools/assets/atlas.ts';
import { type Raster, blank, crop, paste } from '../../../tools/assets/raster.ts';

type Size = [number, number];

export const read_frames = (resource: Buffer): { placement: Placement; cell: Size }[] =>
  [...String(resource).matchAll(/region = Rect2\((.*)\)\s+margin = Rect2\((.*)\)/g)].map(([, region, margin]) => {
    const [x, y, width, height, left, top, spare_width, spare_height] = `${region},${margin}`.split(',').map(Number);
    return {
      placement: { region: { x, y, width, height }, offset: [left, top] },
      cell: [width + spare_width, height + spare_height],
    };
  });

/** The frame in its whole cell again, as an AtlasTexture shows it. */
export const unpack_frame = (atlas: Raster, { region, offset }: Placement, cell: Size): Raster =>
  paste(blank(...cell), crop(atlas, region), ...offset);
