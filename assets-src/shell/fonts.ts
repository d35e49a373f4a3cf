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

/** The Open Font License asks that it travel with every copy of a font. */
export const font_license = (font: FontName): string =>
  readFileSync(path.join(font_file(font), '..', '..', 'LICENSE'), 'utf8');

/**
 * A font as a resource that holds its own data. Godot loads the project's theme before its first import, so a plain
 * font file would greet every fresh clone with errors.
 */
export function font_resource(font: FontName): string {
  const data = readFileSync(font_file(font, 'woff2')).toString('base64');
  return `[gd_resource type="FontFile" format=4]\n\n[resource]\ndata = PackedByteArray("${data}")\ngenerate_mipmaps = true\n`;
}
