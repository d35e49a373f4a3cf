import { AttackRepeater } from '../../core/attack_repeater';
import { Bot } from '../../core/bot';
import { ButtonLatch } from '../../core/button_latch';
import { Device } from './device';
import { InputGlyphs } from './input_glyphs';
import { KeyLabels } from './key_labels';
import { SplitKeyboard } from './split_keyboard';

/** One player's place in a run: who sits there, what they play with, and what they are holding down. */
export class Seat extends KeyLabels {
  /** From 0, as the rules count. */
  index: int;
  is_taken: boolean = false;
  /** Null when a person plays. */
  bot: Bot | null = null;
  /** A `Device`. A lone player has them all, and this is the one used last. */
  device: string = Device.NONE;
  /** False until the assigned device is used. Until then, any free device may take its place. */
  has_used_device: boolean = false;
  /** The seat's pad was unplugged. It gets the next free pad, even if it has used the keyboard since. */
  awaits_pad: boolean = false;
  latch: ButtonLatch = new ButtonLatch();
  repeater: AttackRepeater = new AttackRepeater();
  /** `Buttons.JOIN` and `LEAVE`, to be sent one a tick. */
  announcements: int[] = [];
  /** The keys, pad buttons, stick directions and fingers that are down, by `DEVICE/CONTROL`, each with its button. */
  private sources: Dictionary<string, int> = {};

  constructor(index: int) {
    super();
    this.index = index;
  }

  is_person(): boolean {
    return this.is_taken && this.bot === null;
  }

  label(action: string): string {
    if (this.device === Device.NONE) return '';
    if (Device.is_half(this.device)) return SplitKeyboard.label(this.device, action);
    if (Device.is_pad(this.device)) {
      return InputGlyphs.label_on(InputGlyphs.PAD, action, Input.get_joy_name(Device.pad_id(this.device)));
    }
    return InputGlyphs.label_on(this.device === Device.TOUCH ? InputGlyphs.TOUCH : InputGlyphs.KEYBOARD, action, '');
  }

  /** Gives the seat a device, and releases the buttons that other devices were holding. */
  assign(device: string): void {
    this.device = device;
    for (const source of this.sources.keys()) {
      if (!String(source).startsWith(`${device}/`)) this.release(source);
    }
  }

  is_holding(source: string): boolean {
    return this.sources.has(source);
  }

  hold(source: string, button: int): void {
    this.sources.set(source, button);
    this.update_held();
  }

  release(source: string): void {
    this.sources.erase(source);
    this.update_held();
  }

  release_device(device: string): void {
    for (const source of this.sources.keys()) {
      if (String(source).startsWith(`${device}/`)) this.release(source);
    }
  }

  release_all(): void {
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
