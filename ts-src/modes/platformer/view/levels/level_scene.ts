import { Navigator } from '../../../../shell/navigator';

/** The root of a level's scene. Run by itself, as the editor's Run Current Scene does, it starts the game there. */
export class PlatformerLevelScene extends Node2D {
  static readonly ROUTE: string = 'platformer';

  /** The scene that was run from the editor, until the game has taken it. */
  static tried_path: string = '';

  @exports title: string = '';
  /** A line under the title, as the level opens. */
  @exports caption: string = '';
  @exports par_seconds: int = 60;
  @exports music: AudioStream | null = null;

  _ready(): void {
    if (this.get_parent() !== this.get_tree().root) return;
    PlatformerLevelScene.tried_path = this.scene_file_path;
    Navigator.next_options.is_trial = true;
    Navigator.play(PlatformerLevelScene.ROUTE);
  }
}
