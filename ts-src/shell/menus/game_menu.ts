import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { MenuSounds } from '../audio/menu_sounds';
import { Manifests } from '../files/manifests';
import { RecordsScreen } from '../hub/records_screen';
import { Navigator } from '../navigator';
import { MenuMemory } from './menu_memory';
import { MenuScreen } from './menu_screen';

/** The menu behind a cabinet that holds one game. Its scene connects its buttons to these methods. */
export class GameMenu extends MenuScreen {
  @exports route: string = '';
  @exports records_scene: PackedScene | null = null;

  protected manifest: ModeManifest | null = null;
  private memory: MenuMemory | null = null;

  _enter_tree(): void {
    this.manifest = Manifests.load_routes().named(this.route);
    const memory = new MenuMemory(this.manifest!.cabinet);
    this.setup().mode = this.route;
    this.manifest!.fit(this.setup());
    memory.begin();
    this.add_child(memory);
    this.memory = memory;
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

  go_back(): void {
    MenuSounds.ask_for('back');
    this.memory!.leave();
    Navigator.open_hub();
  }

  /** The next run's. */
  protected setup(): RunSetup {
    return Navigator.next_options.setup;
  }

  protected difficulty_index(): int {
    return Routes.DIFFICULTIES.indexOf(this.setup().difficulty);
  }
}
