import { MenuSounds } from '../audio/menu_sounds';

/** A menu row that steps through choices: left and right, confirm, or a click or tap on either side. */
export class ChoiceButton extends Button {
  /** Clicks within this share of the width, from either end, are on an arrow. */
  private static readonly ARROW_SHARE: float = 0.25;

  chosen = gd.signal<[index: int]>();
  confirmed = gd.signal<[index: int]>();

  @exports caption: string = '';
  @exports choices: string[] = [];
  /** Confirm, or a click between the arrows, acts on the choice instead of stepping to the next. */
  @exports confirms: boolean = false;
  index: int = 0;
  /** Where the latest click or tap fell: -1 on the left arrow, 1 on the right one, and otherwise 0. */
  private side: int = 0;

  _ready(): void {
    if (this.choices.length > 0) this.show_choice(this.index);
  }

  _gui_input(event: InputEvent): void {
    const is_pointer = event instanceof InputEventMouseButton || event instanceof InputEventScreenTouch;
    const across: float = is_pointer ? (event.get('position') as Vector2).x / this.size.x : 0.5;
    this.side = (across > 1.0 - ChoiceButton.ARROW_SHARE ? 1 : 0) - (across < ChoiceButton.ARROW_SHARE ? 1 : 0);
    if (!event.is_action_pressed('ui_left') && !event.is_action_pressed('ui_right')) return;
    this.accept_event();
    // A tilted stick sends a stream of events, of which only the first is a press.
    if (Input.is_action_just_pressed_by_event('ui_left', event)) this.step(-1);
    if (Input.is_action_just_pressed_by_event('ui_right', event)) this.step(1);
  }

  _pressed(): void {
    if (this.confirms && this.side === 0) this.confirmed.emit(this.index);
    else this.step(this.side < 0 ? -1 : 1);
  }

  /** Hides the row when there is nothing to choose between. */
  offer(choices: string[], index: int): void {
    this.choices = choices;
    this.visible = choices.length > 1;
    if (this.visible) this.show_choice(index);
  }

  show_choice(index: int): void {
    this.index = index;
    this.text = `${this.tr(this.caption)}: ${this.tr(this.choices[index])}`;
  }

  private step(direction: int): void {
    this.show_choice(posmod(this.index + direction, this.choices.length));
    MenuSounds.ask_for('change');
    this.chosen.emit(this.index);
  }
}
