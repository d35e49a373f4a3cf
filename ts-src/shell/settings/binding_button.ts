import { Bindings } from '../../core/saves/bindings';
import { InputGlyphs } from '../input/input_glyphs';
import { InputBindings } from '../saves/input_bindings';

/** One slot on a page of bindings. */
export class BindingButton extends Button {
  private static readonly D_PAD_WAYS: string[] = ['up', 'down', 'left', 'right'];

  /** One of `Buttons.NAMES`. */
  @exports action: string = 'jump';
  /** 1 for an action's second key. */
  @exports column: int = 0;

  static name_of(code: int, is_pad: boolean): string {
    if (code === Bindings.UNBOUND) return '-';
    const label = InputGlyphs.name_of(InputBindings.event_for(code, is_pad));
    const way = code - JoyButton.JOY_BUTTON_DPAD_UP;
    const is_d_pad = is_pad && way >= 0 && way < BindingButton.D_PAD_WAYS.length;
    return is_d_pad ? `${label} ${BindingButton.D_PAD_WAYS[way]}` : label;
  }

  slot_in(bindings: Bindings): int {
    return bindings.first_slot_of(this.action) + this.column;
  }

  show_binding(bindings: Bindings): void {
    this.text = BindingButton.name_of(bindings.codes[this.slot_in(bindings)], bindings.is_pad);
  }
}
