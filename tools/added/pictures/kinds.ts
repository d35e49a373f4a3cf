// The kinds `story` and `backdrop`.
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { asset_folder, story_path } from '../../content/look.ts';
import { list_files } from '../../files.ts';
import { ASSETS_DIR } from '../../paths.ts';
import {
  BACKDROP_TEXTURE,
  SCENERY_TEXTURE,
  type TextureOptions,
  resource_path,
  texture_import,
} from '../../assets/godot_import.ts';
import type { Job } from '../../assets/job.ts';
import { master_folder, read_settings } from '../folders.ts';
import type { Copy, Kind, KindOptions, Master, Slot } from '../kind.ts';
import { STYLE_OPTION, choice_option } from '../options.ts';
import { MOST_MEGABYTES, PICTURE_NAME, decode, open_picture } from '../picture_file.ts';
import { STYLE, has_palette } from '../pixel_art.ts';
import { read_source } from '../source_file.ts';
import { FIT, MOST_MEGAPIXELS, PICTURE_SETTINGS, type PictureSettings, picture_recipe, room_size } from './recipe.ts';

type Size = [number, number];

const STORY_SIZE: Size = [1600, 900];
/** A narrower picture of ours is one object, such as a bollard, of which nothing may be cropped. */
const NARROWEST_LAYER = 1000;
/** A greyscale photograph has more. */
const PIXEL_ART_COLOURS = 64;

const SHARED = {
  is_per_campaign: true,
  options: {
    '--fit <cover|contain>': 'Crop a picture of another shape, or show all of it. Default: cover.',
    ...STYLE_OPTION,
  },
  settings: PICTURE_SETTINGS,
};

async function read_picture(file: string, options: KindOptions, size?: Size): Promise<Copy<PictureSettings>> {
  const fit = choice_option(options, 'fit', FIT.options) ?? (size && size[0] < NARROWEST_LAYER ? 'contain' : 'cover');
  const given_style = choice_option(options, 'style', STYLE.options);
  const bytes = read_source(file, MOST_MEGABYTES);
  const picture = await open_picture(bytes, MOST_MEGAPIXELS);
  const [width, height] = size ?? room_size(picture);
  const scales = [width / picture.width, height / picture.height];
  const is_enlarged = Math.min(...scales) >= 2;
  const is_pixel_art = is_enlarged && has_palette([await decode(picture.image)], PIXEL_ART_COLOURS, Infinity);
  const style = given_style ?? (is_pixel_art ? 'pixel' : 'smooth');

  const notes = [`It is baked at ${width}x${height}${style === 'pixel' ? ', as pixel art' : ''}.`];
  const cropped_percent = Math.round(100 * (1 - Math.min(...scales) / Math.max(...scales)));
  if (size && fit === 'cover' && cropped_percent > 0) {
    notes.push(`${cropped_percent}% of it is cropped to fit. To show all of it, add --fit contain.`);
  }
  return { files: new Map([[`picture.${picture.extension}`, bytes]]), settings: { size, fit, style }, notes };
}

function picture_job(kind: string, master: Master<PictureSettings>, output: string, texture: TextureOptions): Job {
  const is_story = kind === 'story';
  return {
    name: `${master.campaign}_${kind}_${master.name}`,
    outputs: [{ path: output, import_settings: texture_import(texture) }],
    prepare() {
      const pictures = list_files(master.folder, PICTURE_NAME);
      if (pictures.length !== 1) throw new Error(`its folder must hold one picture, and holds ${pictures.length}`);
      const bytes = read_source(path.join(master.folder, pictures[0]), MOST_MEGABYTES);
      return picture_recipe(bytes, {
        ...master.settings,
        size: is_story ? STORY_SIZE : master.settings.size,
        is_story,
      });
    },
  };
}

export const STORY: Kind<PictureSettings> = {
  ...SHARED,
  summary: `A PNG, JPEG or WebP, of up to ${MOST_MEGABYTES} MB and ${MOST_MEGAPIXELS} megapixels.`,
  async read(file, options, { name }, { campaign }) {
    const copy = await read_picture(file, options, STORY_SIZE);
    if (![...campaign.story, ...campaign.ending].some((page) => page.picture === name)) {
      copy.notes.push(
        `Next, add its page to ts-src/modes/beatem_up/content/${campaign.name}/story.ts:`,
        `  { picture: '${name}', caption: 'What happens.' },`,
      );
    }
    return { ...copy, settings: { ...copy.settings, size: undefined } };
  },
  jobs(master) {
    const output = story_path(master.campaign, master.name).replace('res://Assets/', '');
    return [picture_job('story', master, output, master.settings.style === 'pixel' ? {} : { lossy_quality: 0.9 })];
  },
};

const backdrop_path = ({ campaign, name }: Slot): string => `${asset_folder(campaign, 'backdrop_folder')}/${name}.webp`;

/** A scene lays our pictures out by their sizes. An earlier master has recorded whether it replaced one. */
async function size_to_keep(slot: Slot): Promise<Size | undefined> {
  const earlier = master_folder('backdrop', slot);
  if (list_files(earlier, /./).length > 0) return read_settings(PICTURE_SETTINGS, earlier).size;
  const file = path.join(ASSETS_DIR, backdrop_path(slot));
  if (!fs.existsSync(file)) return undefined;
  const { width, height } = await sharp(fs.readFileSync(file)).metadata();
  return [width, height];
}

export const BACKDROP: Kind<PictureSettings> = {
  ...SHARED,
  summary: STORY.summary,
  async read(file, options, slot, { campaign }) {
    const size = await size_to_keep(slot);
    const copy = await read_picture(file, options, size);
    if (!size)
      copy.notes.push(
        `It is new to ${campaign.title}. Next, select a room in the editor, and pick ${resource_path(backdrop_path(slot))} as its Backdrop.`,
      );
    return copy;
  },
  jobs(master) {
    const texture = master.settings.style === 'pixel' ? BACKDROP_TEXTURE : SCENERY_TEXTURE;
    return [picture_job('backdrop', master, backdrop_path(master), texture)];
  },
};
