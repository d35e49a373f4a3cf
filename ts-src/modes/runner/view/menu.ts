import { Routes } from '../../../core/launch/routes';
import { MenuSounds } from '../../../shell/audio/menu_sounds';
import { Manifests } from '../../../shell/files/manifests';
import { RecordsScreen } from '../../../shell/hub/records_screen';
import { ChoiceButton } from '../../../shell/menus/choice_button';
import { MenuList } from '../../../shell/menus/menu_list';
import { Overlay } from '../../../shell/menus/overlay';
import { Navigator } from '../../../shell/navigator';
import { Saves } from '../../../shell/saves/saves';

/** The menu behind the Runner's cabinet, with what the player has kept at the chosen difficulty. */
export class RunnerMenu extends Control {
  private static readonly ROUTE: string = 'runner';

  @exports records_scene: PackedScene | null = null;
  /** In the order of `Routes.DIFFICULTIES`. */
  @exports difficulty_notes: string[] = [];

  @onready bests: Label = this.get_node('%Bests') as Label;
  @onready private note: Label = this.get_node('%Note') as Label;

  _ready(): void {
    const index = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty);
    (this.get_node('%Difficulty') as ChoiceButton).show_choice(index);
    this.choose_difficulty(index);
    (this.get_node('%Buttons') as MenuList).focus_first();
  }

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }

  play(): void {
    Navigator.play(RunnerMenu.ROUTE);
  }

  open_records(): void {
    const screen: RecordsScreen = this.records_scene!.instantiate() as RecordsScreen;
    screen.manifest = Manifests.load_routes().named(RunnerMenu.ROUTE);
    screen.open_over(this);
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    Navigator.open_hub();
  }

  choose_difficulty(index: int): void {
    const difficulty = Routes.DIFFICULTIES[index];
    const figures = Saves.progress().record_of(RunnerMenu.ROUTE, difficulty).figures;
    Navigator.next_options.setup.difficulty = difficulty;
    this.note.text = this.difficulty_notes[index];
    this.bests.visible = !figures.is_empty();
    this.bests.text = this.tr('Best {0} m · {1} coins').format([
      figures.amount('best_metres'),
      figures.amount('coins'),
    ]);
  }
}
