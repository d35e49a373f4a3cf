import { Navigator } from '../../shell/navigator';
import { CaptureSuite } from './support/suite';

/** Stills of the hub and its menus. */
export class _CaptureShell extends CaptureSuite {
  private static readonly SETTLING_TICKS: int = 40;

  async test_hub_and_menus(): Promise<void> {
    Navigator.open_hub();
    await this.ticks(_CaptureShell.SETTLING_TICKS);
    await this.draw_screenshot('hub');
    await this.tap_key(Key.KEY_ENTER);
    await this.ticks(_CaptureShell.SETTLING_TICKS);
    this.equal(this.current_scene!.scene_file_path, CaptureSuite.MENU_PATH, 'the scene');
    await this.draw_screenshot('mode_menu');
  }
}
