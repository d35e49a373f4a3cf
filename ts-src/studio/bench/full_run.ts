import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlWorld } from '../../modes/beatem_up/rules/world';
import { BenchGameProbe } from './game_probe';

/** Counts the draw calls, and the main thread's loads in combat, over the campaign that the game arguments ask for. */
export class _BenchFullRun extends BenchGameProbe {
  private static readonly SPY_PATH: string = 'res://tests/support/load_spy.gd';
  /** A frame is drawn this often, and more often while a room is about as busy as it has been. */
  private static readonly USUAL_GAP_TICKS: int = 96;
  private static readonly BUSY_GAP_TICKS: int = 12;
  private static readonly BUSY_SHARE: float = 0.75;

  /** The most bodies that each room has had so far, by its title. */
  private most_bodies: Record<string, int> = {};

  async measure(): Promise<Record<string, float>> {
    this.open_main_scene();
    const game: BrawlGame = (await this.next_game()) as BrawlGame;
    const world = game.world;
    const paths: string[] = [];
    const spy = load<Script>(_BenchFullRun.SPY_PATH).call('new') as ResourceFormatLoader;
    spy.set('paths', paths);
    ResourceLoader.add_resource_format_loader(spy, true);
    const usual: int[] = [];
    let [loads, frames, most_draw_calls, busiest_tick] = [0, 0, 0, 0];
    while (world.result() === 'unfinished') {
      this.pace_loads(game.art.loader);
      paths.length = 0;
      game.step();
      const is_usual = world.tick % _BenchFullRun.USUAL_GAP_TICKS === 0;
      const is_drawn = (this.is_busy(world) && world.tick % _BenchFullRun.BUSY_GAP_TICKS === 0) || is_usual;
      if (is_drawn) await RenderingServer.frame_post_draw;
      if (!world.flow.is_fighting()) continue;
      loads += paths.length;
      if (!is_drawn) continue;
      const draw_calls = RenderingServer.get_rendering_info(RenderingServer.RENDERING_INFO_TOTAL_DRAW_CALLS_IN_FRAME);
      frames += 1;
      if (is_usual) usual.push(draw_calls);
      if (draw_calls > most_draw_calls) [most_draw_calls, busiest_tick] = [draw_calls, world.tick];
    }
    ResourceLoader.remove_resource_format_loader(spy);
    if (world.result() !== 'victory') push_error('The run was lost, so it is not a full one.');
    usual.sort((first, second) => first - second);
    return { loads, frames, most_draw_calls, busiest_tick, usual_draw_calls: usual[usual.length >> 1] };
  }

  private is_busy(world: BrawlWorld): boolean {
    const room = world.encounter.room(world).title;
    const bodies = world.crowd.foes().length + world.threats.warnings.length + Math.min(1, world.threats.shots.length);
    const most = Math.max(bodies, this.most_bodies[room] ?? 1);
    this.most_bodies[room] = most;
    return world.flow.is_fighting() && bodies >= _BenchFullRun.BUSY_SHARE * most;
  }
}
