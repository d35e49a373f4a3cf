// Aseprite's "Export Sprite Sheet": a picture, and JSON in the hash or the array layout.
import { z } from 'zod';
import { describe_error } from '../../cli/errors.ts';
import { decode_text } from '../../text_file.ts';
import { type Raster, blank, crop, paste } from '../../assets/raster.ts';
import { type Drawings, type Frame, check_amount } from './drawings.ts';
import { clips_by_name, natural_order, prefix_of } from './numbered.ts';

/** A frame of a sheet at 10 frames a second. */
const USUAL_MS = 100;

const POINT = z.object({ x: z.number(), y: z.number() });
const SIZE = z.object({ w: z.int().min(0), h: z.int().min(0) });
const AREA = SIZE.extend({ x: z.int(), y: z.int() });
const FRAME = z.object({
  filename: z.string().default(''),
  frame: AREA,
  rotated: z.boolean().optional(),
  spriteSourceSize: AREA.optional(),
  sourceSize: SIZE.optional(),
  duration: z.number().positive().default(USUAL_MS),
});
const TAG = z.object({
  name: z.string(),
  from: z.int().min(0),
  to: z.int().min(0),
  direction: z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']).default('forward'),
});
const SLICE = z.object({ keys: z.array(z.object({ bounds: POINT, pivot: POINT.optional() })) });

/** A tool that sorts an object's keys puts frame 10 before frame 2, so names that differ only in their numbers decide. */
function as_list(frames: unknown): unknown {
  if (typeof frames !== 'object' || frames === null || Array.isArray(frames)) return frames;
  const list = Object.entries(frames).map(([filename, frame]) => ({ ...frame, filename }));
  const is_numbered = new Set(list.map(({ filename }) => prefix_of(filename))).size === 1;
  return is_numbered ? list.toSorted((a, b) => natural_order(a.filename, b.filename)) : list;
}

const EXPORT = z.object({
  frames: z.preprocess(as_list, z.array(FRAME).min(1)),
  meta: z
    .object({
      image: z.string().optional(),
      size: SIZE.optional(),
      frameTags: z.array(TAG).default([]),
      slices: z.array(SLICE).default([]),
    })
    .prefault({}),
});
export type AsepriteExport = z.infer<typeof EXPORT>;

export function parse_aseprite(bytes: Uint8Array): AsepriteExport {
  const text = decode_text(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`not valid JSON: ${describe_error(error)}`, { cause: error });
  }
  const { data, error } = EXPORT.safeParse(json);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new Error(`it is not the JSON of an Aseprite sheet (${path.join('.') || 'the file'}: ${message})`);
}

function cut_frame(sheet: Raster, given: z.infer<typeof FRAME>, index: number): Frame {
  const { x, y, w, h } = given.frame;
  if (given.rotated) throw new Error(`frame ${index + 1} is rotated; export the sheet without rotation`);
  if (x < 0 || y < 0 || x + w > sheet.width || y + h > sheet.height) {
    throw new Error(`frame ${index + 1} lies outside the picture, which is ${sheet.width}x${sheet.height}`);
  }
  const whole = given.sourceSize ?? given.frame;
  const place = given.spriteSourceSize ?? { x: 0, y: 0, w, h };
  // "Inner Padding" lies round each frame, and is not counted in its trimmed size.
  const padding = Math.max(0, Math.floor((w - place.w) / 2));
  const piece = crop(sheet, { x, y, width: w, height: h });
  const raster = paste(blank(whole.w, whole.h), piece, place.x - padding, place.y - padding);
  return { raster, duration: given.duration / USUAL_MS };
}

function frames_of_tag(frames: Frame[], { name, from, to, direction }: z.infer<typeof TAG>): Frame[] {
  if (from > to || to >= frames.length) {
    throw new Error(`the tag "${name}" has frames ${from + 1} to ${to + 1}, but the sheet has ${frames.length}`);
  }
  const outward = direction.endsWith('reverse') ? frames.slice(from, to + 1).toReversed() : frames.slice(from, to + 1);
  return direction.startsWith('pingpong') ? [...outward, ...outward.slice(1, -1).toReversed()] : outward;
}

export function read_aseprite({ frames: given, meta }: AsepriteExport, sheet: Raster): Drawings {
  if (meta.size && (meta.size.w !== sheet.width || meta.size.h !== sheet.height)) {
    const sizes = `${meta.size.w}x${meta.size.h}, but the picture is ${sheet.width}x${sheet.height}`;
    throw new Error(`the JSON is for a picture of ${sizes}; export both again`);
  }
  const areas = given.map(({ frame, sourceSize = frame }) => Math.max(frame.w * frame.h, sourceSize.w * sourceSize.h));
  check_amount(
    given.length,
    areas.reduce((sum, area) => sum + area, 0),
  );
  const frames = given.map((frame, index) => cut_frame(sheet, frame, index));

  const clips = new Map<string, Frame[]>();
  for (const tag of meta.frameTags) if (!clips.has(tag.name)) clips.set(tag.name, frames_of_tag(frames, tag));
  const names = given.map(({ filename }) => filename);
  const key = meta.slices.flatMap((slice) => slice.keys).find(({ pivot }) => pivot);
  return {
    frames,
    clips: clips.size > 0 ? clips : clips_by_name(names, frames),
    pivot: key && [key.bounds.x + key.pivot!.x, key.bounds.y + key.pivot!.y],
    notes: [],
  };
}
