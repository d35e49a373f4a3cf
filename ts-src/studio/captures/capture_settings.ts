import { Saves } from '../../shell/saves/saves';
import { StagedSuite } from '../../tests/shell/support/staged_suite';

/** Stills of the settings, the records, the credits, and what the accessibility settings do. */
export class _CaptureSettings extends StagedSuite {
  async test_pages(): Promise<void> {
    for (const page of StagedSuite.SETTINGS_PAGES) {
      await this.open_screen(page);
      if (page !== 'General') await this.tap_key(Key.KEY_DOWN);
      await this.still(`settings/${page.to_lower()}`);
    }
    for (const screen of ['menu', 'records']) {
      await this.open_screen(screen);
      await this.still(`settings/${screen}`);
    }
  }

  async test_credits(): Promise<void> {
    await this.open_screen('credits');
    for (const page of ['credits', 'credits_fonts', 'credits_components', 'credits_licences']) {
      await this.frames(4);
      await this.still(`settings/${page}`);
      await this.tap_key(Key.KEY_RIGHT);
    }
  }

  async test_large_text_and_extra_hearts(): Promise<void> {
    this.launch();
    Saves.settings.change('text_size', 130);
    Saves.settings.change('extra_hearts', 5);
    for (const screen of ['hub', 'menu', 'Controller', 'credits', 'story', 'pause']) {
      await this.open_screen(screen);
      await this.still(`settings/large_${screen.to_lower()}`);
    }
    this.paused = false;
    this.scene('1-1').hold(200);
    this.folder().tell('progress.json was not saved: the disk is full or failing. You can play on.');
    await this.still('settings/large_play');
  }
}
