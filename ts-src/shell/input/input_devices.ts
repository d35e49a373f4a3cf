import { ButtonNames } from '../../core/button_names';
import { Buttons } from '../../core/buttons';
import { PointerLatch } from '../../core/pointer_latch';
import { Device } from './device';
import { InputGlyphs } from './input_glyphs';
import { Rumble } from './rumble';
import { RunInput } from './run_input';
import { Seat } from './seat';
import { Seating } from './seating';
import { SplitKeyboard } from './split_keyboard';
import { TouchStick } from './touch_stick';

/**
 * The keyboard, the pads and the touch controls, as one input frame a tick for each seat. It follows events and never
 * polls, so a tap between two ticks counts, and a button that went down in a menu does not.
 */
export class InputDevices extends RunInput {
  /** A stick releases at the dead zone but presses only this far beyond it, so jitter cannot double-tap. */
  private static readonly STICK_HYSTERESIS: float = 0.15;
  private static readonly DIRECTIONS: int = Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN;

  focus_lost = gd.signal();
  /** The pad that a seat was being played with is gone. */
  pad_unplugged = gd.signal<[seat: int]>();

  /** While muted or under the pause menu, only held directions are followed, so that the player walks on afterwards. */
  is_muted: boolean = false;
  is_under_menu: boolean = false;
  seating: Seating = new Seating();
  touch_stick: TouchStick = new TouchStick();
  /** Fed by a `PointerReader`. It plays the same seat as the touch controls. */
  pointer: PointerLatch = new PointerLatch();
  private has_focus: boolean = true;

  _ready(): void {
    // Releases must be heard during a pause too.
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    Input.joy_connection_changed.connect(this.on_pad_connection);
    this.seating.changed.connect(this.share_labels);
    Device.twins.paired.connect(this.seating.merge_twins);
    Device.twins.parted.connect(this.release_pad);
    RunInput.current = this;
  }

  _exit_tree(): void {
    if (RunInput.current === this) RunInput.current = null;
    InputGlyphs.split_labels.clear();
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_IN) this.has_focus = true;
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT) this.has_focus = false;
    if (what !== Node.NOTIFICATION_APPLICATION_FOCUS_OUT && what !== Node.NOTIFICATION_APPLICATION_PAUSED) return;
    for (const seat of this.seating.seats) seat.release_all();
    this.pointer.cancel();
    this.focus_lost.emit();
  }

  _input(event: InputEvent): void {
    InputGlyphs.note(event);
    if (event instanceof InputEventKey && this.seating.is_keyboard_split()) {
      const half = SplitKeyboard.half_of(event.physical_keycode);
      if (half !== Device.NONE) this.read_split_key(event, half, SplitKeyboard.action_of(half, event.physical_keycode));
      return;
    }
    const actions = Buttons.NAMES.filter((action: string): boolean => event.is_action(action));
    for (const action of actions) this.read_action(event, action);
    // A join button that is also bound to an action counts as that action.
    if (actions.length === 0 && event.is_action_pressed('join'))
      this.seating.join(Device.of_event(event), this.is_live());
  }

  next_frame(seat_index: int = 0): int {
    const seat = this.seating.seats[seat_index];
    const is_touch_seat = seat === this.touch_seat();
    const stick_frame = is_touch_seat ? this.touch_stick.next_frame() : 0;
    if (stick_frame !== 0) this.note_touch();
    const is_heard = !this.is_muted && !this.is_under_menu;
    if (!is_heard) this.pointer.cancel();
    const pointer_frame = is_touch_seat && this.is_pointing ? this.pointer.next_frame() : 0;
    if (is_heard) return seat.latch.next_frame() | stick_frame | pointer_frame;
    seat.latch.forget_presses();
    seat.latch.next_frame();
    return pointer_frame;
  }

  /** Whether a tap would reach a person's seat just now. */
  can_point(): boolean {
    return this.is_live() && this.touch_seat() !== null;
  }

  /** The button that a finger is now on, or 0 when it is on none. */
  hold_with_finger(finger: int, button: int): void {
    const seat = this.touch_seat();
    if (seat === null) return;
    const source = `${Device.TOUCH}/${finger}`;
    seat.release(source);
    if (button === 0) return;
    this.note_touch();
    seat.hold(source, button);
    seat.latch.press(button);
  }

  /** Whether the touch controls are wanted. Another player's pad must not put them away. */
  is_touch_in_use(): boolean {
    const has_own_seat = this.seating.count_people() > 1 && this.seating.seat_of(Device.TOUCH) !== null;
    return has_own_seat || InputGlyphs.device === InputGlyphs.TOUCH;
  }

  /** Drops the presses that no tick has seen yet, and cancels a drag. */
  forget_presses(): void {
    this.pointer.cancel();
    this.touch_stick.forget_presses();
    for (const seat of this.seating.seats) seat.latch.forget_presses();
  }

  is_live(): boolean {
    return !this.is_muted && !this.is_under_menu && !this.get_tree().paused;
  }

  is_shared_play(): boolean {
    return this.is_live() && this.seating.count_people() > 1;
  }

  /** Shakes what a seat is played with. A network game runs on without focus, when the pad is another program's. */
  rumble(seat_index: int, strength: float, seconds: float): void {
    if (this.has_focus) Rumble.shake(this.seating.seats[seat_index].device, strength, seconds);
  }

  /** A prompt that is for no seat in particular must still name a key that works. */
  private share_labels(): void {
    InputGlyphs.split_labels.clear();
    if (!this.seating.is_keyboard_split()) return;
    const actions: string[] = [InputGlyphs.MOVE];
    actions.push(...Buttons.NAMES);
    for (const action of actions) InputGlyphs.split_labels.set(action, SplitKeyboard.label(Device.LEFT_KEYS, action));
  }

  private release_pad(id: int): void {
    for (const seat of this.seating.seats) seat.release_device(Device.pad(id));
  }

  /** Touch plays the first person's seat, unless another seat has it as its device. */
  private touch_seat(): Seat | null {
    let first: Seat | null = null;
    for (const seat of this.seating.seats) {
      if (!seat.is_taken || seat.bot !== null) continue;
      if (seat.device === Device.TOUCH) return seat;
      if (first === null) first = seat;
    }
    return first;
  }

  private note_touch(): void {
    if (this.seating.seat_of(Device.TOUCH) !== null) this.seating.note_press(Device.TOUCH);
  }

  private read_action(event: InputEvent, action: string): void {
    const device = Device.of_event(event);
    if (!event.is_action_pressed(action, true)) this.release(event, device, action);
    else if (event.get_action_strength(action) > InputDevices.STICK_HYSTERESIS) this.press_down(event, device, action);
  }

  private read_split_key(event: InputEvent, half: string, action: string): void {
    if (event.is_pressed()) this.press_down(event, half, action);
    else this.release(event, half, action);
  }

  private release(event: InputEvent, device: string, action: string): void {
    const seat = this.seating.seat_of(device);
    if (seat !== null) seat.release(InputDevices.source_of(event, device, action));
  }

  private press_down(event: InputEvent, device: string, action: string): void {
    const source = InputDevices.source_of(event, device, action);
    const holder = this.seating.seat_of(device);
    if (holder !== null && holder.is_holding(source)) return;
    this.seating.note_press(device);
    const seat = this.seating.seat_of(device);
    const button = ButtonNames.to_frame([action]);
    const is_fresh = !event.is_echo() && this.is_live();
    const is_direction = Buttons.holds(InputDevices.DIRECTIONS, button);
    if (seat === null || (!is_fresh && !is_direction)) return;
    // Ignores a second key for a held direction, and a held trigger's report under its pad's second id.
    const is_one_hold = is_direction || event instanceof InputEventJoypadMotion;
    if (is_fresh && !(is_one_hold && Buttons.holds(seat.latch.held, button))) seat.latch.press(button);
    seat.hold(source, button);
  }

  private static source_of(event: InputEvent, device: string, action: string): string {
    if (event instanceof InputEventKey) return `${device}/key ${event.physical_keycode} ${action}`;
    if (event instanceof InputEventJoypadButton) return `${device}/button ${event.button_index} ${action}`;
    // Each of a pad's ids reports the tilt at its own pace, so each is pressed and released separately.
    if (event instanceof InputEventJoypadMotion) return `${device}/axis ${event.device} ${event.axis} ${action}`;
    return `${device}/${action}`;
  }

  private on_pad_connection(id: int, is_plugged: boolean): void {
    if (is_plugged) {
      this.seating.plug_in(Device.pad(id));
      return;
    }
    const seat = this.seating.unplug(Device.pad(id));
    if (seat === null) return;
    InputGlyphs.device = InputGlyphs.KEYBOARD;
    this.pad_unplugged.emit(seat.index);
  }
}
