/**
 * A release template ignores `--script`, so `tools/bench/release.ts` exports this as the main scene. It gives the tree
 * a probe's script, and leaves the tree and the settings as `--script` would.
 */
export class _BenchReleaseEntry extends Node {
  _ready(): void {
    // A probe may add to the root, which is still adding this scene.
    this.start_probe.call_deferred();
  }

  private start_probe(): void {
    const tree = this.get_tree();
    ProjectSettings.set_setting('application/run/main_scene', this.get_meta('main_scene'));
    tree.root.remove_child(this);
    this.queue_free();
    tree.set_script(load<GDScript>(OS.get_environment('HOPPY_PROBE')));
    tree.call('_initialize');
  }
}
