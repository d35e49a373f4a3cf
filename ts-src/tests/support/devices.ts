/** A keyboard, pads and a mouse. Their events take the same way through the engine as a player's. */
export class TestDevices extends RefCounted {
  /** For each control that is held, the event that lets it go. */
  private releases: InputEvent[] = [];

  /** The key is a position on a US keyboard. */
  key(code: Key, is_down: boolean): void {
    this.send(this.key_event(code, is_down), this.key_event(code, false));
  }

  pad_button(button: JoyButton, is_down: boolean, device: int = 0): void {
    this.send(this.button_event(button, is_down, device), this.button_event(button, false, device));
  }

  pad_axis(axis: JoyAxis, tilt: float, device: int = 0): void {
    this.send(this.axis_event(axis, tilt, device), this.axis_event(axis, 0.0, device));
  }

  /** Moves the pointer to a point of the 1280x720 screen, and clicks there. */
  click(point: Vector2): void {
    const motion: InputEventMouseMotion = new InputEventMouseMotion();
    motion.position = point;
    this.deliver(motion);
    this.deliver(this.click_event(point, true));
    this.deliver(this.click_event(point, false));
  }

  release_all(): void {
    for (const release of this.releases) this.deliver(release);
    this.releases.clear();
  }

  private send(event: InputEvent, release: InputEvent): void {
    this.releases.append(release);
    this.deliver(event);
  }

  private deliver(event: InputEvent): void {
    Input.parse_input_event(event);
    Input.flush_buffered_events();
  }

  private key_event(code: Key, is_down: boolean): InputEventKey {
    const event: InputEventKey = new InputEventKey();
    event.keycode = code;
    event.physical_keycode = code;
    event.pressed = is_down;
    return event;
  }

  private button_event(button: JoyButton, is_down: boolean, device: int): InputEventJoypadButton {
    const event: InputEventJoypadButton = new InputEventJoypadButton();
    event.device = device;
    event.button_index = button;
    event.pressed = is_down;
    return event;
  }

  private axis_event(axis: JoyAxis, tilt: float, device: int): InputEventJoypadMotion {
    const event: InputEventJoypadMotion = new InputEventJoypadMotion();
    event.device = device;
    event.axis = axis;
    event.axis_value = tilt;
    return event;
  }

  private click_event(point: Vector2, is_down: boolean): InputEventMouseButton {
    const event: InputEventMouseButton = new InputEventMouseButton();
    event.position = point;
    event.button_index = MouseButton.MOUSE_BUTTON_LEFT;
    event.pressed = is_down;
    return event;
  }
}
