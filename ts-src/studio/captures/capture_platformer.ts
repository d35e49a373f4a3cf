import { PlatformerGame } from '../../modes/platformer/game';
import { PlatformerWorld } from '../../modes/platformer/rules/world';
import { ResultScreen } from '../../shell/menus/result_screen';
import { ModeRun } from '../../tests/mode_support/run';
import { ModeSuite } from '../../tests/mode_support/suite';

/** Every level as the expert plays it, and the screens round them. */
export class _CapturePlatformer extends ModeSuite {
  /** For each level, how many tiles along it the picture is taken. */
  private static readonly COLUMNS: float[] = [55.0, 104.5, 122.0, 113.5, 65.0, 103.0];
  private static readonly LONGEST_TICKS: int = 7200;
  private static readonly MOST_DRAW_CALLS: int = 60;

  route(): string {
    return 'platformer';
  }

  async test_levels(): Promise<void> {
    for (const level of range(1, _CapturePlatformer.COLUMNS.length + 1)) {
      const run = this.scene(1, str(level));
      const bot = this.bot_for(run);
      const hero = this.world_of(run).course.hero;
      const place = _CapturePlatformer.COLUMNS[level - 1] * 64.0;
      while (hero.x < place && run.simulation.tick < _CapturePlatformer.LONGEST_TICKS) run.play(bot, 1);
      await this.still(`platformer/level-${level}`);
      const calls = this.draw_calls();
      print(`Level ${level}: ${calls} draw calls`);
      this.check(calls <= _CapturePlatformer.MOST_DRAW_CALLS, `level ${level} takes ${calls} draw calls`);
    }
  }

  async test_clear_and_victory(): Promise<void> {
    const run = this.scene(1, '6');
    const bot = this.bot_for(run);
    while (run.count('clear') === 0 && !run.is_over()) run.play(bot, 10);
    run.hold(110);
    await this.still('platformer/level-clear');
    run.play(bot, _CapturePlatformer.LONGEST_TICKS);
    run.hold(run.game!.result_delay_ticks + 2 * ResultScreen.GUARD_TICKS);
    this.equal(run.simulation.result(), 'victory', 'the result');
    await this.still('platformer/victory');
  }

  async test_menu(): Promise<void> {
    this.open_scene(this.manifest().menu_path);
    await this.still('platformer/menu');
    this.check(this.root.gui_get_focus_owner() !== null, 'a button has the focus');
    this.devices.click((this.current_scene!.get_node('%Records') as Control).get_global_rect().get_center());
    await this.still('platformer/records');
  }

  private world_of(run: ModeRun): PlatformerWorld {
    return (run.game as PlatformerGame).world!;
  }
}
