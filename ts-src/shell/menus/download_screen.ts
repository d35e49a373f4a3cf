import { LaunchOptions } from '../../core/launch/launch_options';
import { ModeManifest } from '../../core/launch/mode_manifest';
import { MenuSounds } from '../audio/menu_sounds';
import { Navigator } from '../navigator';
import { GamePacks } from '../packs/game_packs';
import { PackDownload } from '../packs/pack_download';
import { MenuScreen } from './menu_screen';

/** Stands in for a scene until its packs have arrived. */
export class DownloadScreen extends MenuScreen {
  private static readonly MEGABYTE: float = 1000000.0;

  @onready bar: ProgressBar = this.get_node('%Bar') as ProgressBar;
  @onready status: Label = this.get_node('%Status') as Label;
  @onready retry_button: Button = this.get_node('%Retry') as Button;
  @onready private cancel_button: Button = this.get_node('%Cancel') as Button;
  @onready private title: Label = this.get_node('%Title') as Label;
  @onready private download: PackDownload = this.get_node('%Download') as PackDownload;
  private scene_path: string = Navigator.awaited_scene;
  private games: ModeManifest[] = GamePacks.games_behind(this.scene_path);

  _ready(): void {
    if (this.games.length === 0) return;
    this.title.text = this.games.length === 1 ? this.games[0].title : this.games[0].cabinet;
    this.download.start(GamePacks.missing_for(this.scene_path));
    this.bar.max_value = this.download.total_bytes;
    this.show_download();
  }

  _process(_delta: float): void {
    if (this.retry_button.visible) return;
    this.bar.value = this.download.arrived_bytes();
    const sizes = [this.bar.value, this.bar.max_value].map((bytes) => (bytes / DownloadScreen.MEGABYTE).toFixed(1));
    this.status.text = this.tr('Downloading: {0} of {1} MB').format(sizes);
  }

  retry(): void {
    this.show_download();
    this.download.resume();
  }

  open_scene(): void {
    Navigator.change_scene(this.scene_path);
  }

  show_failure(is_gone: boolean): void {
    MenuSounds.ask_for('refuse');
    this.status.text = is_gone
      ? 'The site no longer has this download. Reload the page for the newest version.'
      : 'The download failed. Check your connection.';
    this.retry_button.show();
    this.retry_button.grab_focus();
  }

  /** Drops what was chosen for the run, such as a replay to watch. */
  go_back(): void {
    MenuSounds.ask_for('back');
    this.download.cancel_request();
    const setup = Navigator.next_options.menu_setup ?? Navigator.next_options.setup;
    Navigator.next_options = new LaunchOptions();
    Navigator.next_options.setup.difficulty = setup.difficulty;
    Navigator.last_route = this.games[0].id;
    if (GamePacks.missing_for(this.games[0].menu_path).length > 0) Navigator.open_hub();
    else Navigator.open_menu(this.games[0].id);
  }

  private show_download(): void {
    this.retry_button.hide();
    this.cancel_button.grab_focus();
  }
}
