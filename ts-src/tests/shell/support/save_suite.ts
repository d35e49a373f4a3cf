import { SaveKeeper } from '../../../shell/app/save_keeper';
import { ProgressStore } from '../../../shell/saves/progress_store';
import { SaveFolder } from '../../../shell/saves/save_folder';
import { Saves } from '../../../shell/saves/saves';
import { BrawlSuite } from '../../brawl_support/suite';

/** Gives each case a save folder of its own, which goes when the case ends. */
export class SaveSuite extends BrawlSuite {
  static readonly MODE: string = 'code_city_brawl';

  private scratch: DirAccess | null = null;

  before_each(): void {
    this.scratch = DirAccess.create_temp('hoppy saves');
  }

  after_each(): void {
    super.after_each();
    this.shut_down();
    this.scratch = null;
  }

  path_of(file_name: string): string {
    return this.scratch!.get_current_dir().path_join(file_name);
  }

  /** Closes the saves if they are open, and opens them as a launch does. */
  launch(): SaveKeeper {
    this.shut_down();
    const keeper = new SaveKeeper(this.path_of(''));
    this.root.add_child(keeper);
    return keeper;
  }

  folder(): SaveFolder {
    return Saves.folder!;
  }

  store(): ProgressStore {
    return ProgressStore.of(this.folder());
  }

  /** What another launch would find at this moment. */
  on_disk(): SaveFolder {
    if (Saves.folder !== null) ProgressStore.of(Saves.folder).replays.finish();
    const folder = new SaveFolder(this.path_of(''));
    ProgressStore.of(folder);
    return folder;
  }

  put(file_name: string, bytes: PackedByteArray): void {
    const file = FileAccess.open(this.path_of(file_name), FileAccess.WRITE)!;
    file.store_buffer(bytes);
    file.close();
  }

  bytes_of(file_name: string): PackedByteArray {
    return FileAccess.get_file_as_bytes(this.path_of(file_name));
  }

  private shut_down(): void {
    for (const child of this.root.get_children()) {
      if (child instanceof SaveKeeper) child.free();
    }
  }
}
