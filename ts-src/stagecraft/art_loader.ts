import { Media } from './media';
import { Sheets } from './sheets';

/**
 * Holds a changing set of sheets and pictures, and loads the missing ones on another thread. It loads one at a time, so
 * that a frame uploads at most one texture. Where there are no threads, each `poll` loads one itself.
 *
 * It does not use `load_threaded_request`, which leaks a resource that is collected just as it arrives, and which leaves
 * the memory of a large decode with every thread of the engine's pool in turn.
 */
export class ArtLoader {
  /** Not a `res://` path, which the web export would read as a use of every asset by the hub. */
  private static readonly BAKED_FOLDER: string = 'Assets/';

  /** By path. */
  held: Dictionary<string, Resource> = {};
  /** The path that is being loaded; empty for none. */
  loading: string = '';
  /** Files under `Assets/` that were made by hand, and so may hold any kind of resource. */
  unbaked: string[] = [];
  private wanted: string[] = [];
  private queue: string[] = [];
  private thread: Thread = new Thread();
  /** What the thread has loaded for `loading`. */
  private media: Media | null = null;

  /** Releases everything else, and queues the missing ones in this order. */
  want_only(paths: string[]): void {
    this.wanted = paths;
    for (const path of this.held.keys()) {
      if (!paths.includes(path)) this.held.erase(path);
    }
    this.queue = paths.filter((path: string): boolean => !this.held.has(path) && path !== this.loading);
  }

  /** Call it once a tick. It never waits for the other thread. */
  poll(): void {
    if (this.loading !== '') {
      if (this.thread.is_alive()) return;
      this.await_load();
    }
    if (this.queue.length === 0) return;
    const path: string = this.queue.pop_front();
    if (OS.has_feature('threads')) {
      this.loading = path;
      this.media = new Media();
      const is_baked = path.trim_prefix('res://').startsWith(ArtLoader.BAKED_FOLDER) && !this.unbaked.includes(path);
      this.thread.start(() => ArtLoader.load_ahead(path, is_baked, this.media!), Thread.PRIORITY_LOW);
    } else {
      this.fetch(path);
    }
  }

  /** The resource, at once. One that has not arrived is loaded on this thread, and held until the next `want_only`. */
  fetch(path: string): Resource {
    if (!this.held.has(path)) this.await_load();
    if (!this.held.has(path)) {
      this.queue.erase(path);
      this.hold(path, load<Resource>(path));
    }
    return this.held[path];
  }

  /** Loads all that is wanted before it returns. */
  finish(): void {
    for (const path of this.wanted) this.fetch(path);
  }

  /** Call it before loading anything else, since the headless renderer cannot make textures on two threads at once. */
  await_load(): void {
    if (this.loading === '') return;
    this.thread.wait_to_finish();
    if (this.wanted.includes(this.loading)) this.hold(this.loading, load<Resource>(this.loading));
    this.media = null;
    this.loading = '';
  }

  /** The owner must call it as it leaves the tree, so that the thread ends before the game does. */
  clear(): void {
    this.want_only([]);
    this.await_load();
  }

  /** Of a resource that is not baked, only the `Media` can be loaded here. The main thread loads the rest. */
  private static load_ahead(path: string, is_baked: boolean, media: Media): void {
    if (is_baked) media.load_whole(path);
    else media.load_for(path);
  }

  private hold(path: string, resource: Resource): void {
    if (resource instanceof SpriteFrames && !this.unbaked.includes(path)) Sheets.clips_of(resource);
    this.held.set(path, resource);
  }
}
