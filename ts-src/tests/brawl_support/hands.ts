import { Buttons } from '../../core/buttons';
import { TestDevices } from '../support/devices';

/** Turns input frames into the key and pad events that a player would make. */
export class BrawlTestHands {
  /** One for each of `Buttons.NAMES`. */
  private static readonly KEYS: Key[] = [
    Key.KEY_A,
    Key.KEY_D,
    Key.KEY_W,
    Key.KEY_S,
    Key.KEY_SPACE,
    Key.KEY_J,
    Key.KEY_E,
    Key.KEY_SHIFT,
    Key.KEY_L,
  ];
  private static readonly PAD_BUTTONS: JoyButton[] = [
    JoyButton.JOY_BUTTON_DPAD_LEFT,
    JoyButton.JOY_BUTTON_DPAD_RIGHT,
    JoyButton.JOY_BUTTON_DPAD_UP,
    JoyButton.JOY_BUTTON_DPAD_DOWN,
    JoyButton.JOY_BUTTON_A,
    JoyButton.JOY_BUTTON_X,
    JoyButton.JOY_BUTTON_Y,
    JoyButton.JOY_BUTTON_RIGHT_SHOULDER,
    JoyButton.JOY_BUTTON_B,
  ];

  /** The id of the pad that it holds. */
  pad: int = 0;
  private devices: TestDevices;
  private device: 'keyboard' | 'd_pad' | 'stick' = 'keyboard';
  private held: int = 0;

  constructor(devices: TestDevices) {
    this.devices = devices;
  }

  /** Lets go of the old device first. */
  take_up(device: 'keyboard' | 'd_pad' | 'stick'): void {
    this.hold(0);
    this.device = device;
  }

  /** Releases come first, as they do when a stick swings over. */
  hold(frame: int): void {
    if (frame === this.held) return;
    this.send(this.held & ~frame, false);
    this.send(frame & ~this.held, true);
    this.held = frame;
  }

  /** Down and up again with no tick between. */
  flick(code: Key): void {
    this.devices.key(code, true);
    this.devices.key(code, false);
  }

  flick_pad(button: JoyButton): void {
    this.devices.pad_button(button, true, this.pad);
    this.devices.pad_button(button, false, this.pad);
  }

  click(control: Control): void {
    this.devices.click(control.get_global_rect().get_center());
  }

  touch(control: Control): void {
    for (const is_down of [true, false]) {
      const event = new InputEventScreenTouch();
      event.position = control.get_global_rect().get_center();
      event.pressed = is_down;
      Input.parse_input_event(event);
      Input.flush_buffered_events();
    }
  }

  private send(buttons: int, is_down: boolean): void {
    let button: int = 1;
    for (const index of range(Buttons.NAMES.length)) {
      if (Buttons.holds(buttons, button)) this.send_one(index, button, is_down);
      button *= 2;
    }
  }

  private send_one(index: int, button: int, is_down: boolean): void {
    if (this.device === 'keyboard') this.devices.key(BrawlTestHands.KEYS[index], is_down);
    else if (this.device === 'stick' && button <= Buttons.DOWN) this.tilt(button, is_down);
    else this.devices.pad_button(BrawlTestHands.PAD_BUTTONS[index], is_down, this.pad);
  }

  private tilt(direction: int, is_tilted: boolean): void {
    const axis: JoyAxis = direction <= Buttons.RIGHT ? JoyAxis.JOY_AXIS_LEFT_X : JoyAxis.JOY_AXIS_LEFT_Y;
    const way: float = direction === Buttons.LEFT || direction === Buttons.UP ? -1.0 : 1.0;
    this.devices.pad_axis(axis, is_tilted ? way : 0.0, this.pad);
  }
}
