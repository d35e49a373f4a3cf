import { FullscreenKeeper } from '../../../shell/screen/fullscreen_keeper';

/** A window with a mode, which a headless one lacks. A case plays the desktop by setting it. */
export class StandInWindow extends FullscreenKeeper {
  mode: int = DisplayServer.WINDOW_MODE_WINDOWED;

  protected window_mode(): int {
    return this.mode;
  }

  protected set_window_mode(mode: int): void {
    this.mode = mode;
  }
}
