// Writes `.import` files exactly as Godot would, so that its first import of a baked file changes nothing.
import { createHash } from 'node:crypto';
import path from 'node:path';

/** Values are written as they are, so Godot's own spelling (`1.0`, `""`) goes in a string. */
type Parameters = Record<string, string | number | boolean>;

export interface ImportSettings {
  importer: string;
  type: string;
  /** The extension of the imported copy under `.godot/`. */
  extension: string;
  /** The GPU formats, if there is an imported copy for each. */
  variants?: string[];
  /** More lines for the `[remap]` section. */
  remap?: string;
  /** Every parameter of the importer, in Godot's order. */
  parameters: Parameters;
}

export interface TextureOptions {
  mipmaps?: boolean;
  /** Stores the texture lossily in an exported game, at this quality from 0 to 1. */
  lossy_quality?: number;
  /** Keeps the texture compressed on the GPU, at 1 byte a pixel in place of 4. Overrides `lossy_quality`. */
  gpu_compression?: 'basis' | 'vram';
  /** From 0, the default, to 4. Each level makes Basis closer to the picture, and takes about twice as long to import. */
  basis_level?: number;
  /** Spreads each edge's colour into the clear pixels beside it, which is slow. Default: true. */
  fix_alpha_border?: boolean;
}

/** Basis keeps ink lines clean. A paletted sheet's clear pixels already have the colour of its outlines. */
export const ACTOR_TEXTURE: TextureOptions = { gpu_compression: 'basis', fix_alpha_border: false };
/** For what is drawn shrunk, where an error in a mipmap is as large as a screen pixel. */
export const SPRITE_TEXTURE: TextureOptions = { gpu_compression: 'basis', basis_level: 1, mipmaps: true };
/** S3TC and ETC2 import far quicker, and painted layers hide their error. A lossy WebP's edges are spread already. */
export const SCENERY_TEXTURE: TextureOptions = { gpu_compression: 'vram', fix_alpha_border: false };
/** For a lossless WebP, whose edges are not spread. With no noise in it, it exports at half the size of a lossy one. */
export const BACKDROP_TEXTURE: TextureOptions = { gpu_compression: 'vram' };

const COMPRESS_MODES = { lossless: 0, lossy: 1, vram: 2, basis: 4 };
const VRAM_METADATA = '"imported_formats": ["s3tc_bptc", "etc2_astc"],\n"vram_texture": true';

export function texture_import(options: TextureOptions): ImportSettings {
  const { mipmaps = false, lossy_quality, gpu_compression, basis_level = 0, fix_alpha_border = true } = options;
  const mode = gpu_compression ?? (lossy_quality === undefined ? 'lossless' : 'lossy');
  return {
    importer: 'texture',
    type: 'CompressedTexture2D',
    extension: 'ctex',
    variants: mode === 'vram' ? ['s3tc', 'etc2'] : undefined,
    remap: `metadata={\n${mode === 'vram' ? VRAM_METADATA : '"vram_texture": false'}\n}\n`,
    parameters: {
      'compress/mode': COMPRESS_MODES[mode],
      'compress/high_quality': false,
      'compress/lossy_quality': lossy_quality ?? 0.7,
      'compress/uastc_level': basis_level,
      'compress/rdo_quality_loss': '0.0',
      'compress/hdr_compression': 1,
      'compress/normal_map': 0,
      'compress/channel_pack': 0,
      'mipmaps/generate': mipmaps,
      'mipmaps/limit': -1,
      'roughness/mode': 0,
      'roughness/src_normal': '""',
      'process/channel_remap/red': 0,
      'process/channel_remap/green': 1,
      'process/channel_remap/blue': 2,
      'process/channel_remap/alpha': 3,
      'process/fix_alpha_border': fix_alpha_border,
      'process/premult_alpha': false,
      'process/normal_map_invert_y': false,
      'process/hdr_as_srgb': false,
      'process/hdr_clamp_exposure': false,
      'process/size_limit': 0,
      'detect_3d/compress_to': 1,
    },
  };
}

export function font_import(changes: Parameters = {}): ImportSettings {
  return {
    importer: 'font_data_dynamic',
    type: 'FontFile',
    extension: 'fontdata',
    parameters: {
      Rendering: 'null',
      antialiasing: 1,
      generate_mipmaps: false,
      disable_embedded_bitmaps: true,
      multichannel_signed_distance_field: false,
      msdf_pixel_range: 8,
      msdf_size: 48,
      allow_system_fallback: true,
      force_autohinter: false,
      modulate_color_glyphs: false,
      hinting: 1,
      subpixel_positioning: 4,
      keep_rounding_remainders: true,
      oversampling: '0.0',
      Fallbacks: 'null',
      fallbacks: '[]',
      Compress: 'null',
      compress: true,
      preload: '[]',
      language_support: '{}',
      script_support: '{}',
      opentype_features: '{}',
      ...changes,
    },
  };
}

/** `loop_offset` is the second to which the end jumps back. Looping stays off: the game loops a duplicate. */
export function ogg_import(loop_offset = 0): ImportSettings {
  return {
    importer: 'oggvorbisstr',
    type: 'AudioStreamOggVorbis',
    extension: 'oggvorbisstr',
    parameters: { loop: false, loop_offset, bpm: 0, beat_count: 0, bar_beats: 4 },
  };
}

/** Godot's name for a path relative to the Assets folder. */
export const resource_path = (asset: string): string => `res://${path.posix.join('Assets', asset)}`;

const UID_DIGITS = 'abcdefghijklmnopqrstuvwxy012345678';

/** Derived from the path, so that a deleted file comes back under the id that scenes know it by. */
export function resource_uid(asset: string): string {
  const id = createHash('sha256').update(resource_path(asset)).digest().readBigUInt64BE() >> 1n;
  const digits = [...id.toString(UID_DIGITS.length)].map((digit) => UID_DIGITS[parseInt(digit, UID_DIGITS.length)]);
  return `uid://${digits.join('')}`;
}

const parameter_lines = (settings: ImportSettings): string[] =>
  Object.entries(settings.parameters).map(([name, value]) => `${name}=${value}`);

export function import_file(asset: string, settings: ImportSettings): string {
  const source = resource_path(asset);
  const digest = createHash('md5').update(source).digest('hex');
  const suffixes = settings.variants?.map((variant) => `.${variant}`) ?? [''];
  const imported = (suffix: string): string =>
    `"res://.godot/imported/${path.posix.basename(asset)}-${digest}${suffix}.${settings.extension}"`;
  return `[remap]

importer="${settings.importer}"
type="${settings.type}"
uid="${resource_uid(asset)}"
${suffixes.map((suffix) => `path${suffix}=${imported(suffix)}`).join('\n')}
${settings.remap ?? ''}
[deps]

source_file="${source}"
dest_files=[${suffixes.map(imported).join(', ')}]

[params]

${parameter_lines(settings).join('\n')}
`;
}

/** A list or a dictionary runs over several lines. */
const ENTRY = /^([\w/]+)=(.*(?:\n(?![\w/]+=).+)*)/gm;

const read_values = (text: string): Map<string, string> =>
  new Map([...text.replaceAll('\r\n', '\n').matchAll(ENTRY)].map(([, name, value]) => [name, value.trimEnd()]));

/** What a maker can choose in an `.import` file, of all that `settings` names, however Godot spells its numbers. */
export function import_choices(existing: string, settings: ImportSettings): string {
  const values = read_values(existing);
  const spell = (value?: string): string => (Number.isNaN(Number(value)) ? String(value) : Number(value).toFixed(5));
  return ['importer', ...Object.keys(settings.parameters)].map((name) => spell(values.get(name))).join('\n');
}

/** `settings`, and any parameter that only a newer Godot knows, since a maker may have set it. */
export function with_newer_parameters(existing: string, settings: ImportSettings): ImportSettings {
  if (read_values(existing).get('importer') !== `"${settings.importer}"`) return settings;
  const [, section = ''] = existing.split('[params]');
  const entries = [...section.matchAll(ENTRY)];
  const newer = entries.filter(([, name]) => !(name in settings.parameters)).map(([, name, value]) => [name, value]);
  return { ...settings, parameters: { ...settings.parameters, ...Object.fromEntries(newer) } };
}

/** Another version of Godot may add, drop or respell parameters; only one that contradicts ours is a difference. */
export function import_file_agrees(existing: string, settings: ImportSettings): boolean {
  const values = read_values(existing);
  const agrees = ([name, wanted]: [string, unknown]): boolean =>
    !values.has(name) ||
    values.get(name) === String(wanted) ||
    Math.abs(Number(values.get(name)) - Number(wanted)) < 1e-6;
  return (
    values.get('importer') === `"${settings.importer}"` &&
    values.get('valid') !== 'false' &&
    Object.keys(settings.parameters).some((name) => values.has(name)) &&
    Object.entries(settings.parameters).every(agrees)
  );
}
