import { Clip } from './clip';
import { Sheets } from './sheets';

/**
 * Shows one frame of a sheet, standing on its pivot, at the scale that it has in its scene. It never plays by itself.
 * It looks a clip up only when the clip changes, and writes a property only when the value changes.
 */
export class SheetSprite extends AnimatedSprite2D {
  private static readonly NOT_PLAYING: int = -1_000_000;

  /** Optional. On each change of clip, the sprite uses the first of these sheets that has the clip. */
  @exports sheets: SpriteFrames[] = [];

  /** The name of the clip on show, without the suffix of a left-facing twin. */
  clip: string = '';
  facing: int = 1;
  /** The clip or its left-facing twin, whichever is on show. */
  shown: Clip | null = null;
  /** Multiplies the scene's scale. Change it with `set_stretch`. */
  stretch: Vector2 = Vector2.ONE;
  /** Optional: a sprite that is given the same sheet, frame and stretch, as a reflection is. Set it before `use`. */
  follower: SheetSprite | null = null;
  @onready private base_scale: Vector2 = this.scale;
  private clips: Dictionary<string, Clip> = {};
  private sheet_height: float = 0.0;
  /** Makes up for a sheet whose `scale` is not the usual one. */
  private sheet_zoom: float = 1.0;
  private mirror: float = 1.0;
  private shown_frame: int = -1;
  private frames_per_tick: float = 0.0;
  /** How many frames `show_after` last counted, or `NOT_PLAYING`. */
  private frames_played: int = SheetSprite.NOT_PLAYING;

  _ready(): void {
    // A flip must not be interpolated. The sprite's parents still move smoothly between ticks.
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    if (this.sprite_frames !== null) this.read_sheet(this.sprite_frames);
  }

  use(sheet: SpriteFrames): void {
    if (this.sprite_frames === sheet) return;
    this.sprite_frames = sheet;
    this.read_sheet(sheet);
    if (this.follower !== null) this.follower.use(sheet);
  }

  /** Lets the sheet be unloaded. */
  drop_sheet(): void {
    this.sprite_frames = null;
    this.clips = {};
    this.shown = null;
    if (this.follower !== null) this.follower.drop_sheet();
  }

  has_clip(clip: string): boolean {
    return this.clips.has(clip);
  }

  set_stretch(stretch: Vector2): void {
    if (stretch === this.stretch) return;
    this.stretch = stretch;
    this.update_scale();
    if (this.follower !== null) this.follower.set_stretch(stretch);
  }

  show_frame(clip: string, frame: int, facing: int = 1): void {
    if (clip !== this.clip || facing !== this.facing) this.change_clip(clip, facing);
    if (frame !== this.shown_frame) this.change_frame(Math.min(frame, this.shown!.frame_count - 1));
  }

  /** As the clip looks after playing for `ticks` at its own speed. */
  show_after(clip: string, ticks: int, facing: int = 1): void {
    if (clip !== this.clip || facing !== this.facing) this.change_clip(clip, facing);
    const played = Math.floor(ticks * this.frames_per_tick);
    if (played === this.frames_played) return;
    const frame = this.shown!.frame_after(ticks);
    if (frame !== this.shown_frame) this.change_frame(frame);
    this.frames_played = played;
  }

  /** Spreads the clip over something that is `share` done. */
  show_share(clip: string, share: float, facing: int = 1): void {
    if (clip !== this.clip || facing !== this.facing) this.change_clip(clip, facing);
    this.show_frame(clip, this.shown!.frame_at(share), facing);
  }

  /** Repeats the clip's frames, for a caller that counts frames and not ticks. */
  show_cycled(clip: string, count: int, facing: int = 1): void {
    if (clip !== this.clip || facing !== this.facing) this.change_clip(clip, facing);
    this.show_frame(clip, posmod(count, this.shown!.frame_count), facing);
  }

  /** From the pivot up to the top of the idle pose, in the parent's pixels. */
  height(): float {
    return this.sheet_height * this.scale.y;
  }

  /** A named point of the frame on show, from the pivot, in the parent's pixels. */
  anchor(name: string): Vector2 {
    const point = Sheets.anchor_of(this.sprite_frames!, name, this.clip, this.frame);
    return Vector2(point.x * this.facing * Math.abs(this.scale.x), point.y * this.scale.y);
  }

  private read_sheet(sheet: SpriteFrames): void {
    this.clips = Sheets.clips_of(sheet);
    this.sheet_height = Sheets.height_of(sheet);
    this.sheet_zoom = Sheets.BAKED_SCALE / Sheets.scale_of(sheet);
    this.centered = false;
    this.offset = Sheets.corner_of(sheet);
    this.clip = '';
    this.update_scale();
  }

  private change_clip(name: string, facing: int): void {
    for (const sheet of this.sheets) {
      if (!sheet.has_animation(name)) continue;
      this.use(sheet);
      break;
    }
    const clip: Clip = this.clips[name];
    const shown: Clip = facing < 0 && clip.left_twin !== null ? clip.left_twin : clip;
    this.clip = name;
    this.facing = facing;
    this.shown = shown;
    this.shown_frame = -1;
    this.frames_played = SheetSprite.NOT_PLAYING;
    // A clip whose frames differ in length can change frame on any tick.
    this.frames_per_tick = shown.frame_ends.length > 0 ? 1.0 : shown.frames_per_tick;
    this.animation = shown.name;
    this.mirror = shown === clip ? float(facing) : 1.0;
    this.update_scale();
  }

  private change_frame(frame: int): void {
    this.shown_frame = frame;
    this.frames_played = SheetSprite.NOT_PLAYING;
    this.set_frame(frame);
    if (this.follower !== null) this.follower.show_frame(this.clip, frame, this.facing);
  }

  private update_scale(): void {
    const size = gd.ops.mul(this.base_scale, this.sheet_zoom);
    const scale = Vector2(size.x * this.stretch.x * this.mirror, size.y * this.stretch.y);
    if (scale !== this.scale) this.scale = scale;
  }
}
