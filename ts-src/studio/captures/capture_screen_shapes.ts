import { Navigator } from '../../shell/navigator';
import { PhoneSuite } from '../../tests/shell/support/phone_suite';

/** Stills at 4:3, 16:9 and 21:9, with touch in use. */
export class _CaptureScreenShapes extends PhoneSuite {
  async test_a_fight(): Promise<void> {
    const run = this.scene('1-1');
    run.until_phase('combat');
    run.fight_until(() => run.count('hit') >= 4);
    this.take_up(run).lean(40.0, -20.0);
    run.hold(2);
    await this.each_shape('fight');
    await this.use_screen(1280, 720);
    await this.screenshot('screen_shapes/fight_16_9');
  }

  async test_the_story(): Promise<void> {
    this.scene('').hold(120);
    await this.each_shape('story');
  }

  async test_the_hub(): Promise<void> {
    this.open_scene(Navigator.HUB_PATH);
    await this.each_shape('hub');
  }

  async test_the_menu(): Promise<void> {
    this.open_scene(PhoneSuite.MENU_PATH);
    await this.each_shape('menu');
  }

  private async each_shape(name: string): Promise<void> {
    await this.use_screen(960, 720);
    await this.still(`screen_shapes/${name}_4_3`);
    await this.use_screen(1260, 540);
    await this.still(`screen_shapes/${name}_21_9`);
  }
}
