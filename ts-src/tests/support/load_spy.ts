/**
 * Notes each file that the engine goes to the disk for, and leaves the loading to the engine's own loaders.
 * It has no global name, because Godot installs a loader that has one in every run of the game.
 */
export class _LoadSpy extends ResourceFormatLoader {
  paths: string[] = [];

  _recognize_path(path: string, _type: unknown): boolean {
    this.paths.push(path);
    return false;
  }
}
