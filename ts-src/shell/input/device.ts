import { InputGlyphs } from './input_glyphs';
import { PadTwins } from './pad_twins';

/** Names the things that a seat can be played with: the constants here, and `pad N`. */
export class Device {
  static readonly NONE: string = '';
  static readonly KEYBOARD: string = 'keyboard';
  static readonly LEFT_KEYS: string = 'left_keys';
  static readonly RIGHT_KEYS: string = 'right_keys';
  static readonly TOUCH: string = 'touch';
  private static readonly PAD_PREFIX: string = 'pad ';

  /** `PadFilter` keeps it up to date. */
  static twins: PadTwins = new PadTwins();

  /** A pad that the system lists under two ids has one name. */
  static pad(id: int): string {
    return `${Device.PAD_PREFIX}${Device.twins.first_id(id)}`;
  }

  static is_pad(device: string): boolean {
    return device.startsWith(Device.PAD_PREFIX);
  }

  static pad_id(device: string): int {
    return device.trim_prefix(Device.PAD_PREFIX).to_int();
  }

  static is_half(device: string): boolean {
    return device === Device.LEFT_KEYS || device === Device.RIGHT_KEYS;
  }

  /** Told apart by event type, because a keyboard's device id differs between Godot versions. */
  static of_event(event: InputEvent): string {
    return InputGlyphs.is_from_pad(event) ? Device.pad(event.device) : Device.KEYBOARD;
  }

  /** The device that was used last, as in the menus. */
  static used_last(): string {
    if (InputGlyphs.device === InputGlyphs.PAD) return Device.pad(InputGlyphs.pad_id);
    return InputGlyphs.device === InputGlyphs.TOUCH ? Device.TOUCH : Device.KEYBOARD;
  }

  static title(device: string): string {
    if (Device.is_pad(device)) return TranslationServer.translate('Controller');
    if (device === Device.LEFT_KEYS) return TranslationServer.translate('Left keys');
    if (device === Device.RIGHT_KEYS) return TranslationServer.translate('Right keys');
    if (device === Device.TOUCH) return TranslationServer.translate('Touch');
    if (device === Device.KEYBOARD) return TranslationServer.translate('Keyboard');
    return TranslationServer.translate('No controller');
  }
}
