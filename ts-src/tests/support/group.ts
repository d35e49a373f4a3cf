import { TestEngineState } from './engine_state';
import { TestResourceKeeper } from './resource_keeper';
import { TestSuite } from './suite';

/**
 * Runs the suites whose paths are in `HOPPY_SUITES` in turn, and stops at the first that fails. They share the scripts and
 * resources that the engine has loaded; `TestEngineState` resets the rest.
 */
export class TestGroup extends SceneTree {
  _initialize(): void {
    TestGroup.run(this);
  }

  /**
   * Each suite replaces this script on the tree. So this method is static, and the class name keeps the script loaded.
   */
  private static async run(tree: SceneTree): Promise<void> {
    await tree.process_frame;
    const state = new TestEngineState(tree);
    const _keeper = new TestResourceKeeper(tree);
    let has_passed: boolean = true;
    for (const path of OS.get_environment('HOPPY_SUITES').split(',')) {
      print(`suite ${path}`);
      tree.set_script(null);
      state.reset();
      has_passed = await TestGroup.run_suite(tree, load<GDScript>(`res://${path}.gd`));
      if (!has_passed) break;
    }
    await TestSuite.quit_after_sounds(tree, has_passed);
  }

  private static async run_suite(tree: SceneTree, script: GDScript | null): Promise<boolean> {
    if (script === null || !script.can_instantiate()) return false;
    tree.set_script(script);
    const has_passed: boolean = tree instanceof TestSuite && (await tree.run_cases());
    // The suite's code is still on the stack until the next frame.
    await tree.process_frame;
    return has_passed;
  }
}
