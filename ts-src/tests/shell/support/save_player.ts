import { Bot } from '../../../core/bot';
import { Manifests } from '../../../shell/files/manifests';
import { Navigator } from '../../../shell/navigator';
import { GameScene } from '../../../shell/session/game_scene';
import { BrawlTestHands } from '../../brawl_support/hands';
import { TestDriver } from '../../support/driver';

/**
 * A game process for `tests/` to watch and to kill. It launches on the game arguments as usual, and a bot then plays by
 * key events, so that its runs count as a person's. `HOPPY_BOT` names the bot. It plays `HOPPY_RUNS` runs, and leaves the
 * last one after `HOPPY_TICKS`. Each run that ends is printed as one line of JSON.
 */
export class _SavePlayer extends TestDriver {
  private static readonly TICKS_PER_FRAME: int = 60;

  async _initialize(): Promise<void> {
    this.change_scene_to_file(ProjectSettings.get_setting('application/run/main_scene') as string);
    while (!(this.current_scene instanceof GameScene)) await this.scene_changed;
    const game: GameScene = this.current_scene as GameScene;
    game.set_physics_process(false);
    for (const runs_left of range(this.setting('runs', '1').to_int() - 1, -1, -1)) {
      await this.play(game, runs_left === 0 ? this.setting('ticks', '100000').to_int() : 100000);
      if (runs_left > 0) game.restart();
    }
    Navigator.quit(0);
  }

  private async play(game: GameScene, last_tick: int): Promise<void> {
    const simulation = game.simulation!;
    const setup = game.session.options.setup;
    const mode = Manifests.load_routes().named(game.route)!.rules_path.get_slice('/', 3);
    const bots: GDScript = load<GDScript>(`res://modes/${mode}/bot/bots.gd`);
    const bot: Bot = bots.call('make', simulation, this.setting('bot', 'expert'), 0, setup.run_seed) as Bot;
    const hands = new BrawlTestHands(this.devices);
    while (simulation.result() === 'unfinished' && simulation.tick < last_tick) {
      hands.hold(bot.next_frame());
      game.step();
      if (simulation.result() !== 'unfinished') this.report(game);
      if (simulation.tick % _SavePlayer.TICKS_PER_FRAME === 0) await this.process_frame;
    }
    hands.hold(0);
  }

  private report(game: GameScene): void {
    const simulation = game.simulation!;
    const coins: unknown = (simulation as unknown as RefCounted).get('coins');
    const figures = { score: simulation.total_score(), coins: gd.is(coins, int) ? coins : 0 };
    // Unlike stdout, stderr is never held back in a buffer.
    printerr(`finished ${JSON.stringify(figures)}`);
  }
}
