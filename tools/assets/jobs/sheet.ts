import { type CellLayout, type Frame, draw_frame, scaled } from '../cell.ts';
import { type TextureOptions, resource_path, texture_import } from '../godot_import.ts';
import { type Job, type PreviewOptions, type PreviewStrip, matches_pattern, name_from_path } from '../job.ts';
import { render_frame } from '../recipes/frames.ts';
import { type DrawnClip, sheet_recipe } from '../recipes/sheet.ts';
import { type SheetEncoding, encoding_of } from '../recipes/sheet_encoding.ts';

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
  /** How Godot imports the picture. Default: losslessly, with mipmaps. */
  texture?: TextureOptions;
}

const SHEET_SCALE = 2;
const DEFAULT_FPS = 10;
/** How large the game shows a sheet. */
export const GAME_ZOOM = 1.6;

/** Animation clips, baked to a trimmed atlas and the SpriteFrames that plays it. */
export function sheet(given: SheetSpec): Job {
  const spec = given.both_facings ? centred(given) : given;
  const scale = spec.scale ?? SHEET_SCALE;
  return {
    name: name_from_path(spec.path),
    outputs: [
      { path: image_path(spec), import_settings: texture_import(spec.texture ?? { mipmaps: true }) },
      { path: `${spec.path}.tres` },
    ],
    is_pure: true,
    sheet_spec: spec,
    prepare: () =>
      sheet_recipe({
        clips: draw_clips(spec, scale),
        scale,
        texture_path: resource_path(image_path(spec)),
        cell: scaled(spec.cell, scale),
        pivot: scaled(spec.pivot, scale),
        ground_y: spec.pivot[1],
        height: spec.height,
        encoding: encoding_of(spec),
      }),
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
