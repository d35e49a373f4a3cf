import { Settings } from '../../../core/saves/settings';
import { Saves } from '../../../shell/saves/saves';
import { SafeArea } from '../../../shell/screen/safe_area';
import { BrawlSceneRun } from '../../brawl_support/scene_run';
import { BrawlSuite } from '../../brawl_support/suite';
import { FakePlatform } from '../../support/fake_platform';
import { TestThumbs } from './thumbs';

/** The base of the suites that play the brawler on a touch screen, of any shape. */
export class PhoneSuite extends BrawlSuite {
  before_each(): void {
    Saves.settings = new Settings();
    FakePlatform.use().uncovered = Rect2();
    FakePlatform.use().screen_dpi = 160;
    this.root.size = Vector2i(1280, 720);
  }

  /** The cut-outs are in the screen's own pixels. */
  async use_screen(width: int, height: int, left_cut: int = 0, right_cut: int = 0): Promise<void> {
    FakePlatform.use().uncovered = Rect2(left_cut, 0, width - left_cut - right_cut, height);
    this.root.size = Vector2i(width, height);
    await this.frames(this.is_rendered() ? 1 : SafeArea.POLL_FRAMES);
  }

  /** Puts a thumb on the stick, which brings the controls up. */
  take_up(run: BrawlSceneRun): TestThumbs {
    const thumbs = new TestThumbs(this.devices, run.game.touch);
    thumbs.plant();
    run.hold(1);
    return thumbs;
  }

  async tap_control(control: Control): Promise<void> {
    await this.frames();
    const point = control.get_global_rect().get_center();
    this.devices.finger(0, point, true);
    this.devices.finger(0, point, false);
  }
}
