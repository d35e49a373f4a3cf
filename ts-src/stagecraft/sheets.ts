import { Clip } from './clip';

/** Reads a sheet: a `SpriteFrames`, baked or made by hand. Its `pivot`, `height`, `anchors` and `scale` metadata are optional. */
export class Sheets {
  /** A sheet's pixels for each pixel of its drawing, which is the unit of `height` and `anchors`. */
  static readonly BAKED_SCALE: float = 2.0;
  static readonly LEFT_SUFFIX: string = '_left';
  private static readonly TABLE_META: string = '_clips';

  /** The sheet's clips by name. The table is built once and stored on the sheet, so it is freed with the sheet. */
  static clips_of(sheet: SpriteFrames): Dictionary<string, Clip> {
    if (!sheet.has_meta(Sheets.TABLE_META)) {
      // The editor would save the table with the sheet, and may change the sheet at any time.
      if (Engine.is_editor_hint()) return Sheets.read_clips(sheet);
      sheet.set_meta(Sheets.TABLE_META, Sheets.read_clips(sheet));
    }
    return sheet.get_meta(Sheets.TABLE_META) as Dictionary<string, Clip>;
  }

  /** The sheet's pixels for each pixel of its drawing. */
  static scale_of(sheet: SpriteFrames): float {
    return sheet.get_meta('scale', Sheets.BAKED_SCALE) as float;
  }

  /** From the pivot to a frame's top left corner. The default pivot is the middle of the bottom edge. */
  static corner_of(sheet: SpriteFrames): Vector2 {
    if (sheet.has_meta('pivot')) return gd.ops.mul(sheet.get_meta('pivot') as Vector2, -1.0);
    for (const name of sheet.get_animation_names()) {
      if (sheet.get_frame_count(name) === 0) continue;
      return gd.ops.mul(sheet.get_frame_texture(name, 0)!.get_size(), Vector2(-0.5, -1.0));
    }
    return Vector2.ZERO;
  }

  /** From the pivot up to the top of the idle pose, in the sheet's pixels. The default is the top of the frame. */
  static height_of(sheet: SpriteFrames): float {
    if (!sheet.has_meta('height')) return -Sheets.corner_of(sheet).y;
    return (sheet.get_meta('height') as float) * Sheets.scale_of(sheet);
  }

  /** A named point of one frame, from the pivot, in the sheet's pixels. The default is half way up the idle pose. */
  static anchor_of(sheet: SpriteFrames, anchor: string, clip: string, frame: int): Vector2 {
    const anchors: Dictionary = sheet.get_meta('anchors', {}) as Dictionary;
    const points: unknown[] = (anchors.get(anchor, {}) as Dictionary).get(clip, []) as unknown[];
    if (points.length === 0) return Vector2(0.0, -0.5 * Sheets.height_of(sheet));
    return gd.ops.mul(points[frame] as Vector2, Sheets.scale_of(sheet));
  }

  /** The frame that a clip shows after so many ticks, repeating whether or not the clip loops. */
  static frame_after(sheet: SpriteFrames, name: string, ticks: int): int {
    return Sheets.clips_of(sheet)[name].repeated_frame_after(ticks);
  }

  /** A clip's first frame, without the empty part of its cell. */
  static icon_of(sheet: SpriteFrames, clip: string): Texture2D {
    const cell = sheet.get_frame_texture(clip, 0)!;
    if (!(cell instanceof AtlasTexture)) return cell;
    const trimmed = new AtlasTexture();
    trimmed.atlas = cell.atlas;
    trimmed.region = cell.region;
    return trimmed;
  }

  private static read_clips(sheet: SpriteFrames): Dictionary<string, Clip> {
    const corner = Sheets.corner_of(sheet);
    const clips: Dictionary<string, Clip> = {};
    for (const name of sheet.get_animation_names()) clips.set(name, new Clip(sheet, name, corner));
    for (const name of clips.keys()) {
      if (clips.has(name + Sheets.LEFT_SUFFIX)) clips[name].left_twin = clips[name + Sheets.LEFT_SUFFIX];
    }
    return clips;
  }
}
