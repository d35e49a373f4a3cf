import { Preloader } from '../files/preloader';
import { TitleFont } from './title_font';

/** Starts loading the hub's pictures and music on worker threads, and holds them until the first scene has opened. */
export class HubPreloader extends Preloader {
  private static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly CABINETS_FOLDER: string = 'res://scenes/shell/cabinets';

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

  /** Only imported files: a scene would bring its scripts, and Godot compiles one script at a time. */
  protected wants(path: string): boolean {
    return FileAccess.file_exists(`${path}.import`);
  }
}
