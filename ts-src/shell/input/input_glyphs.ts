import { type ControlRow } from './control_row';

/** Which device was used last, and what an action's key or button is called on it. */
export class InputGlyphs {
  static readonly KEYBOARD: string = 'keyboard';
  static readonly PAD: string = 'pad';
  static readonly TOUCH: string = 'touch';
  /** Not an action of its own: the four directions together. */
  static readonly MOVE: string = 'move';
  /** Nor is this: taps and drags, by mouse or finger. */
  static readonly POINT: string = 'point';
  static readonly MOVE_ACTIONS: string[] = ['up', 'left', 'down', 'right'];
  /** Each maker's names for Godot's pad buttons 0 to 10. */
  private static readonly XBOX: string = 'A,B,X,Y,View,Guide,Start,LS,RS,LB,RB';
  // NO_TRANSLATE
  private static readonly PLAYSTATION: string = 'Cross,Circle,Square,Triangle,Share,PS,Options,L3,R3,L1,R1';
  private static readonly NINTENDO: string = 'B,A,Y,X,Minus,Home,Plus,LS,RS,L,R';
  private static readonly DELIBERATE_TILT: float = 0.5;
  /** Android reports these as keys, though no keyboard is there. */
  static readonly PHONE_KEYS: Key[] = [Key.KEY_BACK, Key.KEY_VOLUMEUP, Key.KEY_VOLUMEDOWN];
  private static readonly TOUCH_LABELS: Record<string, string> = {
    move: 'Stick',
    point: 'Tap',
    attack: 'Hit',
    jump: 'Jump',
    pickup: 'Use',
    dodge: 'Dodge',
    special: 'Super',
    pause: 'Pause',
    ui_accept: 'Tap',
    ui_cancel: 'Back',
    next_tab: 'Tap',
  };

  /** `KEYBOARD`, `PAD` or `TOUCH`. */
  static device: string = OS.has_feature('mobile') ? InputGlyphs.TOUCH : InputGlyphs.KEYBOARD;
  /** What the system calls the pad that was used last. */
  static pad_name: string = '';
  static pad_id: int = 0;
  /** While two share the keyboard, the keys of its left half, by action. They are what `label` names. */
  static split_labels: Dictionary<string, string> = {};
  /** Physical key to the key printed on it, as key presses have shown. Not every system can be asked beforehand. */
  static seen_labels: Dictionary<int, int> = {};
  /** By action, what the game on the screen writes on its touch buttons. */
  static touch_captions: Record<string, string> = {};

  /** Names a game's touch controls. In a game that points, a control with no touch button has no name. */
  static caption_touch(rows: ControlRow[]): void {
    const is_pointing = InputGlyphs.has_pointer(rows);
    for (const row of rows) {
      if (row.icon !== '') InputGlyphs.touch_captions[row.action] = row.touch_caption ?? row.caption;
      else if (is_pointing && row.action !== InputGlyphs.POINT) InputGlyphs.touch_captions[row.action] = '';
    }
  }

  static has_pointer(rows: ControlRow[]): boolean {
    for (const row of rows) if (row.action === InputGlyphs.POINT) return true;
    return false;
  }

  static note(event: InputEvent): void {
    if (event instanceof InputEventScreenTouch) {
      if (event.pressed) InputGlyphs.device = InputGlyphs.TOUCH;
    } else if (event instanceof InputEventKey && event.pressed && !InputGlyphs.PHONE_KEYS.includes(event.keycode)) {
      InputGlyphs.device = InputGlyphs.KEYBOARD;
      if (event.key_label !== Key.KEY_NONE) InputGlyphs.seen_labels.set(event.physical_keycode, event.key_label);
    } else if (event instanceof InputEventMouseButton && event.device !== InputEvent.DEVICE_ID_EMULATION) {
      InputGlyphs.device = InputGlyphs.KEYBOARD;
    } else if (InputGlyphs.is_deliberate_pad_input(event)) {
      InputGlyphs.device = InputGlyphs.PAD;
      InputGlyphs.pad_id = event.device;
      InputGlyphs.pad_name = Input.get_joy_name(event.device);
    }
  }

  static is_from_pad(event: InputEvent): boolean {
    return event instanceof InputEventJoypadButton || event instanceof InputEventJoypadMotion;
  }

  /** The action's first binding on the device used last: `J`, `Square`, `WASD`. */
  static label(action: string): string {
    const is_split = InputGlyphs.device === InputGlyphs.KEYBOARD && InputGlyphs.split_labels.has(action);
    if (is_split) return InputGlyphs.split_labels.get(action);
    return InputGlyphs.label_on(InputGlyphs.device, action, InputGlyphs.pad_name);
  }

  /** The first binding on any device. A pad's buttons are called what the maker of `pad_name` calls them. */
  static label_on(device: string, action: string, pad_name: string): string {
    if (device === InputGlyphs.PAD && action !== InputGlyphs.MOVE && action !== InputGlyphs.POINT) {
      for (const event of InputMap.action_get_events(action)) {
        if (event instanceof InputEventJoypadButton) return InputGlyphs.pad_button_name(event.button_index, pad_name);
        if (InputGlyphs.is_from_pad(event)) return InputGlyphs.name_of(event);
      }
    }
    const labels = InputGlyphs.labels_on(device, action);
    return labels.length === 0 ? '' : labels[0];
  }

  /** All of the action's bindings on a device. */
  static labels_on(device: string, action: string): string[] {
    if (device === InputGlyphs.TOUCH) return [InputGlyphs.touch_label(action)];
    if (action === InputGlyphs.MOVE) return InputGlyphs.move_labels(device);
    if (action === InputGlyphs.POINT) return device === InputGlyphs.PAD ? [] : [TranslationServer.translate('Mouse')];
    const labels: string[] = [];
    for (const event of InputMap.action_get_events(action)) {
      if (InputGlyphs.is_from_pad(event) === (device === InputGlyphs.PAD)) labels.push(InputGlyphs.name_of(event));
    }
    return labels;
  }

  /** As written on the touch button; empty for an action that has none. */
  static touch_label(action: string): string {
    if (action in InputGlyphs.touch_captions) return TranslationServer.translate(InputGlyphs.touch_captions[action]);
    const control: string = InputGlyphs.MOVE_ACTIONS.includes(action) ? InputGlyphs.MOVE : action;
    if (!(control in InputGlyphs.TOUCH_LABELS)) return '';
    return TranslationServer.translate(InputGlyphs.TOUCH_LABELS[control]);
  }

  static is_deliberate_pad_input(event: InputEvent): boolean {
    if (event instanceof InputEventJoypadMotion) return Math.abs(event.axis_value) > InputGlyphs.DELIBERATE_TILT;
    return event instanceof InputEventJoypadButton;
  }

  private static move_labels(device: string): string[] {
    if (device === InputGlyphs.PAD) return InputGlyphs.labels_on(device, 'up');
    const labels: string[] = [];
    for (const column of range(2)) {
      const keys: string[] = [];
      for (const action of InputGlyphs.MOVE_ACTIONS) {
        const bound = InputGlyphs.labels_on(device, action);
        if (column < bound.length) keys.push(bound[column]);
      }
      if (keys.length < InputGlyphs.MOVE_ACTIONS.length) break;
      const letters = keys.join('');
      // NO_TRANSLATE
      const is_arrows = letters === 'UpLeftDownRight';
      if (is_arrows) labels.push(TranslationServer.translate('Arrows'));
      else labels.push(len(letters) === keys.length ? letters : keys.join(' '));
    }
    return labels;
  }

  static name_of(event: InputEvent): string {
    if (event instanceof InputEventKey) return InputGlyphs.key_name(event);
    if (event instanceof InputEventJoypadButton)
      return InputGlyphs.pad_button_name(event.button_index, InputGlyphs.pad_name);
    if (event instanceof InputEventJoypadMotion && event.axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT) {
      // NO_TRANSLATE
      return event.axis === JoyAxis.JOY_AXIS_TRIGGER_LEFT ? 'LT' : 'RT';
    }
    return TranslationServer.translate('Stick');
  }

  private static key_name(binding: InputEventKey): string {
    let key: int = binding.keycode;
    const physical: int = binding.physical_keycode;
    if (physical !== Key.KEY_NONE) {
      const can_ask = OS.has_feature('pc') && DisplayServer.get_name() !== 'headless';
      key = can_ask
        ? DisplayServer.keyboard_get_label_from_physical(physical)
        : InputGlyphs.seen_labels.get(physical, physical);
    }
    // NO_TRANSLATE
    return key === Key.KEY_ESCAPE ? 'Esc' : OS.get_keycode_string(key);
  }

  private static pad_button_name(button: int, pad_name: string): string {
    if (button > JoyButton.JOY_BUTTON_DPAD_RIGHT) return `Button ${button}`;
    if (button > JoyButton.JOY_BUTTON_RIGHT_SHOULDER) return TranslationServer.translate('D-pad');
    const pad = pad_name.to_lower();
    for (const mark of ['ps3', 'ps4', 'ps5', 'playstation', 'dualshock', 'dualsense']) {
      if (pad.contains(mark)) return InputGlyphs.PLAYSTATION.get_slice(',', button);
    }
    const is_nintendo = pad.contains('nintendo') || pad.contains('switch');
    return is_nintendo ? InputGlyphs.NINTENDO.get_slice(',', button) : InputGlyphs.XBOX.get_slice(',', button);
  }
}
