import { GameScene } from '../../shell/session/game_scene';
import { BenchProbe } from './probe';

/** A probe that steps a game itself, in a window. A software renderer is slow, so it draws only the frames it asks for. */
export class BenchGameProbe extends BenchProbe {
  /** The most texture memory that was seen in each place, in MB. */
  protected textures: Record<string, float> = {};

  protected open_main_scene(): void {
    this.change_scene_to_file(ProjectSettings.get_setting('application/run/main_scene') as string);
  }

  /** Waits for a game's scene, and takes over its ticks. */
  protected async next_game(): Promise<GameScene> {
    while (!(this.current_scene instanceof GameScene)) await this.scene_changed;
    const game: GameScene = this.current_scene as GameScene;
    game.set_physics_process(false);
    return game;
  }

  protected note_textures(place: string): void {
    const megabytes = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED) / 1e6;
    this.textures[place] = Math.max(megabytes, this.textures[place] ?? 0.0);
  }
}
