/**
 * Gives the editor the games' newest rows after a build. Godot reloads a changed script by itself, but keeps the old
 * values of its static variables, which is what rows are.
 */
@tool
export class ContentReloader extends Node {
  /** Of each content script, by path, at the last scan. */
  private digests: Map<string, string> = new Map();

  _enter_tree(): void {
    EditorInterface.get_resource_filesystem()!.sources_changed.connect(this.reload_if_changed);
  }

  /** The content scripts that are in memory, by the name of their class. */
  private static loaded_scripts(): Map<string, GDScript> {
    const scripts = new Map<string, GDScript>();
    for (const path of ContentReloader.paths()) {
      const script = ResourceLoader.get_cached_ref(path);
      if (script instanceof GDScript) scripts.set(script.get_global_name(), script);
    }
    return scripts;
  }

  private static paths(): string[] {
    const paths = ProjectSettings.get_global_class_list().map((entry): string => entry.get('path') as string);
    return paths.filter((path) => path.startsWith('res://modes/') && path.includes('/content/'));
  }

  /** A row holds the rows that it names, so their scripts go first. It takes each script out of `waiting`. */
  private static reload_in_order(name: string, waiting: Map<string, GDScript>): void {
    const script = waiting.get(name);
    if (script === undefined) return;
    waiting.delete(name);
    const source = FileAccess.get_file_as_string(script.resource_path);
    for (const other of waiting.keys()) {
      if (source.includes(`${other}.`)) ContentReloader.reload_in_order(other, waiting);
    }
    script.source_code = source;
    // `true` keeps the state, which a script with instances requires.
    script.reload(!source.includes('\nstatic var '));
  }

  private reload_if_changed(_has_changes: boolean): void {
    let has_changed = false;
    for (const path of ContentReloader.paths()) {
      const digest = FileAccess.get_md5(path);
      if ((this.digests.get(path) ?? digest) !== digest) has_changed = true;
      this.digests.set(path, digest);
    }
    if (!has_changed) return;
    const waiting = ContentReloader.loaded_scripts();
    for (const name of waiting.keys()) ContentReloader.reload_in_order(name, waiting);
  }
}
