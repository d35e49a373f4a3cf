// Gathers a maker's sheet or frames into a master's files, and reads the drawings back from those.
import fs from 'node:fs';
import path from 'node:path';
import { describe_error } from '../../cli/errors.ts';
import { painted_bounds } from '../../assets/raster.ts';
import { MOST_MEGABYTES, PICTURE_NAME, decode, open_picture } from '../picture_file.ts';
import { read_source, refusal } from '../source_file.ts';
import { parse_aseprite, read_aseprite } from './aseprite.ts';
import {
  type Drawings,
  type Files,
  type Frame,
  MOST_MEGAPIXELS,
  type SheetSettings,
  check_amount,
} from './drawings.ts';
import { read_grid } from './grid.ts';
import { read_numbered } from './numbered.ts';

const JSON_FILE = 'sheet.json';
const FRAMES_FOLDER = 'frames/';
const JSON_MEGABYTES = 4;

const with_extension = (file: string, extension: string): string => file.replace(/(\.\w+)?$/, `.${extension}`);

async function naming<Result>(file: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw refusal(file, describe_error(error));
  }
}

/** The pictures in a folder and in its subfolders, without what macOS leaves there. */
function pictures_in(folder: string, depth = 2): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === '__MACOSX') return [];
    if (!entry.isDirectory()) return PICTURE_NAME.test(entry.name) ? entry.name : [];
    return depth > 0
      ? pictures_in(path.join(folder, entry.name), depth - 1).map((name) => `${entry.name}/${name}`)
      : [];
  });
}

function gather_frames(folder: string, names: string[]): Files {
  if (names.length === 0) throw refusal(folder, 'there is no PNG file in it, or in the two levels of folders below it');
  check_amount(names.length, 0);
  const bytes = names.reduce((sum, name) => sum + fs.statSync(path.join(folder, name)).size, 0);
  if (bytes > MOST_MEGABYTES * 2 ** 20)
    throw refusal(folder, `its pictures are over the limit of ${MOST_MEGABYTES} MB`);
  return new Map(names.map((name) => [FRAMES_FOLDER + name, read_source(path.join(folder, name), MOST_MEGABYTES)]));
}

async function gather_picture(file: string): Promise<Files> {
  if (/\.ase(prite)?$/i.test(file))
    throw refusal(file, 'export it first, with File > Export Sprite Sheet and JSON Data');
  const bytes = read_source(file, MOST_MEGABYTES);
  const { extension } = await naming(file, () => open_picture(bytes, MOST_MEGAPIXELS));
  return new Map([[`sheet.${extension}`, bytes]]);
}

/** The picture of the JSON's own name comes first: a pair that was copied or renamed still names the old one. */
async function gather_aseprite(file: string, given_picture?: string): Promise<Files> {
  const json = read_source(file, JSON_MEGABYTES);
  const { meta } = await naming(file, () => parse_aseprite(json));
  const named = meta.image ? [meta.image, path.win32.basename(meta.image)] : [];
  const candidates = [with_extension(file, 'png'), ...named.map((name) => path.resolve(path.dirname(file), name))];
  const picture = given_picture ?? candidates.find((candidate) => fs.existsSync(candidate));
  if (!picture) throw refusal(file, `its picture, ${path.basename(candidates.at(-1)!)}, is not beside it`);
  return new Map([[JSON_FILE, json], ...(await gather_picture(picture))]);
}

/** A cell makes a picture a grid, whatever lies beside it. */
export async function gather_files(file: string, has_cell: boolean): Promise<Files> {
  if (fs.statSync(file, { throwIfNoEntry: false })?.isDirectory()) {
    const names = pictures_in(file);
    return names.length === 1 ? gather_files(path.join(file, names[0]), has_cell) : gather_frames(file, names);
  }
  if (/\.json$/i.test(file)) return gather_aseprite(file);
  const json = with_extension(file, 'json');
  return !has_cell && PICTURE_NAME.test(file) && fs.existsSync(file) && fs.existsSync(json)
    ? gather_aseprite(json, file)
    : gather_picture(file);
}

export function read_master(folder: string): Files {
  const names = [...pictures_in(folder, 3), ...(fs.existsSync(path.join(folder, JSON_FILE)) ? [JSON_FILE] : [])];
  return new Map(names.toSorted().map((name) => [name, read_source(path.join(folder, name), MOST_MEGABYTES)]));
}

async function read_frames(files: Files, cell: SheetSettings['cell']): Promise<Drawings> {
  const pictures = [...files].filter(([name]) => name !== JSON_FILE);
  const json = files.get(JSON_FILE);
  if (pictures.length === 0) throw new Error('it has no picture');
  if (cell && json) throw new Error('--cell is for a picture, since the JSON gives the frames');
  if (pictures.length > 1) {
    return read_numbered(new Map(pictures.map(([name, bytes]) => [name.replace(FRAMES_FOLDER, ''), bytes])), cell);
  }
  const sheet = await decode((await open_picture(pictures[0][1], MOST_MEGAPIXELS)).image);
  return json ? read_aseprite(parse_aseprite(json), sheet) : read_grid(sheet, cell);
}

/** Each entry is `NAME=FIRST-LAST`, counted from 1, or a name for a grid's next row. */
function named_clips({ frames, rows = [] }: Drawings, list: string): Map<string, Frame[]> {
  const entries = list.split(',').map((entry) => entry.trim());
  // A single row may have one name for each cell.
  const unnamed = rows.length === 1 && rows[0].length === entries.length ? rows[0].map((frame) => [frame]) : [...rows];
  return new Map(
    entries.map((entry) => {
      const [, name, first, last = first] = /^([^=:]+?)(?: *= *(\d+)(?:-(\d+))?)?$/.exec(entry) ?? [];
      if (name === undefined)
        throw new Error(`--clips has "${entry}"; write a name, or a name and its frames, as in walk=5-8`);
      if (first === undefined) {
        if (unnamed.length > 0) return [name, unnamed.shift()!];
        throw new Error(`there is no row of a grid for the clip "${name}"; give its frames, as in ${name}=1-4`);
      }
      const [from, to] = [Number(first), Number(last)];
      if (from < 1 || from > to || to > frames.length) {
        throw new Error(`--clips has "${entry}", but the frames are 1 to ${frames.length}`);
      }
      return [name, frames.slice(from - 1, to)];
    }),
  );
}

/** Its clips all have paint, and there is at least one. `row_names` are for a grid whose rows the maker did not name. */
export async function read_drawings(files: Files, settings: SheetSettings, row_names: string[]): Promise<Drawings> {
  const drawings = await read_frames(files, settings.cell);
  const { rows = [], notes } = drawings;
  if (settings.clips !== undefined) {
    drawings.clips = named_clips(drawings, settings.clips);
  } else if (rows.length > 0) {
    drawings.clips = new Map(rows.map((row, index) => [row_names[index] ?? `row ${index + 1}`, row]));
    const names = row_names.slice(0, rows.length).join(', ');
    if (rows.length > 1) notes.push(`Its rows were taken as ${names}. To name them, give --clips.`);
  }
  const painted = [...drawings.clips].filter(([, frames]) => frames.some(({ raster }) => painted_bounds(raster)));
  if (painted.length === 0) throw new Error('every frame is transparent');
  return { ...drawings, clips: new Map(painted) };
}
