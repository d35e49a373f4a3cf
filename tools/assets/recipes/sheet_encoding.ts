// How a sheet's picture is stored.
import { crc32 } from 'node:zlib';
import { INK } from '../../../assets-src/kit/palette.ts';
import { type Raster, to_sharp } from '../raster.ts';

export interface SheetEncoding {
  /** Sheets are stored in 256 colours, which suits cel shading at a third of the size. Wide glows need this instead. */
  full_colour?: boolean;
  /** From 1 to 100, the default. Below about 60 the palette shrinks, and the file with it. */
  palette_quality?: number;
  /** From 0 to 1. Default: 0.6. A sheet with no gradient is cleaner and smaller at 0. */
  dither?: number;
}

const FULL_COLOUR = { compressionLevel: 9 };
const PALETTE = { ...FULL_COLOUR, palette: true, effort: 7 };
const PNG_SIGNATURE_BYTES = 8;

/** Only the encoding, out of a sheet's whole spec. */
export const encoding_of = ({ full_colour, palette_quality, dither }: SheetEncoding): SheetEncoding => ({
  full_colour,
  palette_quality,
  dither,
});

/** A view of each chunk of a PNG, from its type to its CRC. */
function png_chunks(png: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let start = PNG_SIGNATURE_BYTES; start < png.length;) {
    const end = start + png.readUInt32BE(start) + 12;
    chunks.set(png.toString('latin1', start + 4, start + 8), png.subarray(start + 4, end));
    start = end;
  }
  return chunks;
}

/** Filtering blends an outline with the clear pixels beside it, so the palette gives those the ink's colour. */
function ink_clear_colour(png: Buffer): Buffer {
  const chunks = png_chunks(png);
  const palette = chunks.get('PLTE')!;
  for (const [index, alpha] of chunks.get('tRNS')?.subarray(4, -4).entries() ?? []) {
    if (alpha === 0) palette.write(INK.slice(1), 4 + 3 * index, 'hex');
  }
  palette.writeUInt32BE(crc32(palette.subarray(0, -4)), palette.length - 4);
  return png;
}

export async function encode_sheet(
  raster: Raster,
  { full_colour, palette_quality = 100, dither = 0.6 }: SheetEncoding,
): Promise<Buffer> {
  const image = to_sharp(raster);
  if (full_colour) return image.png(FULL_COLOUR).toBuffer();
  return ink_clear_colour(await image.png({ ...PALETTE, quality: palette_quality, dither }).toBuffer());
}
