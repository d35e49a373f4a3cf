import { Progress } from '../../core/saves/progress';
import { ProgressReader } from '../../core/saves/progress_reader';
import { SaveWriter } from '../../core/saves/save_writer';
import { Settings } from '../../core/saves/settings';
import { SettingsMerge } from '../../core/saves/settings_merge';
import { SettingsReader } from '../../core/saves/settings_reader';
import { Manifests } from '../files/manifests';
import { InputBindings } from './input_bindings';
import { ReplayFiles } from './replay_files';
import { ReplayStore } from './replay_store';
import { SaveFile } from './save_file';
import { SavedHistory } from './saved_history';

/**
 * The player's files in one folder. Making it loads the settings and the progress, and writes no save. Storing merges
 * with what is on disk by then, since other copies of the game may be running.
 */
export class SaveFolder {
  private static readonly SETTINGS_LIMIT_KILOBYTES: int = 64;
  private static readonly PROGRESS_LIMIT_KILOBYTES: int = 1024;

  settings: Settings = new Settings();
  progress: Progress = new Progress();
  replays: ReplayStore;
  /** What the player has yet to be told. */
  notices: string[] = [];

  private settings_reader: SettingsReader = new SettingsReader();
  private progress_reader: ProgressReader = new ProgressReader();
  private settings_file: SaveFile;
  private progress_file: SaveFile;
  /** The settings as last loaded or stored. This copy of the game stores only what differs from them. */
  private stored_settings: Settings;

  constructor(path: string) {
    const replay_files = new ReplayFiles(path.path_join('replays'), Manifests.load_routes());
    this.replays = new ReplayStore(replay_files);
    this.replays.noticed.connect(this.tell);
    this.progress_reader.history = new SavedHistory(replay_files);
    const settings_path = path.path_join('settings.json');
    const progress_path = path.path_join('progress.json');
    this.settings_file = new SaveFile(settings_path, this.settings_reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES);
    this.progress_file = new SaveFile(progress_path, this.progress_reader, SaveFolder.PROGRESS_LIMIT_KILOBYTES);
    if (this.settings_file.read()) this.settings = this.settings_reader.settings;
    if (this.progress_file.read()) this.progress = this.progress_on_disk();
    this.stored_settings = this.settings.copy();
    this.pass_notices_on();
  }

  store_settings(): boolean {
    const is_stored = this.settings_file.update(this.merged_settings);
    if (is_stored) this.stored_settings = this.settings.copy();
    this.pass_notices_on();
    return is_stored;
  }

  store_progress(): boolean {
    const is_stored = this.progress_file.update(this.merged_progress);
    if (is_stored) this.progress.mark_stored();
    this.pass_notices_on();
    return is_stored;
  }

  tell(notice: string): void {
    printerr(`Note: ${notice}`);
    if (!this.notices.includes(notice)) this.notices.push(notice);
  }

  /** Another copy's changes stay on disk, but do not take effect in this one until its next launch. */
  private merged_settings(has_stored: boolean): string {
    if (!has_stored) return SaveWriter.settings_text(this.settings);
    const defaults = new Settings();
    for (const is_pad of [false, true])
      defaults.change_bindings(is_pad, InputBindings.in_force(defaults, is_pad).codes);
    SettingsMerge.apply(this.settings_reader.settings, this.stored_settings, this.settings, defaults);
    return SaveWriter.settings_text(this.settings_reader.settings);
  }

  private merged_progress(has_stored: boolean): string {
    if (has_stored) this.progress.merge(this.progress_on_disk());
    return SaveWriter.progress_text(this.progress);
  }

  /** A backup is one save behind, so its scores of the best replays cannot be trusted. */
  private progress_on_disk(): Progress {
    const progress = this.progress_reader.progress;
    this.progress_reader.progress = new Progress();
    if (this.progress_file.is_from_backup) for (const record of progress.records) record.replay_score = 0;
    return progress;
  }

  private pass_notices_on(): void {
    for (const file of [this.settings_file, this.progress_file]) {
      for (const notice of file.notices) this.tell(notice);
      file.notices.length = 0;
    }
  }
}
