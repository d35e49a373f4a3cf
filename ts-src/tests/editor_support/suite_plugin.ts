import { EditorSuite } from './editor_suite';

/**
 * Runs the suite that `HOPPY_EDITOR_SUITE` names, on the editor's own tree. `tests/editor/support.ts` enables it.
 * An editor that is started with `--script` has two trees, and its dialogs fail.
 */
@tool
export class _SuitePlugin extends EditorPlugin {
  async _ready(): Promise<void> {
    const name = OS.get_environment('HOPPY_EDITOR_SUITE');
    if (name === '') return;
    // An import that the suite starts would run it again.
    OS.unset_environment('HOPPY_EDITOR_SUITE');
    // The editor reopens its scenes when its first scan ends.
    await EditorInterface.get_resource_filesystem()!.sources_changed;
    const tree = this.get_tree()!;
    tree.set_script(load(`res://tests/in_editor/${name}.gd`));
    const suite = tree as EditorSuite;
    await suite.finish_scan();
    tree.quit((await suite.run_cases()) ? 0 : 1);
  }
}
