// Reads a baked sheet back, as Godot would.
import type { Placement } from '../../../tools/assets/atlas.ts';
import { type Raster, blank, crop, paste } from '../../../tools/assets/raster.ts';
import { args_of, parse_sections } from '../../../tools/scenes/sections.ts';

type Size = [number, number];

export const read_frames = (resource: Buffer): { placement: Placement; cell: Size }[] =>
  parse_sections(String(resource), 'the sheet')
    .filter(({ properties }) => 'region' in properties)
    .map(({ properties }) => {
      const [x, y, width, height] = args_of(properties.region, 'Rect2') as number[];
      const [left, top, spare_width, spare_height] = args_of(properties.margin, 'Rect2') as number[];
      return {
        placement: { region: { x, y, width, height }, offset: [left, top] },
        cell: [width + spare_width, height + spare_height],
      };
    });

/** The frame in its whole cell again, as an AtlasTexture shows it. */
export const unpack_frame = (atlas: Raster, { region, offset }: Placement, cell: Size): Raster =>
  paste(blank(...cell), crop(atlas, region), ...offset);
