import { ButtonNames } from '../../../core/button_names';
import { Buttons } from '../../../core/buttons';
import { TouchControls } from '../../../shell/session/touch_controls';
import { TestDevices } from '../../support/devices';

/** Turns input frames into touches: finger 0 works the stick, and each button has a finger of its own. */
export class TestThumbs {
  static readonly STICK_SPOT: Vector2 = Vector2(330.0, 520.0);
  private static readonly TILT: float = 45.0;

  private devices: TestDevices;
  private controls: TouchControls;
  private held: int = 0;

  constructor(devices: TestDevices, controls: TouchControls) {
    this.devices = devices;
    this.controls = controls;
  }

  plant(): void {
    this.devices.finger(0, TestThumbs.STICK_SPOT, true);
  }

  /** Moves the stick's thumb to this far from where it was planted. */
  lean(across: float, down: float = 0.0): void {
    this.devices.slide_finger(0, gd.ops.add(TestThumbs.STICK_SPOT, Vector2(across, down)));
  }

  press(action: string, is_down: boolean): void {
    const finger = Buttons.NAMES.length - Buttons.NAMES.indexOf(action);
    this.devices.finger(finger, this.controls.button_for(action).global_position, is_down);
  }

  tap(action: string): void {
    this.press(action, true);
    this.press(action, false);
  }

  hold(frame: int): void {
    if (frame === this.held) return;
    this.lean(
      TestThumbs.TILT * Buttons.axis(frame, Buttons.LEFT, Buttons.RIGHT),
      TestThumbs.TILT * Buttons.axis(frame, Buttons.UP, Buttons.DOWN),
    );
    for (const action of ButtonNames.of_frame(frame ^ this.held)) {
      const button = ButtonNames.to_frame([action]);
      if (button > Buttons.DOWN) this.press(action, Buttons.holds(frame, button));
    }
    this.held = frame;
  }
}
