import { Sheets } from './sheets';

/**
 * Holds a changing set of resources, and loads the missing ones on another thread. It loads one at a time, so that a
 * frame uploads at most one texture. Where there are no threads, each `poll` loads one itself.
 */
export class ArtLoader extends RefCounted {
  /** Godot reports a load as done just before its thread lets go of it. Collected in between, it is never freed. */
  private static readonly SETTLE_MS: int = 10;

  /** By path. */
  held: Dictionary<string, Resource> = {};
  /** The path that is being loaded; empty for none. */
  loading: string = '';
  private wanted: string[] = [];
  private queue: string[] = [];
  /** When `loading` was first seen to be done, or -1. */
  private done_ms: int = -1;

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
      if (!this.has_arrived()) return;
      this.await_load();
    }
    if (this.queue.length === 0) return;
    this.loading = this.queue.pop_front();
    ResourceLoader.load_threaded_request(this.loading);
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
    while (!this.has_arrived()) OS.delay_msec(1);
    const resource = ResourceLoader.load_threaded_get(this.loading)!;
    if (this.wanted.includes(this.loading)) this.hold(this.loading, resource);
    this.loading = '';
    this.done_ms = -1;
  }

  /** The owner must call it as it leaves the tree: the engine keeps a requested resource until it is collected. */
  clear(): void {
    this.want_only([]);
    this.await_load();
  }

  private has_arrived(): boolean {
    if (this.done_ms >= 0) return Time.get_ticks_msec() - this.done_ms >= ArtLoader.SETTLE_MS;
    const status = ResourceLoader.load_threaded_get_status(this.loading);
    if (status !== ResourceLoader.THREAD_LOAD_IN_PROGRESS) this.done_ms = Time.get_ticks_msec();
    return false;
  }

  private hold(path: string, resource: Resource): void {
    if (resource instanceof SpriteFrames) Sheets.clips_of(resource);
    this.held.set(path, resource);
  }
}
