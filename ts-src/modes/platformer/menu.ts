import { ChoiceButton } from '../../shell/menus/choice_button';
import { GameMenu } from '../../shell/menus/game_menu';
import { Navigator } from '../../shell/navigator';
import { ProgressStore } from '../../shell/saves/progress_store';
import * as PlatformerTuning from './content/tuning';

/** The menu behind the Platformer's cabinet. */
export class PlatformerMenu extends GameMenu {
  @onready private continue_button: Button = this.get_node('%Continue') as Button;
  @onready private difficulty: ChoiceButton = this.get_node('%Difficulty') as ChoiceButton;
  @onready private note: Label = this.get_node('%DifficultyNote') as Label;

  _ready(): void {
    const level = ProgressStore.current_progress().next_stage(this.manifest!);
    this.continue_button.visible = level > 1;
    this.continue_button.text = this.tr('Continue: Level {0}').format([level]);
    this.continue_button.pressed.connect(() => Navigator.play_from(this.route, level));
    const index = this.difficulty_index();
    this.difficulty.show_choice(index);
    this.choose_difficulty(index);
    (this.get_node('%Play') as Button).grab_focus();
  }

  choose_difficulty(index: int): void {
    super.choose_difficulty(index);
    const stakes = PlatformerTuning.DIFFICULTIES[this.setup().difficulty];
    this.note.text = this.tr('{0} hearts and {1} lives.').format([stakes.hearts, stakes.lives]);
  }
}
