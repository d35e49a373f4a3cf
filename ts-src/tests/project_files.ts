import { TestFiles } from './support/files';
import { TestSuite } from './support/suite';

/** Godot reports a broken script or scene only when something loads it, so this loads them all. */
export class _ProjectFiles extends TestSuite {
  test_every_script_compiles(): void {
    for (const path of TestFiles.find('res://', ['gd'])) {
      const script: GDScript = load(path) as GDScript;
      this.check(script !== null && (script.can_instantiate() || script.is_abstract()), `${path} compiles`);
    }
  }

  test_every_scene_and_resource_loads(): void {
    for (const path of TestFiles.find('res://', ['tres'])) this.check(load(path) !== null, `${path} loads`);
    for (const path of TestFiles.find('res://', ['tscn'])) {
      const scene: PackedScene = load(path) as PackedScene;
      if (!this.check(scene !== null, `${path} loads`)) continue;
      const instance: Node = scene.instantiate();
      if (this.check(instance !== null, `${path} can be instantiated`)) instance.free();
    }
  }
}
