import { Navigator } from '../shell/navigator';
import { TestSuite } from './support/suite';

/** Stills of the hub and its menus. */
export class _CaptureShell extends TestSuite {
  private static readonly SETTLING_TICKS: int = 40;

  async test_hub_and_menus(): Promise<void> {
    Navigator.open_hub();
    await this.ticks(_CaptureShell.SETTLING_TICKS);
    await this.screenshot('shell/hub');
    await this.tap_key(Key.KEY_ENTER);
    await this.ticks(_CaptureShell.SETTLING_TICKS);
    await this.screenshot('shell/beatem_up_menu');
  }
}
