import { PointerFrames } from '../../core/pointer_frames';
import { ScreenMetrics } from '../../shell/screen/screen_metrics';
import { TestDevices } from './devices';

/** Turns the pointer's part of input frames into the mouse or touch events that a player would make. */
export class TestPointer {
  is_finger: boolean = false;
  private devices: TestDevices;
  private picture: Vector2;
  private is_down: boolean = false;
  private point: Vector2 = Vector2.ZERO;

  constructor(devices: TestDevices, picture: Vector2) {
    this.devices = devices;
    this.picture = picture;
  }

  hold(frame: int): void {
    const is_down = PointerFrames.is_down(frame);
    if (is_down) this.point = this.on_screen(frame);
    if (is_down !== this.is_down) this.press(is_down);
    else if (is_down && this.is_finger) this.devices.slide_finger(0, this.point);
    else if (is_down) this.devices.move_mouse(this.point);
    this.is_down = is_down;
  }

  private press(is_down: boolean): void {
    if (this.is_finger) this.devices.finger(0, this.point, is_down);
    else this.devices.mouse_button(this.point, is_down);
  }

  /** The middle of the frame's two pixels each way, so that rounding cannot move it into the next two. */
  private on_screen(frame: int): Vector2 {
    const placement = ScreenMetrics.placement((Engine.get_main_loop() as SceneTree).root, this.picture);
    return gd.ops.mul(placement, Vector2(PointerFrames.x_of(frame) + 1, PointerFrames.y_of(frame) + 1));
  }
}
