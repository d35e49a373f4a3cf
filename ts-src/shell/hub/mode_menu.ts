import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { MenuSounds } from '../audio/menu_sounds';
import { Manifests } from '../files/manifests';
import { ChoiceButton } from '../menus/choice_button';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { Navigator } from '../navigator';
import { Saves } from '../saves/saves';
import { RecordsScreen } from './records_screen';

/** The menu behind a cabinet. Its scene connects each Play button to `play`, with the route bound. */
export class ModeMenu extends Control {
  /** The game whose progress Continue and Records show. */
  @exports saved_route: string = '';
  @exports records_scene: PackedScene | null = null;
  /** What each difficulty means in this game, in the order of `Routes.DIFFICULTIES`. */
  @exports difficulty_notes: string[] = [];

  @onready private buttons: MenuList = this.get_node('%Buttons') as MenuList;
  @onready private difficulty: ChoiceButton = this.get_node('%Difficulty') as ChoiceButton;
  @onready private note: Label = this.get_node('%DifficultyNote') as Label;
  @onready private continue_button: Button = this.get_node('%Continue') as Button;
  private manifest: ModeManifest | null = null;

  _ready(): void {
    this.manifest = Manifests.load_routes().named(this.saved_route);
    if (this.manifest !== null) this.offer_continue(this.manifest);
    const index = Routes.DIFFICULTIES.find(Navigator.next_options.setup.difficulty);
    this.difficulty.show_choice(index);
    this.choose_difficulty(index);
    this.buttons.focus_first();
  }

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.go_back.call_deferred();
  }

  _unhandled_input(event: InputEvent): void {
    if (event.is_action_pressed('ui_cancel')) this.go_back();
  }

  play(route: string): void {
    Navigator.play(route);
  }

  open_records(): void {
    if (this.records_scene === null) return;
    const screen: RecordsScreen = this.records_scene.instantiate() as RecordsScreen;
    screen.manifest = this.manifest;
    screen.open_over(this);
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    Navigator.open_hub();
  }

  choose_difficulty(index: int): void {
    Navigator.next_options.setup.difficulty = Routes.DIFFICULTIES[index];
    this.note.text = this.difficulty_notes[index];
  }

  private offer_continue(manifest: ModeManifest): void {
    const district = Saves.progress().unlocked_district(manifest.id, manifest.districts.size());
    this.continue_button.visible = district > 1;
    this.continue_button.text = this.tr('Continue: District {0}').format([district]);
    this.continue_button.pressed.connect(() => Navigator.play_from(manifest.id, district));
  }
}
