// Text as outlines, so that no drawing depends on the fonts a computer has installed.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import opentype from 'opentype.js';
import { INK } from './palette.ts';
import { type Svg, outline_attributes } from './svg.ts';

const FACES = {
  title: ['lilita-one', 400],
  sign: ['bungee', 400],
  ui: ['chakra-petch', 700],
  mono: ['jetbrains-mono', 800],
  script: ['pacifico', 400],
} as const;

export type FontName = keyof typeof FACES;

export interface TextOptions {
  font?: FontName;
  /** 0 is left, 0.5 (the default) is centred, 1 is right. */
  align?: number;
  /** The outline's width. */
  ink?: number;
  ink_colour?: string;
  /** Extra space after each letter. */
  track?: number;
}

export function font_file(name: FontName, format: 'woff' | 'woff2' = 'woff'): string {
  const [family, weight] = FACES[name];
  return createRequire(import.meta.url).resolve(
    `@fontsource/${family}/files/${family}-latin-${weight}-normal.${format}`,
  );
}

export const READS: string[] = (Object.keys(FACES) as FontName[]).map((name) => font_file(name));

const loaded_fonts = new Map<FontName, opentype.Font>();

function load_font(name: FontName): opentype.Font {
  const font = loaded_fonts.get(name) ?? opentype.parse(new Uint8Array(readFileSync(font_file(name))).buffer);
  loaded_fonts.set(name, font);
  return font;
}

function set_type(words: string, size: number, options: TextOptions): { glyph: opentype.Glyph; advance: number }[] {
  const name = options.font ?? 'title';
  const font = load_font(name);
  return [...words].map((letter) => {
    const glyph = font.charToGlyph(letter);
    if (glyph.index === 0) throw new Error(`the ${name} font has no "${letter}" for "${words}"`);
    return { glyph, advance: ((glyph.advanceWidth ?? 0) * size) / font.unitsPerEm + (options.track ?? 0) };
  });
}

export const text_width = (words: string, size: number, options: TextOptions = {}): number =>
  set_type(words, size, options).reduce((width, letter) => width + letter.advance, 0);

/** One line of lettering with its baseline at `y`. */
export function text(
  words: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  options: TextOptions = {},
): Svg {
  let pen = x - text_width(words, size, options) * (options.align ?? 0.5);
  let path = '';
  for (const { glyph, advance } of set_type(words, size, options)) {
    path += glyph.getPath(pen, y, size).toPathData(2);
    pen += advance;
  }
  const outline = options.ink ? outline_attributes(options.ink, options.ink_colour ?? INK) : '';
  return `<path d="${path}" fill="${colour}" ${outline}/>`;
}
