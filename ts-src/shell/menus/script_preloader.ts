/** Compiles a game's scripts on a worker thread while its menu is open, so that Play waits only for its pictures. */
export class ScriptPreloader extends Node {
  private scene_path: string;
  private requested: string[] = [];

  constructor(scene_path: string) {
    super();
    this.scene_path = scene_path;
  }

  _ready(): void {
    // With no threads a request blocks, and would delay the menu for a game that may not be played.
    if (!OS.has_feature('threads')) return;
    for (const entry of ResourceLoader.get_dependencies(this.scene_path)) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      const path = entry.get_slice('::', 2);
      if (!path.endsWith('.gd') || ResourceLoader.has_cached(path)) continue;
      if (ResourceLoader.load_threaded_request(path) === Error.OK) this.requested.push(path);
    }
  }

  /** The loader keeps each script until it is collected. */
  _exit_tree(): void {
    for (const path of this.requested) ResourceLoader.load_threaded_get(path);
  }
}
