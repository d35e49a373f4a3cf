import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { MenuSounds } from '../audio/menu_sounds';
import { Manifests } from '../files/manifests';
import { Navigator } from '../navigator';
import { MenuMemory } from './menu_memory';
import { MenuScreen } from './menu_screen';
import { RecordsScreen } from './records_screen';

/** The menu behind a cabinet. Its scene connects its buttons to these methods. */
export class GameMenu extends MenuScreen {
  /** The chosen game. Left empty in the scene, the menu offers every game whose `hub.menu` is that scene. */
  @exports route: string = '';
  @exports records_scene: PackedScene | null = null;

  protected games: ModeManifest[] = [];
  protected manifest: ModeManifest | null = null;
  private memory: MenuMemory | null = null;

  _enter_tree(): void {
    this.games = Manifests.load_routes().manifests.filter((game) => this.offers(game));
    if (this.games.length === 0) {
      push_error(`No playable game's manifest has ${this.scene_file_path} as its hub.menu.`);
      return;
    }
    const memory = new MenuMemory(this.games[0].cabinet);
    this.select_game(this.games.find((game) => game.id === this.setup().mode) ?? this.games[0]);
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
    this.memory?.leave();
    Navigator.open_hub();
  }

  protected select_game(game: ModeManifest): void {
    this.manifest = game;
    this.route = game.id;
    this.setup().mode = game.id;
    game.fit(this.setup());
  }

  /** The next run's set-up. */
  protected setup(): RunSetup {
    return Navigator.next_options.setup;
  }

  protected difficulty_index(): int {
    return Routes.DIFFICULTIES.indexOf(this.setup().difficulty);
  }

  /** Such as `Level 2`. */
  protected stage_caption(stage: int): string {
    return this.tr(this.manifest!.stage_caption).format([stage]);
  }

  private offers(game: ModeManifest): boolean {
    return this.route === '' ? game.is_playable() && game.menu_path === this.scene_file_path : game.id === this.route;
  }
}
