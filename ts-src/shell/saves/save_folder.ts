import { JsonValue } from '../../core/json_value';
import { Replay } from '../../core/replay/replay';
import { ReplayWriter } from '../../core/replay/replay_writer';
import { RunSetup } from '../../core/run_setup';
import { Progress } from '../../core/saves/progress';
import { ProgressReader } from '../../core/saves/progress_reader';
import { SaveReader } from '../../core/saves/save_reader';
import { SaveWriter } from '../../core/saves/save_writer';
import { SavedReplayReader } from '../../core/saves/saved_replay_reader';
import { Settings } from '../../core/saves/settings';
import { SettingsReader } from '../../core/saves/settings_reader';
import { Manifests } from '../files/manifests';
import { SaveFile } from './save_file';

/** The player's files in one folder. Making it loads the settings and the progress, and writes no save. */
export class SaveFolder extends RefCounted {
  private static readonly SETTINGS_LIMIT_KILOBYTES: int = 64;
  private static readonly PROGRESS_LIMIT_KILOBYTES: int = 256;

  settings: Settings = new Settings();
  progress: Progress = new Progress();
  /** What the player has yet to be told. */
  notices: string[] = [];

  private path: string;
  private files: Record<string, SaveFile> = {};
  private settings_reader: SettingsReader = new SettingsReader();
  private progress_reader: ProgressReader = new ProgressReader();
  private replay_reader: SavedReplayReader = new SavedReplayReader(Manifests.load_routes());

  constructor(path: string) {
    super();
    this.path = path;
    if (this.settings_file().read()) this.settings = this.settings_reader.settings;
    if (this.progress_file().read()) this.progress = this.progress_reader.progress;
  }

  static last_run(mode: string, variant: string = 'campaign'): string {
    return `${SaveFolder.stem(mode, variant)}-last`;
  }

  static best_run(mode: string, difficulty: string, variant: string = 'campaign'): string {
    return `${SaveFolder.stem(mode, variant)}-best-${difficulty}`;
  }

  store_settings(): boolean {
    const file = this.settings_file();
    return file.write(SaveWriter.settings_text(this.settings));
  }

  store_progress(): boolean {
    const file = this.progress_file();
    return file.write(SaveWriter.progress_text(this.progress));
  }

  /** `run_name` comes from `last_run` or `best_run`. */
  store_replay(run_name: string, replay: Replay): boolean {
    const file = this.replay_file(run_name);
    return file.write(ReplayWriter.to_text(replay));
  }

  has_replay(run_name: string): boolean {
    return this.replay_file(run_name).exists();
  }

  load_replay(run_name: string): Replay | null {
    return this.replay_file(run_name).read() ? this.replay_reader.replay : null;
  }

  tell(notice: string): void {
    printerr(`Note: ${notice}`);
    if (!this.notices.has(notice)) this.notices.append(notice);
  }

  private static stem(mode: string, variant: string): string {
    return variant === RunSetup.CAMPAIGN ? mode : `${mode}-${variant}`;
  }

  private settings_file(): SaveFile {
    return this.file('settings.json', this.settings_reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES);
  }

  private progress_file(): SaveFile {
    return this.file('progress.json', this.progress_reader, SaveFolder.PROGRESS_LIMIT_KILOBYTES);
  }

  private replay_file(run_name: string): SaveFile {
    return this.file(`replays/${run_name}.json`, this.replay_reader, JsonValue.MAX_FILE_MEGABYTES * 1024);
  }

  private file(file_name: string, reader: SaveReader, limit_kilobytes: int): SaveFile {
    if (!this.files.has(file_name)) {
      const file = new SaveFile(this.path.path_join(file_name), reader, limit_kilobytes);
      file.noticed.connect(this.tell);
      this.files[file_name] = file;
    }
    return this.files[file_name];
  }
}
