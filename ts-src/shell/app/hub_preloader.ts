import { TitleFont } from './title_font';

/** Starts loading the hub's pictures and music on worker threads, and holds them until the first scene has opened. */
export class HubPreloader extends Node {
  private static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly CABINETS_FOLDER: string = 'res://scenes/shell/cabinets';

  private visited: string[] = [];
  private requested: string[] = [];

  constructor() {
    super();
    this.request(TitleFont.PATH);
    this.request(HubPreloader.HUB_PATH);
    for (const file of ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER)) {
      this.request(HubPreloader.CABINETS_FOLDER.path_join(file));
    }
  }

  _ready(): void {
    this.get_tree().scene_changed.connect(this.queue_free);
  }

  /** The loader keeps each resource until it is collected. */
  _exit_tree(): void {
    for (const path of this.requested) ResourceLoader.load_threaded_get(path);
  }

  /** Only imported files: a scene would bring its scripts, and Godot compiles one script at a time. */
  private request(path: string): void {
    if (this.visited.includes(path)) return;
    this.visited.push(path);
    if (FileAccess.file_exists(`${path}.import`)) {
      if (ResourceLoader.load_threaded_request(path) === Error.OK) this.requested.push(path);
    } else if (path.endsWith('.tscn') || path.endsWith('.tres')) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      for (const entry of ResourceLoader.get_dependencies(path)) this.request(entry.get_slice('::', 2));
    }
  }
}
