import { decode_text } from '../../text_file.ts';
import { pack_atlas, unpack_frame } from '../atlas.ts';
import {
  type CellLayout,
  type DrawnFrame,
  type Frame,
  draw_frame,
  render_frame,
  render_whole_frames,
  scaled,
} from '../cell.ts';
import { resource_path, texture_import } from '../godot_import.ts';
import {
  type Baked,
  type Job,
  type PreviewOptions,
  type PreviewStrip,
  matches_pattern,
  name_from_path,
} from '../job.ts';
import { reads_the_same } from '../likeness.ts';
import { type Raster, painted_bounds, to_raster } from '../raster.ts';
import { type SheetEncoding, encode_sheet, is_encoded_as, shows_master } from '../sheet_encoding.ts';
import { format_sprite_frames, read_measured_parts } from '../sprite_frames.ts';

export interface Clip {
  frames: Frame[];
  /** Default: 10. */
  fps?: number;
  /** Default: false. */
  loop?: boolean;
}

export interface SheetSpec extends CellLayout, SheetEncoding {
  /** Without an extension: the job writes PATH.png and PATH.tres. */
  path: string;
  /** Another path for the picture, with its extension. */
  image_path?: string;
  clips: Record<string, Clip>;
  /** Adds a CLIP_left twin of every clip, and widens the cell until the pivot is at its middle. */
  both_facings?: boolean;
  /** Default: the top of the first frame of `idle`, or of the first clip. */
  height?: number;
  /** Baked pixels for each pixel of the drawing. Default: 2. */
  scale?: number;
}

interface DrawnClip {
  name: string;
  fps: number;
  loop: boolean;
  frames: DrawnFrame[];
}

const SHEET_SCALE = 2;
const DEFAULT_FPS = 10;
/** How large the game shows a sheet. */
export const GAME_ZOOM = 1.6;
/** Glows and smears do not count toward a figure's height. */
const SOLID_ALPHA = 200;
const ANCHOR_TOLERANCE = 0.011;

/** Animation clips, baked to a trimmed atlas and the SpriteFrames that plays it. */
export function sheet(given: SheetSpec): Job {
  const spec = given.both_facings ? centred(given) : given;
  const scale = spec.scale ?? SHEET_SCALE;
  return {
    name: name_from_path(spec.path),
    outputs: [
      { path: image_path(spec), import_settings: texture_import({ mipmaps: true }) },
      { path: `${spec.path}.tres` },
    ],
    prepare() {
      const clips = draw_clips(spec, scale);
      return { inputs: [JSON.stringify([spec, clips])], bake: () => bake_sheet(spec, clips, scale) };
    },
    preview: (options) => preview_sheet(spec, options),
  };
}

const image_path = (spec: SheetSpec): string => spec.image_path ?? `${spec.path}.png`;

function centred(spec: SheetSpec): SheetSpec {
  const reach = Math.max(spec.pivot[0], spec.cell[0] - spec.pivot[0]);
  return { ...spec, cell: [2 * reach, spec.cell[1]], pivot: [reach, spec.pivot[1]] };
}

function draw_clips(spec: SheetSpec, scale: number, is_wanted: (clip: string) => boolean = () => true): DrawnClip[] {
  if (Object.keys(spec.clips).length === 0) throw new Error('it has no clips');
  return (spec.both_facings ? [false, true] : [false]).flatMap((faces_left) =>
    Object.entries(spec.clips).flatMap(([base_name, { frames, fps = DEFAULT_FPS, loop = false }]) => {
      const name = faces_left ? `${base_name}_left` : base_name;
      if (!is_wanted(name)) return [];
      const drawn = frames.map((frame, index) => draw_frame(`${name} frame ${index}`, frame, spec, scale, faces_left));
      return checked({ name, fps, loop, frames: drawn });
    }),
  );
}

function checked(clip: DrawnClip): DrawnClip {
  if (!/^\w+$/.test(clip.name)) throw new Error(`the clip name "${clip.name}" may hold only letters, digits and _`);
  if (clip.frames.length === 0) throw new Error(`${clip.name} has no frames`);
  if (!(clip.fps > 0)) throw new Error(`${clip.name} has an fps of ${clip.fps}`);
  for (const anchor of new Set(clip.frames.flatMap((frame) => Object.keys(frame.anchors)))) {
    const lacking = clip.frames.find((frame) => !frame.anchors[anchor]?.every(Number.isFinite));
    if (lacking) throw new Error(`${lacking.label} has no point for the anchor "${anchor}"`);
  }
  return clip;
}

async function bake_sheet(spec: SheetSpec, clips: DrawnClip[], scale: number): Promise<Baked> {
  const frames = clips.flatMap((clip) => clip.frames);
  const rasters = await render_whole_frames(frames, scale);
  const { atlas, placements } = pack_atlas(rasters);
  const standing = (clips.find((clip) => clip.name === 'idle') ?? clips[0]).frames[0];
  const top = painted_bounds(rasters[frames.indexOf(standing)], SOLID_ALPHA)?.y;
  const resource = format_sprite_frames({
    texture_path: resource_path(image_path(spec)),
    cell: scaled(spec.cell, scale),
    pivot: scaled(spec.pivot, scale),
    height: spec.height ?? (top === undefined ? 0 : spec.pivot[1] - top / scale),
    clips: clips.map((clip) => ({
      ...clip,
      frames: clip.frames.map((frame) => ({ anchors: frame.anchors, placement: placements[frames.indexOf(frame)] })),
    })),
  });
  const contents = [await encode_sheet(atlas, spec), Buffer.from(resource)];
  return { contents, matches: (existing) => shows_the_same(existing, contents, rasters, spec) };
}

/** One faint pixel can move a trim and so the whole packing: compare the frames, not the atlases. */
async function shows_the_same(
  existing: Buffer[],
  baked: Buffer[],
  masters: Raster[],
  spec: SheetSpec,
): Promise<boolean> {
  const [old, fresh] = [existing, baked].map(([, resource]) => read_measured_parts(decode_text(resource)));
  const height_tolerance = spec.height === undefined ? 1 / (spec.scale ?? SHEET_SCALE) : 0;
  const is_described_alike =
    reads_the_same(old.rest, fresh.rest, ANCHOR_TOLERANCE) &&
    Math.abs(old.height - fresh.height) <= height_tolerance &&
    old.frames.length === masters.length;
  if (!is_described_alike || !is_encoded_as(existing[0], spec)) return false;
  const [old_atlas, fresh_atlas] = await Promise.all([to_raster(existing[0]), to_raster(baked[0])]);
  return masters.every((master, index) => {
    const [was, now] = [old.frames[index], fresh.frames[index]];
    return shows_master(
      unpack_frame(old_atlas, was.placement, was.cell),
      unpack_frame(fresh_atlas, now.placement, now.cell),
      master,
      spec,
    );
  });
}

function preview_sheet(spec: SheetSpec, { zoom = GAME_ZOOM, clips }: PreviewOptions): Promise<PreviewStrip[]> {
  // A left twin is shown only when a pattern asks for one.
  const is_wanted = (name: string): boolean =>
    (clips ?? ['*']).some((pattern) => matches_pattern(name, pattern) && (name in spec.clips || /left/i.test(pattern)));
  return Promise.all(
    draw_clips(spec, zoom, is_wanted).map(async (clip) => {
      const rendered = await Promise.all(clip.frames.map((frame) => render_frame(frame, zoom)));
      return {
        label: clip.name,
        frames: rendered.map((frame) => frame.raster),
        pivot: scaled(spec.pivot, zoom),
        warning: rendered.flatMap((frame) => frame.overflow ?? []).join('\n'),
      };
    }),
  );
}
