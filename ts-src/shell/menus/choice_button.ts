import { MenuSounds } from '../audio/menu_sounds';

/** A menu row that steps through choices: left and right, confirm, or a click on either side. */
export class ChoiceButton extends Button {
  /** Clicks within this share of the width, from the left, step back. */
  private static readonly BACK_SHARE: float = 0.25;

  chosen = gd.signal<[index: int]>();

  @exports caption: string = '';
  @exports choices: string[] = [];
  private index: int = 0;
  private next_step: int = 1;

  _ready(): void {
    this.show_choice(this.index);
  }

  _gui_input(event: InputEvent): void {
    const is_back_click =
      event instanceof InputEventMouseButton && event.position.x < this.size.x * ChoiceButton.BACK_SHARE;
    this.next_step = is_back_click ? -1 : 1;
    if (!event.is_action_pressed('ui_left') && !event.is_action_pressed('ui_right')) return;
    this.accept_event();
    // A tilted stick sends a stream of events, of which only the first is a press.
    if (Input.is_action_just_pressed_by_event('ui_left', event)) this.step(-1);
    if (Input.is_action_just_pressed_by_event('ui_right', event)) this.step(1);
  }

  _pressed(): void {
    this.step(this.next_step);
  }

  show_choice(index: int): void {
    this.index = index;
    this.text = `${this.tr(this.caption)}: ${this.tr(this.choices[index])}`;
  }

  private step(direction: int): void {
    this.show_choice(posmod(this.index + direction, this.choices.size()));
    MenuSounds.ask_for('change');
    this.chosen.emit(this.index);
  }
}
