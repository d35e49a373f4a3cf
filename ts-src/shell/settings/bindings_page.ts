import { Bindings } from '../../core/saves/bindings';
import { Settings } from '../../core/saves/settings';
import { MenuSounds } from '../audio/menu_sounds';
import { InputGlyphs } from '../input/input_glyphs';
import { ConfirmScreen } from '../menus/confirm_screen';
import { InputBindings } from '../saves/input_bindings';
import { Saves } from '../saves/saves';
import { BindingButton } from './binding_button';

/** Remaps one device: a pressed `BindingButton` takes the next key or button. */
export class BindingsPage extends VBoxContainer {
  private static readonly TRIGGER_PULL: float = 0.6;
  private static readonly ACTION_TITLES: Record<string, string> = { pickup: 'Pick up' };

  /** What just happened, or what to do next. */
  said = gd.signal<[message: string]>();

  @exports is_pad: boolean = false;
  /** The button that waits for a press. */
  listener: BindingButton | null = null;
  private buttons: BindingButton[] = [];

  _ready(): void {
    for (const node of this.find_children('*', 'Button', true, false)) {
      if (node instanceof BindingButton) this.add_button(node);
    }
    this.show_bindings();
  }

  _input(event: InputEvent): void {
    const listener = this.listener;
    if (listener === null) return;
    this.get_viewport().set_input_as_handled();
    if (!BindingsPage.is_press(event)) return;
    const code = InputBindings.code_of(event, this.is_pad);
    // An input that this page cannot bind cancels, so that every device can leave it.
    const is_phone_key = event instanceof InputEventKey && InputGlyphs.PHONE_KEYS.includes(event.keycode);
    if (code === Bindings.UNBOUND || is_phone_key || event.is_action('pause')) this.finish('Nothing was changed.');
    else this.bind(listener, code);
  }

  reset(): void {
    const usual = InputBindings.in_force(new Settings(), this.is_pad).codes;
    const question: string = this.is_pad ? 'Reset the buttons?' : 'Reset the keys?';
    if (hash(InputBindings.in_force(Saves.settings, this.is_pad).codes) === hash(usual)) this.restore_usual();
    else ConfirmScreen.ask(this, question, 'Your own choices are forgotten.', 'Reset', this.restore_usual);
  }

  private static is_press(event: InputEvent): boolean {
    if (event instanceof InputEventJoypadMotion) {
      return event.axis >= JoyAxis.JOY_AXIS_TRIGGER_LEFT && event.axis_value > BindingsPage.TRIGGER_PULL;
    }
    return event.is_pressed() && !event.is_echo();
  }

  private static title_of(action: string): string {
    const title: string = BindingsPage.ACTION_TITLES.has(action)
      ? BindingsPage.ACTION_TITLES[action]
      : action.capitalize();
    return TranslationServer.translate(title);
  }

  private restore_usual(): void {
    Saves.settings.change_bindings(this.is_pad, []);
    this.finish(this.is_pad ? 'The usual buttons are back.' : 'The usual keys are back.');
  }

  private add_button(button: BindingButton): void {
    this.buttons.push(button);
    button.accessibility_name = BindingsPage.title_of(button.action);
    button.pressed.connect(() => this.listen(button));
  }

  private listen(button: BindingButton): void {
    this.listener = button;
    button.text = '...';
    const request: string = this.is_pad
      ? 'Press a button for {0}. Start cancels.'
      : 'Press a key for {0}. Esc cancels.';
    this.said.emit(this.tr(request).format([BindingsPage.title_of(button.action)]));
  }

  private bind(button: BindingButton, code: int): void {
    const bindings = InputBindings.in_force(Saves.settings, this.is_pad);
    const rival = bindings.slot_of(code);
    const rival_action = rival === Bindings.NO_SLOT ? button.action : bindings.action_of(rival);
    const rival_title = BindingsPage.title_of(rival_action);
    if (!bindings.allows(code)) {
      this.refuse('That one is kept for the system.');
      return;
    }
    const label = BindingButton.name_of(code, this.is_pad);
    if (!bindings.bind(button.slot_in(bindings), code)) {
      this.refuse(this.tr('{0} is the only key for {1}. Give {1} another first.').format([label, rival_title]));
      return;
    }
    Saves.settings.change_bindings(this.is_pad, bindings.codes);
    MenuSounds.ask_for('change');
    let message = this.tr('{0} is now {1}.').format([BindingsPage.title_of(button.action), label]);
    if (rival_action !== button.action) {
      const left = bindings.codes[rival];
      const outcome =
        left === Bindings.UNBOUND
          ? this.tr('{0} had it, and keeps its other key.')
          : this.tr('{0} had it, and gets {1}.');
      message += ` ${outcome.format([rival_title, BindingButton.name_of(left, this.is_pad)])}`;
    }
    this.finish(message);
  }

  private refuse(message: string): void {
    MenuSounds.ask_for('refuse');
    this.finish(message);
  }

  private finish(message: string): void {
    this.listener = null;
    this.show_bindings();
    this.said.emit(message);
  }

  private show_bindings(): void {
    const bindings = InputBindings.in_force(Saves.settings, this.is_pad);
    for (const button of this.buttons) button.show_binding(bindings);
  }
}
