import { Routes } from '../../core/launch/routes';
import { MenuSounds } from '../../shell/audio/menu_sounds';
import { ChoiceButton } from '../../shell/menus/choice_button';
import { MenuList } from '../../shell/menus/menu_list';
import { Overlay } from '../../shell/menus/overlay';
import { Navigator } from '../../shell/navigator';

/** The menu behind Candy Survival's cabinet. */
export class CandyMenu extends Control {
  static readonly ROUTE: string = 'candy_survival';
  /** Kept between matches, so that a party need not count itself again. */
  static players: int = 1;

  @exports how_to_play: PackedScene | null = null;

  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready private players_button: ChoiceButton = this.get_node('%Players') as ChoiceButton;
  @onready private bots_button: ChoiceButton = this.get_node('%Bots') as ChoiceButton;

  _ready(): void {
    this.players_button.show_choice(CandyMenu.players - 1);
    this.bots_button.show_choice(Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty));
    this.buttons.focus_first();
  }

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }

  play(): void {
    Navigator.next_options.setup.players = CandyMenu.players;
    Navigator.play(CandyMenu.ROUTE);
  }

  open_lobby(): void {
    Navigator.open_lobby(CandyMenu.ROUTE);
  }

  choose_players(index: int): void {
    CandyMenu.players = index + 1;
  }

  choose_bots(index: int): void {
    Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index];
  }

  explain(): void {
    const page: Overlay = this.how_to_play!.instantiate() as Overlay;
    page.open_over(this);
    (page.get_node('%Close') as Button).grab_focus();
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    Navigator.open_hub();
  }
}
