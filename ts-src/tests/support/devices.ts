/** A simulated keyboard, pads, mouse and touch screen. Their events go through `Input`, as a player's do. */
export class TestDevices {
  /** The release event of each held control. */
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
    this.deliver(this.motion_event(point));
    this.deliver(this.click_event(point, true));
    this.deliver(this.click_event(point, false));
  }

  /** Presses or releases the left button. The point is in the pixels that scenes are laid out in. */
  mouse_button(point: Vector2, is_down: boolean): void {
    this.send(this.click_event(this.in_window(point), is_down), this.click_event(this.in_window(point), false));
  }

  move_mouse(point: Vector2): void {
    this.deliver(this.motion_event(this.in_window(point)));
  }

  /** Turns the mouse's wheel by one notch, over a point of the 1280x720 screen. */
  wheel(point: Vector2, way: MouseButton): void {
    for (const is_down of [true, false]) {
      const event = this.click_event(point, is_down);
      event.button_index = way;
      this.deliver(event);
    }
  }

  /** Puts a finger down, or lifts it. The point is in the pixels that scenes are laid out in. */
  finger(index: int, point: Vector2, is_down: boolean): void {
    this.send(this.finger_event(index, point, is_down), this.finger_event(index, point, false));
  }

  slide_finger(index: int, point: Vector2, moved_by: Vector2 = Vector2.ZERO): void {
    const event: InputEventScreenDrag = new InputEventScreenDrag();
    event.index = index;
    event.position = this.in_window(point);
    event.relative = this.in_window(moved_by);
    this.deliver(event);
  }

  release_all(): void {
    for (const release of this.releases) this.deliver(release);
    this.releases.length = 0;
  }

  private send(event: InputEvent, release: InputEvent): void {
    this.releases.push(release);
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

  private finger_event(index: int, point: Vector2, is_down: boolean): InputEventScreenTouch {
    const event: InputEventScreenTouch = new InputEventScreenTouch();
    event.index = index;
    event.position = this.in_window(point);
    event.pressed = is_down;
    return event;
  }

  private in_window(point: Vector2): Vector2 {
    const window = (Engine.get_main_loop() as SceneTree).root;
    return gd.ops.mul(point, window.get_final_transform().get_scale());
  }

  private motion_event(point: Vector2): InputEventMouseMotion {
    const event: InputEventMouseMotion = new InputEventMouseMotion();
    event.position = point;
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
