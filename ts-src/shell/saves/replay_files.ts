import { JsonValue } from '../../core/json_value';
import { Routes } from '../../core/launch/routes';
import { RunSetup } from '../../core/run_setup';
import { GameRecord } from '../../core/saves/game_record';
import { RunKind } from '../../core/saves/run_kind';
import { SavedReplayReader } from '../../core/saves/saved_replay_reader';
import { SaveFile } from './save_file';
import { SaveLock } from './save_lock';

/** Names and opens the saved replays. It is immutable, so any thread may use it. */
export class ReplayFiles {
  routes: Routes;
  private folder: string;

  constructor(folder: string, routes: Routes) {
    this.folder = folder;
    this.routes = routes;
  }

  static last_run(mode: string, variant: string = RunSetup.CAMPAIGN): string {
    return `${ReplayFiles.stem(mode, variant)}-last`;
  }

  /** The name for one player with no assist. Other kinds of run add their suffix. */
  static best_run(mode: string, difficulty: string, variant: string = RunSetup.CAMPAIGN): string {
    return `${ReplayFiles.stem(mode, variant)}-best-${difficulty}`;
  }

  reader(): SavedReplayReader {
    return new SavedReplayReader(this.routes);
  }

  open(run_name: string, reader: SavedReplayReader): SaveFile {
    return new SaveFile(this.path_of(run_name), reader, JsonValue.MAX_FILE_MEGABYTES * 1024);
  }

  exists(run_name: string): boolean {
    return this.open(run_name, this.reader()).exists();
  }

  /** Before progress format 3, the best run had the plain name whatever its kind. */
  kind_under_plain_name(record: GameRecord): RunKind {
    return this.kind_in(ReplayFiles.best_run(record.mode, record.difficulty, record.variant));
  }

  /** Moves such a run, with its backup, to the name of its kind. */
  sort_by_kind(plain_name: string): void {
    const plain_path = this.path_of(plain_name);
    if (!this.exists(plain_name)) return;
    const lock = new SaveLock(plain_path);
    const suffix = this.kind_in(plain_name).suffix();
    for (const path of [plain_path, plain_path + SaveFile.BACKUP_SUFFIX]) {
      if (lock.problem !== '' || suffix === '' || !SaveFile.is_taken(path)) continue;
      let home = this.path_of(plain_name + suffix);
      while (SaveFile.is_taken(home)) home += SaveFile.BACKUP_SUFFIX;
      DirAccess.rename_absolute(path, home);
    }
    lock.release();
  }

  private kind_in(run_name: string): RunKind {
    const reader = this.reader();
    const file = this.open(run_name, reader);
    return file.peek() && reader.refusal === '' ? RunKind.of_replay(reader.replay) : new RunKind();
  }

  private path_of(run_name: string): string {
    return this.folder.path_join(`${run_name}.json`);
  }

  private static stem(mode: string, variant: string): string {
    return variant === RunSetup.CAMPAIGN ? mode : `${mode}-${variant}`;
  }
}
