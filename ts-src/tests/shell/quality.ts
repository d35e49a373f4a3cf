import { FrameRateWatch } from '../../shell/app/frame_rate_watch';
import { Saves } from '../../shell/saves/saves';
import { Quality } from '../../shell/screen/quality';
import { SaveSuite } from './support/save_suite';

/** What low quality drops, and when a device takes it by itself. */
export class _Quality extends SaveSuite {
  private watch: FrameRateWatch | null = null;

  before_each(): void {
    super.before_each();
    this.launch();
    this.watch = new FrameRateWatch();
    this.root.add_child(this.watch);
    this.watch.set_process(false);
  }

  after_each(): void {
    Quality.set_high(this.root, true);
    Engine.time_scale = 1.0;
    super.after_each();
  }

  async test_low_drops_reflections_weather_and_overlays_but_nothing_that_the_fight_needs(): Promise<void> {
    const game = this.scene_arena().game;
    const hero = game.stage.hero;
    const rain: CanvasItem = game.stage.district!.find_child('Rain') as CanvasItem;
    const extras: CanvasItem[] = [hero.reflection, rain, game.boss_overlay.distortion, game.cinema.flash];
    const needed: CanvasItem[] = [hero.sprite, hero.shadow, game.stage.effects, game.hud.minimap, game.cinema.veil];
    for (const quality of [Quality.LOW, Quality.HIGH, Quality.LOW, Quality.AUTO]) {
      await this.choose_quality(quality);
      for (const item of extras) this.equal(this.is_drawn(item), quality !== Quality.LOW, `${item.name} at ${quality}`);
      for (const item of needed) this.check(this.is_drawn(item), `${item.name} is drawn at ${quality}`);
      this.equal(rain.can_process(), quality !== Quality.LOW, `whether the rain moves at ${quality}`);
    }
  }

  async test_weather_that_is_loaded_at_low_quality_does_not_move(): Promise<void> {
    await this.choose_quality(Quality.LOW);
    this.check(!this.scene_arena().game.stage.district!.find_child('Rain')!.can_process(), 'the rain is stopped');
  }

  test_auto_turns_low_on_a_slow_device_and_says_so_once(): void {
    this.play_frames(40.0, 3.9);
    this.check(Quality.is_high(this.root), 'a short dip changes nothing');
    this.play_frames(40.0, 9.0);
    this.check(!Quality.is_high(this.root), 'it is low');
    this.equal(Saves.folder!.notices.length, 1, 'the notices');
    this.equal(Saves.settings.value('quality'), Quality.AUTO, 'the setting');
  }

  test_auto_stays_high_through_loads_a_50_hz_screen_slow_motion_and_the_background(): void {
    for (const _load of range(3)) {
      this.watch!._process(2.0);
      this.play_frames(60.0, 2.0);
    }
    this.play_frames(60.0, 4.0);
    this.play_frames(50.0, 9.0);
    Engine.time_scale = 0.5;
    this.play_frames(60.0, 9.0);
    this.watch!.notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT);
    this.play_frames(1.0, 60.0);
    this.check(Quality.is_high(this.root), 'it is high');
  }

  async test_high_is_kept_however_slow_the_device(): Promise<void> {
    this.play_frames(10.0, 5.0);
    await this.choose_quality(Quality.HIGH);
    this.play_frames(10.0, 20.0);
    this.check(Quality.is_high(this.root), 'it is high');
  }

  private async choose_quality(quality: int): Promise<void> {
    Saves.settings.change('quality', quality);
    await this.frames();
  }

  private play_frames(per_second: float, seconds: float): void {
    for (const _frame of range(roundi(per_second * seconds))) this.watch!._process(Engine.time_scale / per_second);
  }

  private is_drawn(item: CanvasItem): boolean {
    return (item.visibility_layer & this.root.canvas_cull_mask) !== 0;
  }
}
