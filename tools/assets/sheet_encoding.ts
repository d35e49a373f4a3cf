// How a sheet's picture is stored, and how one on disk is judged against a fresh one.
import { is_as_faithful, looks_the_same } from './likeness.ts';
import { type Raster, to_sharp } from './raster.ts';

export interface SheetEncoding {
  /** Sheets are stored in 256 colours, which suits cel shading at a third of the size. Wide glows need this instead. */
  full_colour?: boolean;
  /** From 1 to 100, the default. Below about 60 the palette shrinks, and the file with it. */
  palette_quality?: number;
  /** From 0 to 1. Default: 0.6. A sheet with no gradient is cleaner and smaller at 0. */
  dither?: number;
}

const PALETTE = { palette: true, effort: 7 };
const COLOUR_TYPE_BYTE = 25;
const INDEXED_COLOUR = 3;

export const encode_sheet = (
  raster: Raster,
  { full_colour, palette_quality = 100, dither = 0.6 }: SheetEncoding,
): Promise<Buffer> =>
  to_sharp(raster)
    .png({ compressionLevel: 9, ...(full_colour ? {} : { ...PALETTE, quality: palette_quality, dither }) })
    .toBuffer();

export const is_encoded_as = (png: Buffer, { full_colour }: SheetEncoding): boolean =>
  (png[COLOUR_TYPE_BYTE] === INDEXED_COLOUR) === !full_colour;

/** Another platform may pick another palette, so a paletted frame is judged by how close it stays to its master. */
export const shows_master = (existing: Raster, fresh: Raster, master: Raster, encoding: SheetEncoding): boolean =>
  encoding.full_colour ? looks_the_same(existing, master) : is_as_faithful(existing, fresh, master);
