import { clampi } from './math';

/**
 * The part of an input frame above its buttons: where a finger or the mouse is down, in the picture's pixels. Points are
 * rounded down to even pixels, so that a frame fits in the 31 bits that `&` and `|` keep.
 */
export class PointerFrames {
  /** The picture's longer side. It is the width of a landscape game and the height of a portrait one. */
  static readonly SIDE_PX: int = 1280;
  /** The lowest bit above the buttons. */
  static readonly FIRST_BIT: int = 4096;
  private static readonly STEP_PX: int = 2;
  private static readonly STEPS: int = 640;
  /** For one tick, when a pause, a menu or lost focus ends a press. It is neither a tap nor a drop. */
  static readonly CANCEL: int = PointerFrames.FIRST_BIT * (1 + PointerFrames.STEPS * PointerFrames.STEPS);

  /** The frame of a pointer that is down at that point. Buttons may be added with `|`. */
  static at(x: int, y: int): int {
    return PointerFrames.FIRST_BIT * (1 + PointerFrames.to_steps(x) + PointerFrames.STEPS * PointerFrames.to_steps(y));
  }

  static is_down(frame: int): boolean {
    return frame >= PointerFrames.FIRST_BIT && frame < PointerFrames.CANCEL;
  }

  static is_cancel(frame: int): boolean {
    return frame >= PointerFrames.CANCEL;
  }

  /** Only for a frame in which the pointer is down, as is `y_of`. */
  static x_of(frame: int): int {
    return PointerFrames.STEP_PX * (PointerFrames.cell_of(frame) % PointerFrames.STEPS);
  }

  static y_of(frame: int): int {
    return PointerFrames.STEP_PX * Math.floor(PointerFrames.cell_of(frame) / PointerFrames.STEPS);
  }

  private static to_steps(pixels: int): int {
    return Math.floor(clampi(pixels, 0, PointerFrames.SIDE_PX - 1) / PointerFrames.STEP_PX);
  }

  private static cell_of(frame: int): int {
    return Math.floor(frame / PointerFrames.FIRST_BIT) - 1;
  }
}
