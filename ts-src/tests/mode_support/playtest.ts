import { ModeRun } from './run';
import { ModeSuite } from './suite';

/** The expert bot plays a game's real scene, and each of its input frames is sent as key or mouse events. */
export abstract class ModePlaytest extends ModeSuite {
  private static readonly SPY_PATH: string = 'res://tests/support/load_spy.gd';
  /** An engine frame runs this often, so that per-frame code is also exercised throughout the run. */
  private static readonly TICKS_PER_FRAME: int = 300;

  passing_line(): string {
    return 'PLAYTEST OK';
  }

  /** The run is cut off here if it has not ended. */
  longest_ticks(): int {
    return 10800;
  }

  /** Checks what the bot achieved. A game's playtest may override it. */
  judge(run: ModeRun): void {
    this.check(run.simulation.total_score() > 0, 'the bot has scored');
  }

  async test_the_expert_plays_with_no_file_loaded_and_no_node_added(): Promise<void> {
    this.require_own_engine();
    const run = this.scene();
    const bot = this.bot_for(run);
    await this.frames();
    const nodes = this.get_node_count();
    const loads: string[] = [];
    const spy = load<Script>(ModePlaytest.SPY_PATH).call('new') as ResourceFormatLoader;
    spy.set('paths', loads);
    ResourceLoader.add_resource_format_loader(spy, true);
    while (!run.is_over() && run.simulation.tick < this.longest_ticks()) {
      run.play(bot, ModePlaytest.TICKS_PER_FRAME);
      await this.frames();
    }
    ResourceLoader.remove_resource_format_loader(spy);
    this.equal(loads, [], 'the files loaded during play');
    this.check(this.get_node_count() <= nodes, `play added ${this.get_node_count() - nodes} nodes`);
    this.judge(run);
  }
}
