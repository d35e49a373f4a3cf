import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { MenuSounds } from '../audio/menu_sounds';
import { Manifests } from '../files/manifests';
import { RecordsScreen } from '../hub/records_screen';
import { Navigator } from '../navigator';
import { MenuScreen } from './menu_screen';

/** The menu behind a cabinet that holds one game. Its scene connects its buttons to these methods. */
export class GameMenu extends MenuScreen {
  @exports route: string = '';
  @exports records_scene: PackedScene | null = null;

  protected manifest: ModeManifest | null = null;

  _enter_tree(): void {
    this.manifest = Manifests.load_routes().named(this.route);
    this.manifest!.fit(this.setup());
  }

  play(): void {
    Navigator.play(this.route);
  }

  choose_difficulty(index: int): void {
    this.setup().difficulty = Routes.DIFFICULTIES[index];
  }

  open_records(): void {
    const screen: RecordsScreen = this.records_scene!.instantiate() as RecordsScreen;
    screen.manifest = this.manifest;
    screen.open_over(this);
  }

  /** A party does not go along to the other cabinets. */
  go_back(): void {
    MenuSounds.ask_for('back');
    this.setup().players = 1;
    Navigator.open_hub();
  }

  /** The next run's. */
  protected setup(): RunSetup {
    return Navigator.next_options.setup;
  }

  protected difficulty_index(): int {
    return Routes.DIFFICULTIES.find(this.setup().difficulty);
  }
}
