import { ChoiceButton } from '../../shell/menus/choice_button';
import { GameMenu } from '../../shell/menus/game_menu';
import { MenuList } from '../../shell/menus/menu_list';
import { Overlay } from '../../shell/menus/overlay';
import { Navigator } from '../../shell/navigator';
import { Platform } from '../../shell/platform';

/** The menu behind Candy Survival's cabinet. */
export class CandyMenu extends GameMenu {
  @exports how_to_play: PackedScene | null = null;

  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready private players_button: ChoiceButton = this.get_node('%Players') as ChoiceButton;
  @onready private bots_button: ChoiceButton = this.get_node('%Bots') as ChoiceButton;

  _ready(): void {
    this.players_button.show_choice(this.setup().players - 1);
    this.bots_button.show_choice(this.difficulty_index());
    if (Platform.current.is_browser()) this.buttons.drop(this.get_node('%Lan') as Button);
    this.buttons.focus_first();
  }

  open_lobby(): void {
    Navigator.open_lobby(this.route);
  }

  choose_players(index: int): void {
    this.setup().players = index + 1;
  }

  explain(): void {
    const page: Overlay = this.how_to_play!.instantiate() as Overlay;
    page.open_over(this);
    (page.get_node('%Close') as Button).grab_focus();
  }
}
