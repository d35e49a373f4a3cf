// Frames that are files of their own, such as `walk_1.png` or `walk/1.png`; or a strip for each clip, such as `walk.png`.
import path from 'node:path';
import { describe_error } from '../../cli/errors.ts';
import { decode, open_picture } from '../picture_file.ts';
import { type Drawings, type Files, type Frame, MOST_MEGAPIXELS, check_amount } from './drawings.ts';
import { find_cell, read_grid } from './grid.ts';

export const natural_order = new Intl.Collator('en', { numeric: true }).compare;

/** A file's name without its folder, its extension and its frame number. */
export function prefix_of(file: string): string {
  const stem = path.posix.parse(file).name.replace(/@\dx$/, '');
  return stem
    .replace(/[\s_.(#-]*\d+\)?(?=\D*$)/, '')
    .replace(/^[\s_.-]+/, '')
    .toLowerCase();
}

/** A folder is one clip, unless the names in it have several prefixes. */
export function clips_by_name(names: string[], frames: Frame[]): Map<string, Frame[]> {
  const clips = new Map<string, Frame[]>();
  for (const [index, name] of names.entries()) {
    const folder = path.posix.parse(name).dir;
    const has_one_prefix = (): boolean =>
      names.every((other) => path.posix.parse(other).dir !== folder || prefix_of(other) === prefix_of(name));
    const clip = folder !== '' && has_one_prefix() ? folder : path.posix.join(folder, prefix_of(name) || 'frames');
    clips.set(clip, [...(clips.get(clip) ?? []), frames[index]]);
  }
  return clips;
}

export async function read_numbered(files: Files, cell?: [number, number]): Promise<Drawings> {
  const names = [...files.keys()].toSorted(natural_order);
  const frames: Frame[] = [];
  let pixels = 0;
  for (const name of names) {
    try {
      const { image, width, height } = await open_picture(files.get(name)!, MOST_MEGAPIXELS);
      pixels += width * height;
      check_amount(names.length, pixels);
      frames.push({ raster: await decode(image), duration: 1 });
    } catch (error) {
      throw new Error(`${name}: ${describe_error(error)}`, { cause: error });
    }
  }
  const strips = frames.filter(({ raster }) => cell || find_cell(raster)[0] < raster.width);
  if (2 * strips.length <= frames.length) return { frames, clips: clips_by_name(names, frames), notes: [] };

  const cut = frames.map(({ raster }) => read_grid(raster, cell).rows!.flat());
  const owners = names.flatMap((name, index) => cut[index].map(() => name));
  check_amount(owners.length, pixels);
  const notes = cell ? [] : ['Each picture was read as a strip of frames. If that is wrong, give --cell.'];
  return { frames: cut.flat(), clips: clips_by_name(owners, cut.flat()), notes };
}
