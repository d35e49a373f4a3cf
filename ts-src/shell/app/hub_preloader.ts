import { TitleFont } from './title_font';

/**
 * Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
 * `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
 */
export class HubPreloader extends Node {
  private static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly CABINETS_FOLDER: string = 'res://scenes/shell/cabinets';
  private static readonly PACKED_TEXTURE_PATH: string = 'res://shell/files/packed_texture.gd';
  private static readonly MEDIA_EXTENSIONS: string[] = ['png', 'webp', 'jpg', 'svg', 'ogg', 'woff2'];

  private thread: Thread = new Thread();
  private visited: string[] = [];
  private loaded: Resource[] = [];

  constructor() {
    super();
    // An export's pictures have this script. On the thread, it would wait until all the others had compiled.
    this.loaded.push(load<GDScript>(HubPreloader.PACKED_TEXTURE_PATH));
    this.thread.start(this.load_all, Thread.PRIORITY_NORMAL);
  }

  _ready(): void {
    this.get_tree().scene_changed.connect(this.queue_free);
  }

  _exit_tree(): void {
    this.thread.wait_to_finish();
  }

  private load_all(): void {
    this.load_media(TitleFont.PATH);
    this.load_media(HubPreloader.HUB_PATH);
    for (const file of ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER)) {
      this.load_media(HubPreloader.CABINETS_FOLDER.path_join(file));
    }
  }

  /** A whole scene would bring its scripts, and Godot compiles one script at a time. */
  private load_media(path: string): void {
    if (this.visited.includes(path)) return;
    this.visited.push(path);
    if (HubPreloader.MEDIA_EXTENSIONS.includes(path.get_extension())) {
      this.loaded.push(load<Resource>(path));
    } else if (path.endsWith('.tscn') || path.endsWith('.tres')) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      for (const entry of ResourceLoader.get_dependencies(path)) this.load_media(entry.get_slice('::', 2));
    }
  }
}
