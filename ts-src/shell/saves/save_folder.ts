import { SaveWriter } from '../../core/saves/save_writer';
import { Settings } from '../../core/saves/settings';
import { SettingsMerge } from '../../core/saves/settings_merge';
import { SettingsReader } from '../../core/saves/settings_reader';
import { InputBindings } from './input_bindings';
import { SaveFile } from './save_file';

/** The folder of the player's files. Making it loads the settings, and writes no save. `ProgressStore` has the rest. */
export class SaveFolder {
  private static readonly SETTINGS_LIMIT_KILOBYTES: int = 64;

  /** On each frame while `is_polled`, for files that are being written in the background. */
  polled = gd.signal();
  /** Polling ends, so those files must be finished. */
  closing = gd.signal();

  path: string;
  settings: Settings = new Settings();
  /** What the player has yet to be told. */
  notices: string[] = [];
  is_polled: boolean = false;
  /** Held for `ProgressStore.of`. Naming its class here would compile it, and all replay code, before the first frame. */
  progress_store: RefCounted | null = null;

  private reader: SettingsReader = new SettingsReader();
  private file: SaveFile;
  /** The settings as last loaded or stored. This copy of the game stores only what differs from them. */
  private stored_settings: Settings;

  constructor(path: string) {
    this.path = path;
    this.file = new SaveFile(path.path_join('settings.json'), this.reader, SaveFolder.SETTINGS_LIMIT_KILOBYTES);
    if (this.file.read()) this.settings = this.reader.settings;
    this.stored_settings = this.settings.copy();
    this.pass_notices_on();
  }

  /** Merges with what is on disk by now, since other copies of the game may be running. */
  store_settings(): boolean {
    const is_stored = this.file.update(this.merged_settings);
    if (is_stored) this.stored_settings = this.settings.copy();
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
    SettingsMerge.apply(this.reader.settings, this.stored_settings, this.settings, defaults);
    return SaveWriter.settings_text(this.reader.settings);
  }

  private pass_notices_on(): void {
    for (const notice of this.file.notices) this.tell(notice);
    this.file.notices.length = 0;
  }
}
