import { ButtonLatch } from '../../core/button_latch';
import { ButtonNames } from '../../core/button_names';
import { Buttons } from '../../core/buttons';
import { TouchStick } from '../touch/touch_stick';
import { InputGlyphs } from './input_glyphs';

/**
 * The keyboard, the pads and the touch controls, as one input frame a tick. It follows events and never polls, so a tap
 * between two ticks counts, and a button that went down in a menu does not.
 */
export class InputDevices extends Node {
  /** A stick lets go at the dead zone but takes hold only this far beyond it, so a shaky thumb cannot double-tap. */
  private static readonly STICK_GRIP: float = 0.15;
  private static readonly DIRECTIONS: int = Buttons.LEFT | Buttons.RIGHT | Buttons.UP | Buttons.DOWN;
  private static readonly NO_PAD: int = -1;

  focus_lost = gd.signal();
  /** A pad that was being played with is gone. */
  pad_unplugged = gd.signal();

  /** While muted or paused, only held directions are followed, so that Hoppy walks on when play resumes. */
  is_muted: boolean = false;
  touch_stick: TouchStick = new TouchStick();
  private latch: ButtonLatch = new ButtonLatch();
  /** The keys, pad buttons and stick directions that are down, each with the button that it holds. */
  private sources: Dictionary<string, int> = {};
  /** The pad that gave the latest press, unless a key did. */
  private active_pad: int = InputDevices.NO_PAD;

  _ready(): void {
    // Releases must be heard during a pause too.
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    Input.joy_connection_changed.connect(this.on_pad_connection);
  }

  _notification(what: int): void {
    if (what !== Node.NOTIFICATION_APPLICATION_FOCUS_OUT && what !== Node.NOTIFICATION_APPLICATION_PAUSED) return;
    this.release_all();
    this.focus_lost.emit();
  }

  _input(event: InputEvent): void {
    InputGlyphs.note(event);
    for (const action of Buttons.NAMES) {
      if (event.is_action(action)) this.follow(event, action);
    }
  }

  next_frame(): int {
    const stick_frame = this.touch_stick.next_frame();
    if (!this.is_muted) return this.latch.next_frame() | stick_frame;
    this.latch.forget_presses();
    this.latch.next_frame();
    return 0;
  }

  /** The button that a finger is now on, or 0 when it is on none. */
  hold_with_finger(finger: int, button: int): void {
    this.sources.erase(`finger ${finger}`);
    if (button !== 0) {
      this.sources.set(`finger ${finger}`, button);
      this.latch.press(button);
      this.active_pad = InputDevices.NO_PAD;
    }
    this.update_held();
  }

  /** Drops the presses that no tick has seen yet. */
  forget_presses(): void {
    this.touch_stick.forget_presses();
    this.latch.forget_presses();
  }

  /** Shakes the pad that is being played with. Strength runs from 0 to 1. */
  rumble(strength: float, seconds: float): void {
    if (this.active_pad === InputDevices.NO_PAD) return;
    const force = clampf(strength, 0.0, 1.0);
    Input.start_joy_vibration(this.active_pad, force, force * force, seconds);
  }

  private follow(event: InputEvent, action: string): void {
    const source = `${InputDevices.source_of(event)} ${action}`;
    const button = ButtonNames.to_frame([action]);
    if (!event.is_action_pressed(action, true)) {
      this.sources.erase(source);
    } else if (!this.sources.has(source) && event.get_action_strength(action) > InputDevices.STICK_GRIP) {
      this.take_hold(event, source, button);
    }
    this.update_held();
  }

  private take_hold(event: InputEvent, source: string, button: int): void {
    const is_fresh = !event.is_echo() && !this.is_muted && !this.get_tree().paused;
    const is_direction = Buttons.holds(InputDevices.DIRECTIONS, button);
    if (!is_fresh && !is_direction) return;
    this.active_pad = InputGlyphs.is_from_pad(event) ? event.device : InputDevices.NO_PAD;
    this.sources.set(source, button);
    // A second key for a direction that is held is no new press; for any other button it is.
    if (is_fresh && !(is_direction && Buttons.holds(this.latch.held, button))) this.latch.press(button);
  }

  /** Told apart by event type, because a keyboard's device id differs between Godot versions. */
  private static source_of(event: InputEvent): string {
    if (event instanceof InputEventKey) return `key ${event.physical_keycode}`;
    if (event instanceof InputEventJoypadButton) return `pad ${event.device} button ${event.button_index}`;
    if (event instanceof InputEventJoypadMotion) return `pad ${event.device} axis ${event.axis}`;
    return 'other';
  }

  private on_pad_connection(pad: int, is_plugged: boolean): void {
    if (is_plugged) return;
    for (const source of this.sources.keys()) {
      if (String(source).begins_with(`pad ${pad} `)) this.sources.erase(source);
    }
    this.update_held();
    if (pad !== this.active_pad) return;
    this.active_pad = InputDevices.NO_PAD;
    this.latch.forget_presses();
    InputGlyphs.device = InputGlyphs.KEYBOARD;
    this.pad_unplugged.emit();
  }

  private release_all(): void {
    this.sources.clear();
    this.latch.forget_presses();
    this.update_held();
  }

  private update_held(): void {
    let held: int = 0;
    for (const button of this.sources.values()) held = held | button;
    this.latch.held = held;
  }
}
