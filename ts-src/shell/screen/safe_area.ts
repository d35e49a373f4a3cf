import { ScreenMetrics } from './screen_metrics';

/** A full-screen control that draws back from a phone's cut-outs. What is anchored to it stays in sight. */
export class SafeArea extends Control {
  /** Turning a phone over moves its cut-out, and nothing announces that. */
  static readonly POLL_FRAMES: int = 15;

  _ready(): void {
    this.get_tree().root.size_changed.connect(this.fit);
    this.fit();
  }

  _process(_delta: float): void {
    if (Engine.get_process_frames() % SafeArea.POLL_FRAMES === 0) this.fit();
  }

  private fit(): void {
    const window = this.get_tree().root;
    const area = ScreenMetrics.safe_area(window);
    const whole = window.get_visible_rect();
    this.offset_left = area.position.x;
    this.offset_top = area.position.y;
    this.offset_right = area.end.x - whole.end.x;
    this.offset_bottom = area.end.y - whole.end.y;
  }
}
