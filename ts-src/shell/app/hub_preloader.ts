import { TitleFont } from './title_font';

/**
 * Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
 * `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
 */
export class HubPreloader extends Node {
  private static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly CABINETS_FOLDER: string = 'res://scenes/shell/cabinets';

  private thread: Thread = new Thread();
  private visited: string[] = [];
  private loaded: Resource[] = [];

  constructor() {
    super();
    this.thread.start(this.load_all, Thread.PRIORITY_NORMAL);
  }

  _ready(): void {
    this.get_tree().scene_changed.connect(this.queue_free);
  }

  _exit_tree(): void {
    this.thread.wait_to_finish();
  }

  private load_all(): void {
    this.load_imported(TitleFont.PATH);
    this.load_imported(HubPreloader.HUB_PATH);
    for (const file of ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER)) {
      this.load_imported(HubPreloader.CABINETS_FOLDER.path_join(file));
    }
  }

  /** Only imported files: a scene would bring its scripts, and Godot compiles one script at a time. */
  private load_imported(path: string): void {
    if (this.visited.includes(path)) return;
    this.visited.push(path);
    if (FileAccess.file_exists(`${path}.import`)) {
      this.loaded.push(load<Resource>(path));
    } else if (path.endsWith('.tscn') || path.endsWith('.tres')) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      for (const entry of ResourceLoader.get_dependencies(path)) this.load_imported(entry.get_slice('::', 2));
    }
  }
}
