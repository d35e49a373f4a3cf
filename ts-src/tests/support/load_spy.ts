/**
 * Records each path that the main thread tries to load, and leaves the loading to the engine's own loaders. The class
 * has no global name, because Godot would install such a loader in every run of the game.
 */
export class _LoadSpy extends ResourceFormatLoader {
  paths: string[] = [];

  _recognize_path(path: string, _type: unknown): boolean {
    if (OS.get_thread_caller_id() === OS.get_main_thread_id()) this.paths.push(path);
    return false;
  }
}
