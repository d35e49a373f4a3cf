import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type FontName, font_file } from '../kit/lettering.ts';

/** The faces that the theme uses, by the name of the baked file. */
export const THEME_FONTS: Record<string, FontName> = {
  lilita_one: 'title',
  bungee: 'sign',
  chakra_petch: 'ui',
  jetbrains_mono: 'mono',
};

/**
 * The title face is used in some fifty sizes and outlines. As bitmaps, each would cost a megabyte and a draw call; as a
 * distance field they share one texture. Below a size of 65, Godot spreads them over several small ones. The range lets
 * an outline be half as wide as the font's size.
 */
const DISTANCE_FIELD = 'multichannel_signed_distance_field = true\nmsdf_pixel_range = 20\nmsdf_size = 66';

const license_file = (font: FontName): string => path.join(font_file(font), '..', '..', 'LICENSE');

export const READS: string[] = Object.values(THEME_FONTS).flatMap((font) => [
  font_file(font, 'woff2'),
  license_file(font),
]);

/** The Open Font License asks that it travel with every copy of a font. */
export const font_license = (font: FontName): string => readFileSync(license_file(font), 'utf8');

/**
 * A font as a resource that holds its own data. Godot loads the project's theme before its first import, so a plain
 * font file would greet every fresh clone with errors.
 */
export function font_resource(font: FontName): string {
  const data = readFileSync(font_file(font, 'woff2')).toString('base64');
  const drawing = font === 'title' ? DISTANCE_FIELD : 'generate_mipmaps = true';
  return `[gd_resource type="FontFile" format=4]\n\n[resource]\ndata = PackedByteArray("${data}")\n${drawing}\n`;
}
