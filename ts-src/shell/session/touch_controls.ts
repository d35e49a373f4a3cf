import { ButtonNames } from '../../core/button_names';
import { InputDevices } from '../input/input_devices';
import { InputGlyphs } from '../input/input_glyphs';
import { TouchButton } from '../input/touch/touch_button';
import { TouchLayout } from '../input/touch/touch_layout';
import { PlaySession } from './play_session';

/**
 * The on-screen stick and buttons for any game, whose scene calls `show_state` on each tick. It reads the touches itself,
 * since Godot's buttons hear only the first finger.
 */
export class TouchControls extends CanvasLayer {
  private static readonly NO_FINGER: int = -1;

  pause_pressed = gd.signal();

  @exports session: PlaySession | null = null;
  @onready layout: TouchLayout = this.get_node('%Layout') as TouchLayout;
  /** Off under a menu or a cinematic, whose touches are not for the game. */
  private is_listening: boolean = false;
  private stick_finger: int = TouchControls.NO_FINGER;
  /** Each finger on the buttons' side, with the action under it, or an empty name between buttons. */
  private fingers: Dictionary<int, string> = {};

  _ready(): void {
    this.visible = false;
    this.devices().focus_lost.connect(this.lift_all);
  }

  _notification(what: int): void {
    if (what === Node.NOTIFICATION_PAUSED) this.show_state(false);
  }

  _input(event: InputEvent): void {
    InputGlyphs.note(event);
    if (!this.is_listening) return;
    if (event instanceof InputEventScreenTouch) {
      // Also before a press, in case the system lost this finger's last release.
      this.lift(event.index);
      if (event.is_pressed()) this.touch_down(event.index, event.position);
    } else if (event instanceof InputEventScreenDrag) {
      this.slide(event.index, event.position);
    } else if (event instanceof InputEventMouseButton && this.is_click_on_pause(event)) {
      this.get_viewport().set_input_as_handled();
      this.pause_pressed.emit();
    }
  }

  /** `is_playing` is false while the game's own menus and cinematics are up. */
  show_state(is_playing: boolean): void {
    this.is_listening = is_playing;
    const was_visible = this.visible;
    const is_touch = this.devices().is_touch_in_use();
    // A game that is played with the mouse alone needs Pause too.
    this.visible = is_playing && (is_touch || (this.layout.is_pointing && InputGlyphs.device !== InputGlyphs.PAD));
    if (!is_playing || (was_visible && !this.visible)) this.lift_all();
    if (!this.visible) return;
    // During a bot's run or a replay, only Pause is shown.
    this.layout.thumbs.visible = is_touch && !(this.session as PlaySession).is_hands_free();
    if (!was_visible) this.layout.arrange();
    this.layout.show_stick(this.devices().touch_stick);
    const pressed_actions = this.fingers.values();
    for (const button of this.layout.buttons)
      button.show_state(pressed_actions.includes(button.action), this.layout.opacity);
  }

  button_for(action: string): TouchButton {
    return this.layout.buttons.filter((button: TouchButton): boolean => button.action === action)[0];
  }

  private touch_down(finger: int, point: Vector2): void {
    if (!this.visible) this.layout.arrange();
    // The first touch only brings the controls up: nobody aimed it at a button.
    const action: string = this.visible ? this.layout.action_at(point) : '';
    if (this.layout.is_pointing) {
      if (action === '') return;
      this.get_viewport().set_input_as_handled();
    }
    if (action === 'pause') this.pause_pressed.emit();
    else if (action !== '' || !this.layout.is_stick_side(point)) this.press(finger, action);
    else this.grab_stick(finger, point);
  }

  private is_click_on_pause(event: InputEventMouseButton): boolean {
    if (!this.layout.is_pointing || event.device === InputEvent.DEVICE_ID_EMULATION) return false;
    const is_click = event.pressed && event.button_index === MouseButton.MOUSE_BUTTON_LEFT;
    return is_click && this.layout.action_at(event.position) === 'pause';
  }

  private slide(finger: int, point: Vector2): void {
    if (finger === this.stick_finger) {
      this.devices().touch_stick.drag(this.layout.to_stick(point));
    } else if (this.fingers.has(finger)) {
      // A thumb may roll from one button to the next. One that slips off keeps its button.
      const action = this.layout.action_at(point);
      if (action !== '' && action !== 'pause' && action !== this.fingers.get(finger)) this.press(finger, action);
    } else if (this.layout.is_stick_side(point)) {
      // This touch began during a menu or a cinematic.
      this.grab_stick(finger, point);
    }
  }

  private grab_stick(finger: int, point: Vector2): void {
    if (this.stick_finger !== TouchControls.NO_FINGER) return;
    this.stick_finger = finger;
    this.devices().touch_stick.grab(this.layout.to_stick(point));
  }

  private press(finger: int, action: string): void {
    this.fingers.set(finger, action);
    this.devices().hold_with_finger(finger, ButtonNames.to_frame([action]));
  }

  private lift(finger: int): void {
    if (this.fingers.erase(finger)) this.devices().hold_with_finger(finger, 0);
    if (finger !== this.stick_finger) return;
    this.stick_finger = TouchControls.NO_FINGER;
    this.devices().touch_stick.release();
  }

  private lift_all(): void {
    for (const finger of this.fingers.keys()) this.lift(finger);
    this.lift(this.stick_finger);
  }

  private devices(): InputDevices {
    return (this.session as PlaySession).devices;
  }
}
