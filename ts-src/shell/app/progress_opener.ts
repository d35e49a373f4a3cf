import { SaveFolder } from '../saves/save_folder';

/**
 * Opens the saved progress just after the first scene, so that the hub reports a damaged file. Its scripts compile on a
 * worker thread. A build without threads compiles them at once, before the first frame is drawn.
 */
export class ProgressOpener extends Node {
  private static readonly STORE_PATH: string = 'res://shell/saves/progress_store.gd';

  private folder: SaveFolder;
  private is_compiling: boolean = false;

  constructor(folder: SaveFolder) {
    super();
    this.folder = folder;
  }

  _ready(): void {
    this.get_tree().scene_changed.connect(this.compile);
  }

  _process(_delta: float): void {
    if (this.is_compiling) this.open_if_compiled();
  }

  /** The loader keeps the script until it is collected. */
  _exit_tree(): void {
    if (this.is_compiling) ResourceLoader.load_threaded_get(ProgressOpener.STORE_PATH);
  }

  private compile(): void {
    this.get_tree().scene_changed.disconnect(this.compile);
    this.is_compiling = ResourceLoader.load_threaded_request(ProgressOpener.STORE_PATH) === Error.OK;
    this.open_if_compiled();
  }

  private open_if_compiled(): void {
    const status = ResourceLoader.load_threaded_get_status(ProgressOpener.STORE_PATH);
    if (status === ResourceLoader.THREAD_LOAD_IN_PROGRESS) return;
    this.is_compiling = false;
    ResourceLoader.load_threaded_get(ProgressOpener.STORE_PATH)!.call('of', this.folder);
    this.queue_free();
  }
}
