import { Clip } from './clip';
import { Sheets } from './sheets';

/** Draws any number of frames from `_draw`, with no node for each. Frames of one sheet share a draw call. */
export class SheetCanvas extends Node2D {
  @exports sheet: SpriteFrames | null = null;
  /** The sheet's pixels for each pixel of the canvas. */
  @exports sheet_scale: float = Sheets.BAKED_SCALE;

  @onready clips: Dictionary<string, Clip> = Sheets.clips_of(this.sheet!);

  /** Puts the frame's pivot on `at`. `turn` is in radians. */
  stamp(clip: string, frame: int, at: Vector2, size: float = 1.0, tint: Color = Color.WHITE, turn: float = 0.0): void {
    this.draw_frame(this.clips[clip], frame, at, Vector2(size, size), tint, turn);
  }

  /** As `stamp`, for a clip of any sheet, with a size for each axis. */
  draw_frame(clip: Clip, frame: int, at: Vector2, size: Vector2, tint: Color = Color.WHITE, turn: float = 0.0): void {
    this.draw_set_transform(at, turn, gd.ops.div(size, this.sheet_scale));
    this.draw_texture(clip.frames[frame], clip.corner, tint);
  }
}
