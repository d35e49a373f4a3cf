import { GameScene } from '../../shell/session/game_scene';
import { ArtLoader } from '../../stagecraft/art_loader';
import { BenchProbe } from './probe';

/** A probe that plays a game. A software renderer is slow, so one in a window steps the game itself, and draws few frames. */
export class BenchGameProbe extends BenchProbe {
  private static readonly FRAME_MS: int = 16;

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

  /** Call it between ticks. At its real speed, a game gives the loader's thread a frame's time on each. */
  protected pace_loads(loader: ArtLoader): void {
    if (loader.loading !== '') OS.delay_msec(BenchGameProbe.FRAME_MS);
  }

  protected note_textures(place: string): void {
    const megabytes = Performance.get_monitor(Performance.RENDER_TEXTURE_MEM_USED) / 1e6;
    this.textures[place] = Math.max(megabytes, this.textures[place] ?? 0.0);
  }
}
