import { GameRecord } from '../../core/saves/game_record';
import { SaveKeeper } from '../../shell/app/save_keeper';
import { ProgressStore } from '../../shell/saves/progress_store';
import { SaveFolder } from '../../shell/saves/save_folder';

/** An empty saves folder for one case, which scenes opened after it read and write. Close it at the case's end. */
export class ModeSaves {
  private scratch: DirAccess = DirAccess.create_temp('hoppy saves')!;
  private keeper: SaveKeeper;

  constructor(root: Node) {
    this.keeper = new SaveKeeper(this.scratch.get_current_dir());
    root.add_child(this.keeper);
  }

  /** As the file holds it now, for Normal. */
  record_of(route: string): GameRecord {
    return ProgressStore.of(new SaveFolder(this.scratch.get_current_dir())).progress.record_of(route, 'normal');
  }

  close(): void {
    this.keeper.free();
  }
}
