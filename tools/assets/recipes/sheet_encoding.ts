// How a sheet's picture is stored.
import { type Raster, to_sharp } from '../raster.ts';

export interface SheetEncoding {
  /** Sheets are stored in 256 colours, which suits cel shading at a third of the size. Wide glows need this instead. */
  full_colour?: boolean;
  /** From 1 to 100, the default. Below about 60 the palette shrinks, and the file with it. */
  palette_quality?: number;
  /** From 0 to 1. Default: 0.6. A sheet with no gradient is cleaner and smaller at 0. */
  dither?: number;
}

const PALETTE = { palette: true, effort: 7 };

/** Only the encoding, out of a sheet's whole spec. */
export const encoding_of = ({ full_colour, palette_quality, dither }: SheetEncoding): SheetEncoding => ({
  full_colour,
  palette_quality,
  dither,
});

export const encode_sheet = (
  raster: Raster,
  { full_colour, palette_quality = 100, dither = 0.6 }: SheetEncoding,
): Promise<Buffer> =>
  to_sharp(raster)
    .png({ compressionLevel: 9, ...(full_colour ? {} : { ...PALETTE, quality: palette_quality, dither }) })
    .toBuffer();
