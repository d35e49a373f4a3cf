/** Loads some of the files that scenes depend on, on worker threads, and holds them until it leaves the tree. */
export abstract class Preloader extends Node {
  private visited: string[] = [];
  private requested: string[] = [];

  protected abstract wants(path: string): boolean;

  /** The loader keeps each resource until it is collected. */
  _exit_tree(): void {
    for (const path of this.requested) ResourceLoader.load_threaded_get(path);
  }

  /** Requests that file if it is wanted, or else looks through what it depends on. */
  protected request(path: string): void {
    if (this.visited.includes(path) || ResourceLoader.has_cached(path)) return;
    this.visited.push(path);
    if (this.wants(path)) {
      if (ResourceLoader.load_threaded_request(path) === Error.OK) this.requested.push(path);
    } else if (path.endsWith('.tscn') || path.endsWith('.tres')) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      for (const entry of ResourceLoader.get_dependencies(path)) this.request(entry.get_slice('::', 2));
    }
  }
}
