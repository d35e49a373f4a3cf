import { SaveFolder } from '../saves/save_folder';

/**
 * Opens the saved progress just after the first scene, so that the hub reports a damaged file. Its scripts compile on a
 * thread. A build without threads compiles them at once, before the first frame is drawn.
 */
export class ProgressOpener extends Node {
  private static readonly STORE_PATH: string = 'res://shell/saves/progress_store.gd';

  private folder: SaveFolder;
  private thread: Thread = new Thread();

  constructor(folder: SaveFolder) {
    super();
    this.folder = folder;
  }

  _ready(): void {
    this.get_tree().scene_changed.connect(this.start);
  }

  _process(_delta: float): void {
    if (this.thread.is_started() && !this.thread.is_alive()) this.open(this.thread.wait_to_finish() as GDScript);
  }

  _exit_tree(): void {
    if (this.thread.is_started()) this.thread.wait_to_finish();
  }

  private start(): void {
    this.get_tree().scene_changed.disconnect(this.start);
    const is_compiled = ResourceLoader.has_cached(ProgressOpener.STORE_PATH);
    if (is_compiled || !OS.has_feature('threads')) this.open(this.compile());
    else this.thread.start(this.compile, Thread.PRIORITY_NORMAL);
  }

  private compile(): GDScript {
    return load<GDScript>(ProgressOpener.STORE_PATH);
  }

  private open(store_class: GDScript): void {
    store_class.call('of', this.folder);
    this.queue_free();
  }
}
