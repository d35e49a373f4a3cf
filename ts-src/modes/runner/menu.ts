import { ChoiceButton } from '../../shell/menus/choice_button';
import { GameMenu } from '../../shell/menus/game_menu';
import { MenuList } from '../../shell/menus/menu_list';
import { ProgressStore } from '../../shell/saves/progress_store';
import { RunKinds } from '../../shell/saves/run_kinds';

/** The menu behind the Runner's cabinet, with what the player has kept at the chosen difficulty. */
export class RunnerMenu extends GameMenu {
  /** In the order of `Routes.DIFFICULTIES`. */
  @exports difficulty_notes: string[] = [];

  @onready bests: Label = this.get_node('%Bests') as Label;
  @onready private note: Label = this.get_node('%Note') as Label;

  _ready(): void {
    const index = this.difficulty_index();
    (this.get_node('%Difficulty') as ChoiceButton).show_choice(index);
    this.choose_difficulty(index);
    (this.get_node('%Buttons') as MenuList).focus_first();
  }

  choose_difficulty(index: int): void {
    super.choose_difficulty(index);
    const setup = this.setup();
    const kind = RunKinds.next(this.route, setup);
    const figures = ProgressStore.current_progress().record_of(
      this.route,
      setup.difficulty,
      setup.variant,
      kind,
    ).figures;
    this.note.text = this.difficulty_notes[index];
    const coins = ProgressStore.current_progress().total(setup, 'coins');
    this.bests.visible = coins > 0 || !figures.is_empty();
    const bests = this.tr('Best {0} m · {1} coins').format([figures.amount('best_metres'), coins]);
    this.bests.text = `${bests}\n${RunKinds.caption_if_special(kind)}`.strip_edges();
  }
}
