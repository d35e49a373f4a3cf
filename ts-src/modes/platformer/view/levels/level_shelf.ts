import { PlatformerDrawing } from '../../content/drawing';
import { PlatformerLevel } from '../../rules/level';
import { PlatformerLevelReader } from './level_reader';
import { PlatformerLevelScene } from './level_scene';

/** Levels read from their scenes: each one's data for the rules, and what is left of its nodes for the view. */
export class PlatformerLevelShelf extends RefCounted {
  levels: PlatformerLevel[] = [];
  /** Not yet in the tree. Add them to it, or call `free_scenes`. */
  scenes: PlatformerLevelScene[] = [];
  problems: string[] = [];

  constructor(paths: string[]) {
    super();
    if (paths.is_empty()) this.problems.append(`There is no level in ${PlatformerDrawing.FOLDER}.`);
    for (const path of paths) this.read(path);
  }

  /** Every scene in the levels' folder, in the order of their file names. Hidden files are not levels. */
  static paths(folder: string = `res://${PlatformerDrawing.FOLDER}`): string[] {
    const paths: string[] = [];
    for (const file of ResourceLoader.list_directory(folder)) {
      if (file.ends_with('.tscn') && !file.begins_with('.')) paths.append(folder.path_join(file));
    }
    paths.sort();
    return paths;
  }

  free_scenes(): void {
    for (const scene of this.scenes) scene.free();
    this.scenes.clear();
  }

  private read(path: string): void {
    const packed: PackedScene | null = load<PackedScene>(path);
    const root: Node | null = packed === null ? null : packed.instantiate();
    if (root instanceof PlatformerLevelScene) {
      this.shelve(root);
      return;
    }
    this.problems.append(`${path.get_file()} is not a level: its root needs the script level_scene.gd.`);
    if (root !== null) root.free();
  }

  private shelve(scene: PlatformerLevelScene): void {
    const reader = new PlatformerLevelReader(scene);
    const level = new PlatformerLevel(reader.drawing);
    // Last first, so that a child goes before its parent and no sibling has to move up.
    reader.previews.reverse();
    for (const preview of reader.previews) preview.free();
    if (level.problem !== '') {
      this.problems.append(level.problem);
      scene.free();
      return;
    }
    this.levels.append(level);
    this.scenes.append(scene);
  }
}
