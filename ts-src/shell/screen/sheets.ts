import { Simulation } from '../../core/simulation';

/** Reads a baked sheet. A count of ticks picks its frames, so that a pause stops every clip. */
export class Sheets {
  /** From the pivot to a cell's top left corner. */
  static corner_of(sheet: SpriteFrames): Vector2 {
    return gd.ops.mul(sheet.get_meta('pivot') as Vector2, -1.0);
  }

  /** The frame that a clip shows after so many ticks, going round. */
  static frame_after(sheet: SpriteFrames, clip: string, ticks: int): int {
    const played = (ticks * sheet.get_animation_speed(clip)) / Simulation.TICKS_PER_SECOND;
    return posmod(Math.floor(played), sheet.get_frame_count(clip));
  }

  /** How long a clip takes to play once. */
  static ticks_of(sheet: SpriteFrames, clip: string): float {
    return (sheet.get_frame_count(clip) * Simulation.TICKS_PER_SECOND) / sheet.get_animation_speed(clip);
  }
}
