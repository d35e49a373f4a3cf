import { Buttons } from '../core/buttons';
import { StarterGame } from '../modes/starter/game';
import { StarterTuning } from '../modes/starter/content/tuning';
import { Navigator } from '../shell/navigator';
import { ModeRun } from './mode_support/run';
import { ModeUitest } from './mode_support/uitest';

export class _StarterUitest extends ModeUitest {
  route(): string {
    return 'starter';
  }

  async test_a_jump_stretches_a_catch_pops_and_a_hit_shakes(): Promise<void> {
    const run = this.scene();
    const game = run.game as StarterGame;
    run.hold(1, Buttons.JUMP);
    this.check(game.stage.hero.scale.y > 1.15, 'the hero stretches');
    run.hold(60);
    await this.still('starter/start');
    this.play_until(run, 'expert', 'catch', 5);
    this.check(game.hud.score.scale.x > 1.15, 'the score pops');
    this.equal(game.hud.score.text, str(game.world.score), 'the score shown');
    await this.still('starter/catch');
    this.play_until(run, 'masher', 'hurt', 1);
    this.check(game.stage.camera.offset.length() > 5.0, 'the screen shakes');
    run.hold(20);
    this.equal(game.stage.camera.offset.length(), 0.0, 'the shake a third of a second later');
  }

  async test_the_whole_picture_fits_each_screen_and_the_hub_gets_its_own_back(): Promise<void> {
    const run = this.scene();
    const picture = Rect2(0.0, 0.0, StarterTuning.WIDTH, StarterTuning.HEIGHT);
    for (const screen of [Vector2i(1280, 720), Vector2i(720, 1280)]) {
      this.root.size = screen;
      await this.ticks(3);
      const shown: Rect2 = gd.ops.mul(this.root.canvas_transform, picture);
      const whole = this.root.get_visible_rect();
      this.check(whole.grow(1.0).encloses(shown), 'all of the picture shows');
      this.near(
        Math.max(shown.size.x / whole.size.x, shown.size.y / whole.size.y),
        1.0,
        0.01,
        'its share of the screen',
      );
    }
    const canvas = this.manifest().is_portrait ? Vector2i(720, 1280) : Vector2i(1280, 720);
    this.equal(this.root.content_scale_size, canvas, 'the canvas on an upright screen');
    run.game!.leave();
    await this.frames(2);
    this.equal(this.current_scene!.scene_file_path, Navigator.HUB_PATH, 'the scene after leaving');
    this.equal(this.root.content_scale_size, Vector2i(1280, 720), "the hub's canvas");
    this.root.size = Vector2i(1280, 720);
  }

  private play_until(run: ModeRun, bot_name: string, event_type: string, count: int): void {
    const bot = this.bot_for(run, bot_name);
    while (run.count(event_type) < count && !run.is_over()) run.step(bot.next_frame());
  }
}
