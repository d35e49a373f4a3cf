import { TestSuite } from './support/suite';

/** Godot reports a broken script or scene only when something loads it, so this loads them all. */
export class _ProjectFiles extends TestSuite {
  test_every_script_compiles(): void {
    for (const path of this.find_files('res://', 'gd')) {
      const script: GDScript = load(path) as GDScript;
      this.check(script !== null && (script.can_instantiate() || script.is_abstract()), `${path} compiles`);
    }
  }

  test_every_scene_and_resource_loads(): void {
    for (const path of this.find_files('res://', 'tres')) this.check(load(path) !== null, `${path} loads`);
    for (const path of this.find_files('res://', 'tscn')) {
      const scene: PackedScene = load(path) as PackedScene;
      if (!this.check(scene !== null, `${path} loads`)) continue;
      const instance: Node = scene.instantiate();
      if (this.check(instance !== null, `${path} can be instantiated`)) instance.free();
    }
  }

  private find_files(folder: string, extension: string): string[] {
    const paths: string[] = [];
    for (const name of DirAccess.get_files_at(folder)) {
      if (name.get_extension() === extension) paths.append(folder.path_join(name));
    }
    for (const name of DirAccess.get_directories_at(folder)) {
      if (!name.begins_with('.')) paths.append_array(this.find_files(folder.path_join(name), extension));
    }
    return paths;
  }
}
