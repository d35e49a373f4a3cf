import { Media } from '../../stagecraft/media';
import { TitleFont } from './title_font';

/**
 * Loads the hub's pictures and music on a thread, and holds them until the first scene has opened. It does not use
 * `load_threaded_request`, which leaks an object when a file is collected just as it finishes.
 */
export class HubPreloader extends Node {
  private static readonly HUB_PATH: string = 'res://scenes/shell/hub.tscn';
  private static readonly CABINETS_FOLDER: string = 'res://scenes/shell/cabinets';
  private static readonly PACKED_TEXTURE_PATH: string = 'res://shell/files/packed_texture.gd';

  private thread: Thread = new Thread();
  private media: Media = new Media();
  /** An export's pictures have this script. On the thread, it would wait until all the others had compiled. */
  packed_texture: GDScript = load<GDScript>(HubPreloader.PACKED_TEXTURE_PATH);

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
    this.media.load_for(TitleFont.PATH);
    this.media.load_for(HubPreloader.HUB_PATH);
    for (const file of ResourceLoader.list_directory(HubPreloader.CABINETS_FOLDER)) {
      this.media.load_for(HubPreloader.CABINETS_FOLDER.path_join(file));
    }
  }
}
