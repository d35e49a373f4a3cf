import { LevelList } from '../../../../core/launch/level_list';
import { EngineScenes } from '../../../../shell/files/engine_scenes';
import { Manifests } from '../../../../shell/files/manifests';
import { PlatformerDrawing } from '../../content/drawing';
import { PlatformerLevel } from '../../rules/level';
import { PlatformerLevelReader } from '../../content/level_reader';
import { PlatformerLevelScene } from './level_scene';

/** Levels read from their scenes: each one's data for the rules, and what is left of its nodes for the view. */
export class PlatformerLevelLoader {
  levels: PlatformerLevel[] = [];
  /** Not yet in the tree. Add them to it, or call `free_scenes`. */
  scenes: PlatformerLevelScene[] = [];
  problems: string[] = [];

  constructor(paths: string[]) {
    if (paths.length === 0) this.problems.push(`There is no level in ${PlatformerDrawing.FOLDER}.`);
    for (const path of paths) this.read(path);
  }

  /** The scenes of a replay's `levels`. With none, every scene in the folder, in the order of their file names. */
  static paths(levels: string[] = []): string[] {
    const list = new LevelList();
    list.add_files(Manifests.files_in(`res://${PlatformerDrawing.FOLDER}`));
    const places = LevelList.arrange(levels, list.files);
    return places.map((place: int): string => PlatformerLevelLoader.path_of(list.files[place]));
  }

  /** Read without making the level's nodes. Empty when it has none. */
  static title_of(file: string): string {
    const packed: PackedScene | null = load<PackedScene>(PlatformerLevelLoader.path_of(file));
    if (packed === null) return '';
    const state = packed.get_state()!;
    for (const index of range(state.get_node_property_count(0))) {
      if (state.get_node_property_name(0, index) === 'title') return str(state.get_node_property_value(0, index));
    }
    return '';
  }

  free_scenes(): void {
    for (const scene of this.scenes) scene.free();
    this.scenes.length = 0;
  }

  private static path_of(file: string): string {
    return `res://${PlatformerDrawing.FOLDER}/${file}.tscn`;
  }

  private read(path: string): void {
    const packed: PackedScene | null = load<PackedScene>(path);
    const root: Node | null = packed === null ? null : packed.instantiate();
    if (root instanceof PlatformerLevelScene) {
      this.add_level(root);
      return;
    }
    this.problems.push(`${path.get_file()} is not a level: its root needs the script level_scene.gd.`);
    if (root !== null) root.free();
  }

  private add_level(scene: PlatformerLevelScene): void {
    const drawing = PlatformerLevelReader.read(scene.scene_file_path.get_file(), EngineScenes.describe(scene));
    const level = new PlatformerLevel(drawing);
    // A marker's node is only the editor's preview: in play, the view draws the thing from the rules' state.
    // Last first, so that a child goes before its parent and no sibling has to move up.
    for (const marker of drawing.markers.toReversed()) scene.get_node(marker.path)!.free();
    if (level.problem !== '') {
      this.problems.push(level.problem);
      scene.free();
      return;
    }
    this.levels.push(level);
    this.scenes.push(scene);
  }
}
