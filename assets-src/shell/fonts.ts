import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type Job, copied_file, font_import } from '../../tools/assets/index.ts';
import { times } from '../kit/geometry.ts';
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
const DISTANCE_FIELD = { multichannel_signed_distance_field: true, msdf_pixel_range: 20, msdf_size: 66 };
/** Printable ASCII, which fills most of that texture. Any other letter is drawn when it is first shown. */
const PRERENDERED_CHARACTERS = times(95, (index) => 32 + index);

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
  const drawing = Object.entries(font === 'title' ? DISTANCE_FIELD : { generate_mipmaps: true });
  const lines = drawing.map(([name, value]) => `${name} = ${value}\n`).join('');
  return `[gd_resource type="FontFile" format=4]\n\n[resource]\ndata = PackedByteArray("${data}")\n${lines}`;
}

/** The title face again, as an imported font whose letters are drawn by the import. The game swaps it in at launch. */
export function prerendered_title_font(baked_path: string): Job {
  const size = `Vector2i(${DISTANCE_FIELD.msdf_size}, 0)`;
  const preload = `[{\n"chars": [${PRERENDERED_CHARACTERS.join(', ')}],\n"glyphs": [],\n"name": "ASCII",\n"size": ${size}\n}]`;
  return copied_file(baked_path, font_file('title', 'woff2'), font_import({ ...DISTANCE_FIELD, preload }));
}
