import { Simulation } from '../core/simulation';

/** One animation of a sheet, read once. A count of ticks picks its frame, so a pause stops every clip. */
export class Clip {
  name: string;
  frames: Texture2D[] = [];
  frame_count: int;
  frames_per_tick: float;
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
    for (const frame of range(this.frame_count)) this.frames.push(sheet.get_frame_texture(name, frame)!);
  }

  /** At the clip's own speed. A clip that does not loop holds its last frame. */
  frame_after(ticks: int): int {
    const played = Math.floor(ticks * this.frames_per_tick);
    return this.is_loop ? posmod(played, this.frame_count) : Math.min(played, this.frame_count - 1);
  }

  /** With the clip spread over something that is `share` done. */
  frame_at(share: float): int {
    return clampi(Math.floor(share * this.frame_count), 0, this.frame_count - 1);
  }

  duration_ticks(): int {
    return Math.ceil(this.frame_count / this.frames_per_tick);
  }
}
