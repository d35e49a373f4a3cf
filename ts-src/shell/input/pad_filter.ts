import { Device } from './device';
import { InputGlyphs } from './input_glyphs';
import { PadTwins } from './pad_twins';
import { RunInput } from './run_input';

/** Stops pad events that are not meant for the game: all while it has no focus, and the second report of one press. */
export class PadFilter extends Node {
  /** Systems send a pad's events to every program, whichever is in front. */
  private has_focus: boolean = true;

  _enter_tree(): void {
    Input.joy_connection_changed.connect(this.on_pad_connection);
  }

  _exit_tree(): void {
    Input.joy_connection_changed.disconnect(this.on_pad_connection);
    Device.twins = new PadTwins();
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_IN) this.has_focus = true;
    if (what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT) this.has_focus = false;
  }

  _process(_delta: float): void {
    Device.twins.close_old_presses();
  }

  _input(event: InputEvent): void {
    if (!InputGlyphs.is_from_pad(event)) return;
    if (!this.has_focus || PadFilter.is_echo(event)) this.get_viewport().set_input_as_handled();
  }

  /** Two players who press one button together make two moves in a fight, but one step in a menu. */
  private static is_echo(event: InputEvent): boolean {
    if (!(event instanceof InputEventJoypadButton) || !event.pressed) return false;
    const earlier = Device.twins.note_press(event.device, event.button_index);
    if (earlier === PadTwins.NO_PAD) return false;
    const devices = RunInput.current;
    const is_own_move = devices !== null && devices.is_shared_play() && !event.is_action('pause');
    return !is_own_move || Device.pad(earlier) === Device.pad(event.device);
  }

  private on_pad_connection(id: int, _is_plugged: boolean): void {
    Device.twins.forget(id);
  }
}
