import { Simulation } from '../../../core/simulation';
import { BrawlLens } from './lens';

/** Shows one frame of a baked sheet, standing on its pivot. It never plays by itself: a tick count picks the frame. */
export class BrawlSheetSprite extends AnimatedSprite2D {
  private static readonly LEFT_SUFFIX: string = '_left';

  /** The clip on show, without the suffix of a left-facing twin. */
  clip: string = '';
  facing: int = 1;
  /** Multiplies the sheet's size on screen. Set it before showing a frame. */
  stretch: Vector2 = Vector2.ONE;
  /** From the pivot to the top of the idle pose, in rules pixels. */
  height_px: float = 0.0;
  private frame_count: int = 1;
  private frames_per_tick: float = 0.0;
  private is_loop: boolean = false;
  private mirror: float = 1.0;
  private shown_stretch: Vector2 = Vector2.ONE;

  _ready(): void {
    // A flip or a new frame must be a cut. Only the nodes above this one glide between ticks.
    this.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF;
    if (this.sprite_frames !== null) this.read_sheet();
  }

  use(sheet: SpriteFrames): void {
    if (this.sprite_frames === sheet) return;
    this.sprite_frames = sheet;
    this.read_sheet();
  }

  /** Lets its sheet be unloaded. */
  drop_sheet(): void {
    this.sprite_frames = null;
  }

  sheet(): SpriteFrames {
    return this.sprite_frames as SpriteFrames;
  }

  has_clip(clip: string): boolean {
    return this.sheet().has_animation(clip);
  }

  show_frame(clip: string, index: int, facing: int = 1): void {
    this.select(clip, facing);
    this.frame = Math.min(index, this.frame_count - 1);
  }

  /** As the clip looks after playing for so long at its own speed. One that does not loop holds its last frame. */
  show_after(clip: string, ticks: int, facing: int = 1): void {
    this.select(clip, facing);
    this.wind_to(ticks);
  }

  /** As `show_after`, with the clip that is on show. */
  wind_to(ticks: int): void {
    const index = Math.floor(ticks * this.frames_per_tick);
    this.frame = this.is_loop ? index % this.frame_count : Math.min(index, this.frame_count - 1);
  }

  /** Spreads the clip over something that is `share` done. */
  show_share(clip: string, share: float, facing: int = 1): void {
    this.select(clip, facing);
    this.frame = clampi(Math.floor(share * this.frame_count), 0, this.frame_count - 1);
  }

  copy(other: BrawlSheetSprite): void {
    this.use(other.sheet());
    this.show_frame(other.clip, other.frame, other.facing);
  }

  clip_ticks(): int {
    return Math.ceil(this.frame_count / this.frames_per_tick);
  }

  /** A landmark of the frame on show, in screen pixels from the pivot. The sprite's middle when it has none. */
  anchor(landmark: string): Vector2 {
    const anchors: Dictionary = this.sheet().get_meta('anchors') as Dictionary;
    const clips: Dictionary = anchors.get(landmark, {}) as Dictionary;
    const points: unknown[] = clips.get(this.clip, []) as unknown[];
    const point: Vector2 = points.length === 0 ? Vector2(0.0, -0.5 * this.height_px) : (points[this.frame] as Vector2);
    return Vector2(point.x * this.facing * this.stretch.x * BrawlLens.ZOOM, point.y * this.stretch.y * BrawlLens.ZOOM);
  }

  private read_sheet(): void {
    const pivot: Vector2 = this.sheet().get_meta('pivot') as Vector2;
    this.centered = false;
    this.offset = Vector2(-pivot.x, -pivot.y);
    this.height_px = this.sheet().get_meta('height') as float;
    this.clip = '';
  }

  private select(clip: string, facing: int): void {
    if (clip !== this.clip || facing !== this.facing) this.change_clip(clip, facing);
    else if (this.stretch === this.shown_stretch) return;
    this.shown_stretch = this.stretch;
    this.scale = Vector2(this.mirror * this.stretch.x * BrawlLens.SHEET_SCALE, this.stretch.y * BrawlLens.SHEET_SCALE);
  }

  private change_clip(clip: string, facing: int): void {
    const sheet = this.sheet();
    const has_twin = facing < 0 && sheet.has_animation(clip + BrawlSheetSprite.LEFT_SUFFIX);
    this.clip = clip;
    this.facing = facing;
    this.animation = has_twin ? clip + BrawlSheetSprite.LEFT_SUFFIX : clip;
    this.mirror = has_twin ? 1.0 : float(facing);
    this.frame_count = sheet.get_frame_count(clip);
    this.frames_per_tick = sheet.get_animation_speed(clip) / Simulation.TICKS_PER_SECOND;
    this.is_loop = sheet.get_animation_loop(clip);
  }
}
