import { ModeManifest } from '../../../core/launch/mode_manifest';
import { Routes } from '../../../core/launch/routes';
import { MenuSounds } from '../../../shell/audio/menu_sounds';
import { Manifests } from '../../../shell/files/manifests';
import { RecordsScreen } from '../../../shell/hub/records_screen';
import { ChoiceButton } from '../../../shell/menus/choice_button';
import { Overlay } from '../../../shell/menus/overlay';
import { Navigator } from '../../../shell/navigator';
import { Saves } from '../../../shell/saves/saves';
import { PlatformerStakes } from '../content/stakes';

/** The menu behind the Platformer's cabinet. */
export class PlatformerMenu extends Control {
  @exports route: string = '';
  @exports records_scene: PackedScene | null = null;

  @onready private continue_button: Button = this.get_node('%Continue') as Button;
  @onready private difficulty: ChoiceButton = this.get_node('%Difficulty') as ChoiceButton;
  @onready private note: Label = this.get_node('%DifficultyNote') as Label;
  private manifest: ModeManifest | null = null;

  _ready(): void {
    this.manifest = Manifests.load_routes().named(this.route);
    this.manifest!.fit(Navigator.next_options.setup);
    const level = Saves.progress().unlocked_district(this.route, this.manifest!.districts.size());
    this.continue_button.visible = level > 1;
    this.continue_button.text = this.tr('Continue: Level {0}').format([level]);
    this.continue_button.pressed.connect(() => Navigator.play_from(this.route, level));
    const index = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty);
    this.difficulty.show_choice(index);
    this.choose_difficulty(index);
    (this.get_node('%Play') as Button).grab_focus();
  }

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }

  play(): void {
    Navigator.play(this.route);
  }

  choose_difficulty(index: int): void {
    const stakes = PlatformerStakes.DIFFICULTIES[Routes.DIFFICULTIES[index]];
    Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index];
    this.note.text = this.tr('{0} hearts and {1} lives.').format([stakes.hearts, stakes.lives]);
  }

  open_records(): void {
    const screen: RecordsScreen = this.records_scene!.instantiate() as RecordsScreen;
    screen.manifest = this.manifest;
    screen.open_over(this);
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    Navigator.open_hub();
  }
}
