import { WindowKeeper } from '../../shell/app/window_keeper';
import { Navigator } from '../../shell/navigator';
import { Saves } from '../../shell/saves/saves';
import { BrawlSceneRun } from '../brawl_support/scene_run';
import { FakePlatform } from '../support/fake_platform';
import { PhoneSuite } from './support/phone_suite';

/** Layouts from 4:3 to 21:9, and round a phone's cut-out. */
export class _ScreenShapes extends PhoneSuite {
  async test_hud_and_buttons_keep_out_of_a_cut_out_on_either_side(): Promise<void> {
    const run = this.scene_arena();
    this.take_up(run);
    for (const left_handed of [0, 1]) {
      Saves.settings.change('left_handed', left_handed);
      await this.use_screen(2400, 1080, 120, 0);
      this.check_within(run, Rect2(80.0, 0.0, 1520.0, 720.0));
      await this.use_screen(2400, 1080, 0, 120);
      this.check_within(run, Rect2(0.0, 0.0, 1520.0, 720.0));
    }
  }

  async test_buttons_are_48_dp_and_apart_at_the_smallest_size_on_a_dense_phone(): Promise<void> {
    Saves.settings.change('touch_size', 80);
    FakePlatform.use().screen_dpi = 480;
    await this.use_screen(2400, 1080);
    const run = this.scene_arena();
    this.take_up(run);
    const buttons = run.game.touch.layout.buttons;
    for (const button of buttons) {
      // 48 dp are 144 of this screen's pixels, and 96 of the scene's.
      this.check(2.0 * button.radius() > 95.99, `${button.action} is 48 dp across`);
      for (const other of buttons) {
        const gap = button.global_position.distance_to(other.global_position) - button.radius() - other.radius();
        this.check(other === button || gap > 0.0, `${button.action} is clear of ${other.action}`);
      }
    }
  }

  async test_a_small_menu_button_answers_a_tap_within_48_dp_and_none_beyond(): Promise<void> {
    FakePlatform.use().screen_dpi = 480;
    await this.use_screen(2400, 1080);
    this.root.add_child(new WindowKeeper());
    const run = this.scene('');
    await this.frames();
    const pages: int[] = [];
    for (const above of [52.0, 44.0]) {
      const point = gd.ops.sub(run.game.story.next_button.get_global_rect().get_center(), Vector2(0.0, above));
      this.devices.finger(0, point, true);
      this.devices.finger(0, point, false);
      run.hold(2);
      pages.push(run.world.flow.page);
    }
    this.equal(pages, [0, 1], 'the page after each tap');
  }

  async test_every_shape_shows_the_same_street_in_its_middle(): Promise<void> {
    const run = this.scene_arena();
    await this.ticks(2);
    const usual = this.scenery_places(run);
    for (const shape of [Vector2i(1280, 960), Vector2i(1680, 720)]) {
      await this.use_screen(shape.x, shape.y);
      await this.ticks(2);
      this.equal(this.root.get_visible_rect().size, Vector2(shape), 'the area in use');
      this.equal(this.scenery_places(run), usual, `the layers at ${shape.x}x${shape.y}`);
    }
  }

  async test_menus_are_centred_on_a_backdrop_that_fills_the_screen(): Promise<void> {
    for (const shape of [Vector2i(1280, 960), Vector2i(1680, 720)]) {
      await this.use_screen(shape.x, shape.y);
      for (const path of [Navigator.HUB_PATH, PhoneSuite.MENU_PATH]) {
        const menu: Control = this.open_scene(path) as Control;
        const backdrop: Control = menu.get_child(0) as Control;
        await this.frames();
        this.equal(menu.get_global_rect().get_center(), this.root.get_visible_rect().get_center(), path);
        this.equal(backdrop.get_global_rect(), this.root.get_visible_rect(), `the backdrop of ${path}`);
        menu.free();
      }
    }
  }

  private check_within(run: BrawlSceneRun, area: Rect2): void {
    run.hold(1);
    const hud = run.game.hud;
    this.check(area.encloses(hud.player_panel.get_global_rect()), 'the player panel is in the safe area');
    this.check(area.encloses(hud.minimap.get_global_rect()), 'the minimap is in the safe area');
    this.near(hud.minimap.get_global_rect().end.x, area.end.x, 24.0, 'the right edge of the minimap');
    for (const button of run.game.touch.layout.buttons) {
      const place = Rect2(button.global_position, Vector2.ZERO).grow(button.radius());
      this.check(area.encloses(place), `${button.action} is in the safe area`);
    }
  }

  /** From the middle of the screen. */
  private scenery_places(run: BrawlSceneRun): Vector2[] {
    const places: Vector2[] = [];
    for (const layer of run.game.stage.district!.get_node('Scenery')!.get_children()) {
      if (!(layer instanceof Parallax2D)) continue;
      const place = layer.get_global_transform_with_canvas().origin;
      places.push(gd.ops.sub(place, this.root.get_visible_rect().get_center()).round());
    }
    this.check(places.length > 3, 'the district has its layers');
    return places;
  }
}
