import { TestFiles } from './files';

/** Holds whatever the scenes have loaded, so that the engine reads each file only once. */
export class TestResourceKeeper {
  private static readonly EXTENSIONS: string[] = ['gd', 'tscn', 'tres', 'png', 'webp', 'ogg'];

  private kept: Resource[] = [];
  private unseen_paths: string[] = TestFiles.find('res://', TestResourceKeeper.EXTENSIONS);

  constructor(tree: SceneTree) {
    tree.root.child_exiting_tree.connect(this.keep_loaded);
  }

  private keep_loaded(leaving: Node): void {
    if (leaving.scene_file_path === '') return;
    const unseen: string[] = [];
    for (const path of this.unseen_paths) {
      if (ResourceLoader.has_cached(path)) this.kept.push(load<Resource>(path));
      else unseen.push(path);
    }
    this.unseen_paths = unseen;
  }
}
