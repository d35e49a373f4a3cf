import { Bot } from '../../core/bot';
import { RunnerBiomes } from '../../modes/runner/content/biomes';
import { RunnerGame } from '../../modes/runner/game';
import { RunnerPiece } from '../../modes/runner/rules/piece';
import { RunnerWorld } from '../../modes/runner/rules/world';
import { Navigator } from '../../shell/navigator';
import { ModeRun } from '../../tests/mode_support/run';
import { ModeSuite } from '../../tests/mode_support/suite';

/** Stills of the Runner, from the expert bot's run. */
export class _CaptureRunner extends ModeSuite {
  private static readonly LONGEST_TICKS: int = 9000;

  route(): string {
    return 'runner';
  }

  async test_biomes(): Promise<void> {
    RenderingServer.render_loop_enabled = false;
    const run = this.scene();
    this.physics_interpolation = false;
    const game: RunnerGame = run.game as RunnerGame;
    const world = game.world;
    const bot = this.bot_for(run);
    await this.shoot(run, bot, 'meadow', () => world.metres() > 200 && this.is_mid_leap(world));
    await this.shoot(run, bot, 'gate', () => world.body.x > RunnerBiomes.LENGTH_PX - 120.0);
    await this.shoot(run, bot, 'canyon', () => world.metres() > 620 && this.is_ducking(world));
    await this.shoot(run, bot, 'hollow', () => world.metres() > 1050 && this.is_mid_leap(world));
  }

  async test_rocket_and_results(): Promise<void> {
    RenderingServer.render_loop_enabled = false;
    const run = this.scene();
    this.physics_interpolation = false;
    const game: RunnerGame = run.game as RunnerGame;
    await this.shoot(run, this.bot_for(run), 'rocket', () => game.world.rocket_ticks === 150);
    await this.shoot(run, this.bot_for(run), 'ledges', () => game.world.body.is_grounded && game.world.body.y > 0.0);
    while (!game.results.is_listening()) run.step(0);
    await this.draw_screenshot('runner/results');
  }

  async test_menu(): Promise<void> {
    Navigator.open_menu('runner');
    await this.frames(3);
    await this.draw_screenshot('runner/menu');
  }

  private is_mid_leap(world: RunnerWorld): boolean {
    const x = world.body.x;
    const ahead = world.track.pieces.filter((piece: RunnerPiece): boolean => piece.x > x && piece.x < x + 950.0);
    return world.body.speed_y > 8.0 && world.body.y > 100.0 && world.invulnerable_ticks === 0 && ahead.length >= 2;
  }

  private is_ducking(world: RunnerWorld): boolean {
    return world.body.is_sliding() && world.track.hazard_at(world.body.x + 50.0, 0.0, 100.0) !== null;
  }

  private async shoot(run: ModeRun, bot: Bot, name: string, is_ready: () => boolean): Promise<void> {
    while (!is_ready() && !run.is_over() && run.simulation.tick < _CaptureRunner.LONGEST_TICKS) run.play(bot, 1);
    if (this.check(is_ready(), `the run has a moment for ${name}`)) await this.draw_screenshot(`runner/${name}`);
  }
}
