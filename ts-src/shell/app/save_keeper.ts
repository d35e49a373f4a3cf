import { Settings } from '../../core/saves/settings';
import { NoticeBoard } from '../menus/notice_board';
import { SaveFolder } from '../saves/save_folder';
import { Saves } from '../saves/saves';
import { ProgressOpener } from './progress_opener';
import { SettingsEffects } from './settings_effects';

/** Outlives every scene: opens the saves, puts the settings into effect, stores them, and shows the notices. */
export class SaveKeeper extends Node {
  static readonly DEFAULT_FOLDER: string = 'user://saves';
  private static readonly NOTICE_BOARD_PATH: string = 'res://scenes/shell/widgets/notice_board.tscn';
  /** A slider that is being dragged is stored once, when it has come to rest. */
  private static readonly REST_MS: int = 400;

  folder: SaveFolder;
  board: NoticeBoard = load<PackedScene>(SaveKeeper.NOTICE_BOARD_PATH).instantiate() as NoticeBoard;
  private effects: SettingsEffects = new SettingsEffects();
  private applied_revision: int = 0;
  private stored_revision: int = 0;
  /** When to store the settings, or 0. */
  private store_at_ms: int = 0;

  constructor(folder_path: string) {
    super();
    this.folder = new SaveFolder(folder_path);
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.add_child(this.board);
    this.add_child(new ProgressOpener(this.folder));
  }

  _enter_tree(): void {
    Saves.folder = this.folder;
    this.folder.is_polled = true;
    Saves.settings = this.folder.settings;
    this.stored_revision = this.folder.settings.revision;
    this.apply_settings();
  }

  _exit_tree(): void {
    this.store_settings();
    this.folder.is_polled = false;
    this.folder.closing.emit();
    Saves.folder = null;
    Saves.settings = new Settings();
    this.effects.apply(Saves.settings);
  }

  _notification(what: int): void {
    // A phone may end a game in the background without further notice.
    if (what === Node.NOTIFICATION_APPLICATION_PAUSED || what === Node.NOTIFICATION_APPLICATION_FOCUS_OUT) {
      this.store_settings();
    }
  }

  _process(_delta: float): void {
    this.folder.polled.emit();
    if (this.folder.settings.revision !== this.applied_revision) {
      this.apply_settings();
      this.store_at_ms = Time.get_ticks_msec() + SaveKeeper.REST_MS;
    }
    if (this.store_at_ms > 0 && Time.get_ticks_msec() >= this.store_at_ms) this.store_settings();
    if (!this.board.visible && this.folder.notices.length > 0) this.board.post(this.folder.notices.pop_front());
  }

  /** Whether a notice is showing or queued. */
  has_notice(): boolean {
    return this.board.visible || this.folder.notices.length > 0;
  }

  private apply_settings(): void {
    this.applied_revision = this.folder.settings.revision;
    this.effects.apply(this.folder.settings);
  }

  private store_settings(): void {
    this.store_at_ms = 0;
    const revision = this.folder.settings.revision;
    if (revision !== this.stored_revision && this.folder.store_settings()) this.stored_revision = revision;
  }
}
