import { Simulation } from '../core/simulation';

/** One animation of a sheet, read once. A count of ticks picks its frame, so a pause stops every clip. */
export class Clip {
  /** Godot keeps durations in 32 bits, which must not put a frame's end a tick late. */
  private static readonly ROUNDING: float = 0.001;

  name: string;
  frames: Texture2D[] = [];
  frame_count: int;
  frames_per_tick: float;
  /** The sum of the frames' durations, each of which is 1 unless the sheet says otherwise. */
  length: float = 0.0;
  /** The running sum of those durations. It is empty when they are all 1. */
  frame_ends: float[] = [];
  is_loop: boolean;
  /** From the pivot to a frame's top left corner, in the sheet's pixels. */
  corner: Vector2;
  /** The drawing for facing left, where the sheet has one. Any other clip is mirrored. */
  left_twin: Clip | null = null;

  constructor(sheet: SpriteFrames, name: string, corner: Vector2) {
    this.name = name;
    this.corner = corner;
    this.frame_count = sheet.get_frame_count(name);
    this.frames_per_tick = sheet.get_animation_speed(name) / Simulation.TICKS_PER_SECOND;
    this.is_loop = sheet.get_animation_loop(name);
    let is_even = true;
    for (const frame of range(this.frame_count)) {
      const duration = sheet.get_frame_duration(name, frame);
      this.frames.push(sheet.get_frame_texture(name, frame)!);
      this.length += duration;
      this.frame_ends.push(this.length);
      if (duration !== 1.0) is_even = false;
    }
    if (is_even) this.frame_ends.length = 0;
  }

  /** At the clip's own speed. A clip that does not loop holds its last frame. */
  frame_after(ticks: int): int {
    if (this.frame_ends.length > 0) return this.uneven_frame(ticks * this.frames_per_tick, this.is_loop);
    const played = Math.floor(ticks * this.frames_per_tick);
    return this.is_loop ? posmod(played, this.frame_count) : Math.min(played, this.frame_count - 1);
  }

  /** As `frame_after`, but it repeats whether or not the clip loops. */
  repeated_frame_after(ticks: int): int {
    if (this.frame_ends.length > 0) return this.uneven_frame(ticks * this.frames_per_tick, true);
    return posmod(Math.floor(ticks * this.frames_per_tick), this.frame_count);
  }

  /** With the clip spread over something that is `share` done. */
  frame_at(share: float): int {
    if (this.frame_ends.length > 0) return this.uneven_frame(share * this.length, false);
    return clampi(Math.floor(share * this.frame_count), 0, this.frame_count - 1);
  }

  duration_ticks(): int {
    return Math.ceil(this.length / this.frames_per_tick);
  }

  private uneven_frame(time: float, repeats: boolean): int {
    const place = repeats ? fposmod(time + Clip.ROUNDING, this.length) : time + Clip.ROUNDING;
    let frame: int = 0;
    while (frame < this.frame_count - 1 && place >= this.frame_ends[frame]) frame += 1;
    return frame;
  }
}
