import { MenuList } from './menu_list';
import { Overlay } from './overlay';

/** Asks before a step that loses something. The focus starts on Cancel, so a press too many loses nothing. */
export class ConfirmScreen extends Overlay {
  private static readonly SCENE_PATH: string = 'res://scenes/shell/confirm_screen.tscn';

  confirmed = gd.signal();

  @onready question: Label = this.get_node('%Question') as Label;
  @onready loss: Label = this.get_node('%Loss') as Label;
  @onready cancel_button: Button = this.get_node('%Cancel') as Button;
  @onready confirm_button: Button = this.get_node('%Confirm') as Button;

  /** `loss` says what would be lost, and `verb` is written on the button that calls `act`. */
  static ask(menu: Node, question: string, loss: string, verb: string, act: Callable): ConfirmScreen {
    const screen: ConfirmScreen = load<PackedScene>(ConfirmScreen.SCENE_PATH).instantiate() as ConfirmScreen;
    screen.open_over(menu);
    screen.question.text = question;
    screen.loss.text = loss;
    screen.confirm_button.text = verb;
    screen.confirmed.connect(() => act.call());
    return screen;
  }

  _ready(): void {
    this.link(this.cancel_button, this.confirm_button);
    this.link(this.confirm_button, this.cancel_button);
    this.cancel_button.grab_focus();
  }

  _unhandled_input(event: InputEvent): void {
    if (!this.visible) return;
    super._unhandled_input(event);
    // The menu underneath may have keys of its own, such as those that turn its pages.
    this.get_viewport().set_input_as_handled();
  }

  confirm(): void {
    this.close();
    this.confirmed.emit();
  }

  /** Every way leads to the other button, and none to the menu underneath. */
  private link(button: Button, other: Button): void {
    for (const side of range(4)) button.set_focus_neighbor(side, other.get_path());
    button.focus_next = other.get_path();
    button.focus_previous = other.get_path();
    button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
  }
}
