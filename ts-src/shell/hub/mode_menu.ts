import { Routes } from '../../core/launch/routes';
import { MenuSounds } from '../audio/menu_sounds';
import { ChoiceButton } from '../menus/choice_button';
import { MenuList } from '../menus/menu_list';
import { Navigator } from '../navigator';

/** The menu behind a cabinet. Its scene connects each Play button to `play`, with the route bound. */
export class ModeMenu extends Control {
  /** What each difficulty means in this game, in the order of `Routes.DIFFICULTIES`. */
  @exports difficulty_notes: string[] = [];

  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready private difficulty: ChoiceButton = this.get_node('%Difficulty') as ChoiceButton;
  @onready private note: Label = this.get_node('%DifficultyNote') as Label;

  _ready(): void {
    const index = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty);
    this.difficulty.show_choice(index);
    this.choose_difficulty(index);
    this.buttons.focus_first();
  }

  _notification(what: int): void {
    if (Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }

  play(route: string): void {
    Navigator.play(route);
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    Navigator.open_hub();
  }

  choose_difficulty(index: int): void {
    Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index];
    this.note.text = this.difficulty_notes[index];
  }
}
