import { Buttons } from '../../core/buttons';
import { Device } from './device';
import { InputGlyphs } from './input_glyphs';

/** The keys of two people who share a keyboard, by position, in the order of `Buttons.NAMES`. */
export class SplitKeyboard {
  private static readonly LEFT: Key[] = [
    Key.KEY_A,
    Key.KEY_D,
    Key.KEY_W,
    Key.KEY_S,
    Key.KEY_SPACE,
    Key.KEY_F,
    Key.KEY_E,
    Key.KEY_G,
    Key.KEY_R,
  ];
  private static readonly RIGHT: Key[] = [
    Key.KEY_LEFT,
    Key.KEY_RIGHT,
    Key.KEY_UP,
    Key.KEY_DOWN,
    Key.KEY_L,
    Key.KEY_K,
    Key.KEY_I,
    Key.KEY_O,
    Key.KEY_P,
  ];

  /** `Device.NONE` for a key of neither half. */
  static half_of(key: Key): string {
    if (SplitKeyboard.LEFT.includes(key)) return Device.LEFT_KEYS;
    return SplitKeyboard.RIGHT.includes(key) ? Device.RIGHT_KEYS : Device.NONE;
  }

  static action_of(half: string, key: Key): string {
    return Buttons.NAMES[SplitKeyboard.keys(half).indexOf(key)];
  }

  /** Pause and the menus' actions belong to the whole keyboard. */
  static label(half: string, action: string): string {
    if (action === InputGlyphs.MOVE) return SplitKeyboard.move_label(half);
    if (!Buttons.NAMES.includes(action)) return InputGlyphs.label_on(InputGlyphs.KEYBOARD, action, '');
    const binding = new InputEventKey();
    binding.physical_keycode = SplitKeyboard.keys(half)[Buttons.NAMES.indexOf(action)];
    return InputGlyphs.name_of(binding);
  }

  private static move_label(half: string): string {
    if (half === Device.RIGHT_KEYS) return TranslationServer.translate('Arrows');
    const letters: string[] = [];
    for (const action of InputGlyphs.MOVE_ACTIONS) letters.push(SplitKeyboard.label(half, action));
    return letters.join('');
  }

  private static keys(half: string): Key[] {
    return half === Device.LEFT_KEYS ? SplitKeyboard.LEFT : SplitKeyboard.RIGHT;
  }
}
