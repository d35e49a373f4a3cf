/**
 * The pictures, sounds and fonts of some resources, which are the slow part of loading them. Only these are safe to
 * load on a plain thread: a scene's scripts compile one at a time, and a resource that listens to another waits for the
 * main thread, which may be waiting for it.
 */
export class Media {
  private static readonly EXTENSIONS: string[] = ['png', 'webp', 'jpg', 'svg', 'ogg', 'woff2'];

  private visited: string[] = [];
  private held: Resource[] = [];

  /** Loads and holds a file that is known to be safe, as a baked sheet is. */
  load_whole(path: string): void {
    this.held.push(load<Resource>(path));
  }

  /** Loads and holds the file, if it is one of those, or else all of them that it uses. */
  load_for(path: string): void {
    if (this.visited.includes(path)) return;
    this.visited.push(path);
    if (Media.EXTENSIONS.includes(path.get_extension())) {
      this.load_whole(path);
    } else if (path.endsWith('.tscn') || path.endsWith('.tres')) {
      // A dependency is its path, or `UID::TYPE::PATH`.
      for (const entry of ResourceLoader.get_dependencies(path)) this.load_for(entry.get_slice('::', 2));
    }
  }
}
