import { Saves } from '../saves/saves';
import { Quality } from '../screen/quality';

/** While quality is Auto, turns it down once the frame rate has stayed low. The next launch tries High again. */
export class FrameRateWatch extends Node {
  /** Below the 50 Hz of the slowest screens. */
  private static readonly LEAST_FRAME_RATE: float = 48.0;
  private static readonly SAMPLE_SECONDS: float = 4.0;
  /** A longer frame counts as this long, so that a load or two is not taken for a slow device. */
  private static readonly LONGEST_FRAME_SECONDS: float = 0.1;

  private seconds: float = 0.0;
  private frames: int = 0;
  /** A system may slow down a window that is in the background. */
  private has_focus: boolean = true;

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_IN) this.has_focus = true;
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT) this.has_focus = false;
  }

  _process(delta: float): void {
    if (!this.has_focus) return;
    this.frames += 1;
    this.seconds += Math.min(delta / Engine.time_scale, FrameRateWatch.LONGEST_FRAME_SECONDS);
    if (this.seconds < FrameRateWatch.SAMPLE_SECONDS) return;
    if (this.frames / this.seconds < FrameRateWatch.LEAST_FRAME_RATE) this.turn_down(this.get_tree().root);
    this.frames = 0;
    this.seconds = 0.0;
  }

  private turn_down(window: Window): void {
    if (Saves.settings.value('quality') !== Quality.AUTO || !Quality.is_high(window)) return;
    Quality.set_high(window, false);
    if (Saves.folder !== null) Saves.folder.notices.push(this.tr('Quality lowered, to keep the game smooth.'));
  }
}
