import { GameRecord } from '../../core/saves/game_record';
import { ProgressHistory } from '../../core/saves/progress_history';
import { RunKind } from '../../core/saves/run_kind';
import { ReplayFiles } from './replay_files';

/** Completes an old record from its best replay and from its game's manifest. */
export class SavedHistory extends ProgressHistory {
  private files: ReplayFiles;

  constructor(files: ReplayFiles) {
    super();
    this.files = files;
  }

  kind_of(record: GameRecord): RunKind {
    return this.files.kind_under_plain_name(record);
  }

  level_ids(mode: string): string[] {
    const ids: string[] = [];
    const manifest = this.files.routes.named(mode);
    if (manifest === null) return ids;
    for (const file of manifest.levels.by_number()) ids.push(manifest.levels.id_of(file));
    return ids;
  }
}
