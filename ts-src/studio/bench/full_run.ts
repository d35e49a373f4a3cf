import { BrawlGame } from '../../modes/beatem_up/game';
import { BenchProbe } from './probe';

/** Watches the run that the game arguments ask for, in a window, from the first scene to its result. */
export class _BenchFullRun extends BenchProbe {
  private static readonly SPY_PATH: string = 'res://tests/support/load_spy.gd';
  /** A software renderer would take too long to draw every tick of a whole campaign. */
  private static readonly TICKS_PER_FRAME: int = 12;

  async measure(): Promise<Record<string, float>> {
    this.change_scene_to_file(ProjectSettings.get_setting('application/run/main_scene') as string);
    while (!(this.current_scene instanceof BrawlGame)) await this.process_frame;
    const game: BrawlGame = this.current_scene as BrawlGame;
    game.set_physics_process(false);
    const paths: string[] = [];
    const spy = load<Script>(_BenchFullRun.SPY_PATH).call('new') as ResourceFormatLoader;
    spy.set('paths', paths);
    ResourceLoader.add_resource_format_loader(spy, true);
    const draw_calls: int[] = [];
    let loads: int = 0;
    while (game.world.result() === 'unfinished') {
      paths.length = 0;
      for (const _tick of range(_BenchFullRun.TICKS_PER_FRAME)) game.step();
      await RenderingServer.frame_post_draw;
      if (!game.world.flow.is_fighting()) continue;
      loads += paths.length;
      draw_calls.push(RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME));
    }
    ResourceLoader.remove_resource_format_loader(spy);
    if (game.world.result() !== 'victory') push_error('The run was lost, so it is not a full one.');
    draw_calls.sort((first, second) => first - second);
    return {
      loads,
      usual_draw_calls: draw_calls[draw_calls.length >> 1],
      most_draw_calls: draw_calls.back(),
      megabytes: this.peak_megabytes(),
    };
  }
}
