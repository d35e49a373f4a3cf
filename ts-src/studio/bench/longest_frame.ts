import { BrawlBots } from '../../modes/beatem_up/bot/bots';
import { BrawlGame } from '../../modes/beatem_up/game';
import { BenchGameProbe } from './game_probe';

/**
 * Times each frame of the campaign that the game arguments ask for, from its first page to its results, and gives those
 * over a millisecond by their tick. A bot holds a person's buttons between frames, so that the run is recorded and
 * saved as a person's is. It needs `--fixed-fps 60`.
 */
export class _BenchLongestFrame extends BenchGameProbe {
  private static readonly RESULT_TICKS: int = 240;
  private static readonly SHORTEST_MS: float = 1.0;

  async measure(): Promise<Record<string, float>> {
    await this.process_frame;
    this.root.size = Vector2i(1280, 720);
    this.open_main_scene();
    while (!(this.current_scene instanceof BrawlGame)) await this.process_frame;
    const game: BrawlGame = this.current_scene as BrawlGame;
    const bot = BrawlBots.make(game.world, 'expert', 0, game.session.options.setup.run_seed);
    const times: Record<string, float> = {};
    let result_ticks: int = 0;
    while (result_ticks < _BenchLongestFrame.RESULT_TICKS) {
      if (game.world.result() === 'unfinished') game.session.seating.seats[0].latch.held = bot.next_frame();
      else result_ticks += 1;
      this.pace_loads(game.art.loader);
      const was_black = _BenchLongestFrame.is_black(game);
      const started = Time.get_ticks_usec();
      await this.process_frame;
      const milliseconds = (Time.get_ticks_usec() - started) / 1000.0;
      const is_seen = !was_black && !_BenchLongestFrame.is_black(game);
      if (is_seen && milliseconds > _BenchLongestFrame.SHORTEST_MS) times[str(game.world.tick)] = milliseconds;
    }
    if (game.world.result() !== 'victory') push_error('The run was lost, so it is not a whole campaign.');
    return times;
  }

  private static is_black(game: BrawlGame): boolean {
    const cover: ColorRect = game.story.visible ? game.story.dip : game.cinema.veil;
    return cover.is_visible_in_tree() && cover.color.a * cover.modulate.a > 0.9;
  }
}
