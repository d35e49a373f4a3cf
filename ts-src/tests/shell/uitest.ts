import { Buttons } from '../../core/buttons';
import { Settings } from '../../core/saves/settings';
import { BrawlGame } from '../../modes/beatem_up/game';
import { InputBindings } from '../../shell/saves/input_bindings';
import { Saves } from '../../shell/saves/saves';
import { SettingsScreen } from '../../shell/settings/settings_screen';
import { FakePlatform } from '../support/fake_platform';
import { FoundingRoutes } from './support/founding_routes';
import { UiObserver } from './support/observer';
import { UiOperator } from './support/operator';
import { StagedManifests } from './support/staged_manifests';
import { StagedSuite } from './support/staged_suite';

/**
 * Every control of every screen, by keyboard, pad, mouse and touch. A case lists what each control must lead to: the
 * settings that change, or else the place. The controls are found on the screen, so one that is not listed fails.
 */
export class _Uitest extends StagedSuite {
  passing_line(): string {
    return 'UITEST OK';
  }

  before_each(): void {
    super.before_each();
    FakePlatform.use();
  }

  async test_story(): Promise<void> {
    await this.work_all('story', { Next: 'story 2', Skip: 'entry 1', Leave: 'menu normal' });
  }

  async test_pause(): Promise<void> {
    await this.work_all('pause', {
      Resume: 'combat 1',
      Leave: 'End this run?',
      Settings: 'settings General',
      Quit: 'End this run?',
    });
  }

  async test_the_questions_before_leaving_and_quitting(): Promise<void> {
    await this.work_all('ask Leave', { Cancel: 'paused', Confirm: 'menu normal' });
    await this.work_all('ask Quit', { Cancel: 'paused', Confirm: 'quit' });
  }

  async test_game_over(): Promise<void> {
    await this.work_all('game_over', { Retry: 'entry 1', Leave: 'menu normal' });
  }

  async test_victory(): Promise<void> {
    await this.work_all('victory', { Leave: 'menu normal' });
  }

  async test_hub(): Promise<void> {
    const routes = new FoundingRoutes();
    await this.work_all('hub', {
      BeatemUp: 'menu normal',
      Platformer: 'menu normal',
      Runner: 'menu normal',
      CandySurvival: 'menu normal',
      Settings: 'settings General',
      Quit: 'quit',
    });
    routes.put_away();
  }

  async test_mode_menu(): Promise<void> {
    const manifests = new StagedManifests();
    await this.work_all('menu', {
      Game: 'menu normal, Game: Heroes vs. Villains',
      Mode: 'menu normal, Mode: Survival',
      Players: 'menu normal, Players: 2',
      Play: 'story 1',
      Continue: 'entry 3',
      Difficulty: 'menu hard',
      Records: 'records',
      Back: 'hub',
    });
    manifests.put_away();
  }

  async test_records(): Promise<void> {
    await this.work_all('records', {
      Stage1: 'entry 1',
      Stage2: 'entry 2',
      Stage3: 'entry 3',
      Kind: 'records, Runs: 2 players, 26400',
      WatchLast: 'replay of seed 11',
      WatchBest: 'replay of seed 22',
      Back: 'menu normal',
    });
  }

  async test_the_settings_have_no_other_page(): Promise<void> {
    await this.open_screen('hub');
    const pages: string[] = [];
    for (const page of SettingsScreen.open(this.current_scene!).tabs.get_children()) pages.push(String(page.name));
    this.equal(pages, StagedSuite.SETTINGS_PAGES, 'the pages');
  }

  async test_general_settings(): Promise<void> {
    await this.work_all('General', {
      MasterVolume: 'master_volume 95',
      MusicVolume: 'music_volume 95',
      EffectsVolume: 'effects_volume 95',
      Quality: 'quality 2',
      Fullscreen: 'fullscreen 1',
      Vsync: 'vsync 0',
      Tabs: 'settings Keyboard',
      Credits: 'credits',
      Back: 'hub',
    });
  }

  async test_keyboard_settings(): Promise<void> {
    const outcomes: Record<string, string> = {
      ResetKeys: 'special key 1 L',
      Tabs: 'settings Controller',
      Credits: 'credits',
      Back: 'hub',
    };
    for (const action of Buttons.NAMES) {
      outcomes[`${action.capitalize()}Key`] = `${action} key 1 P`;
      outcomes[`${action.capitalize()}SecondKey`] = `${action} key 2 P`;
    }
    await this.work_all('Keyboard', outcomes);
  }

  async test_controller_settings(): Promise<void> {
    const outcomes: Record<string, string> = {
      ResetButtons: 'special button B',
      DeadZone: 'dead_zone 35',
      Rumble: 'rumble 90',
      Tabs: 'settings Touch',
      Credits: 'credits',
      Back: 'hub',
    };
    for (const action of Buttons.NAMES) outcomes[`${action.capitalize()}Button`] = `${action} button LS`;
    await this.work_all('Controller', outcomes);
  }

  async test_touch_settings(): Promise<void> {
    await this.work_all('Touch', {
      TouchSize: 'touch_size 110',
      TouchOpacity: 'touch_opacity 80',
      LeftHanded: 'left_handed 1',
      Tabs: 'settings Accessibility',
      Credits: 'credits',
      Back: 'hub',
    });
  }

  async test_accessibility_settings(): Promise<void> {
    await this.work_all('Accessibility', {
      Shake: 'shake 90',
      Flash: 'flash 90',
      GameSpeed: 'game_speed 90',
      ExtraHearts: 'extra_hearts 1',
      HoldToAttack: 'hold_to_attack 1',
      TextSize: 'text_size 110',
      Tabs: 'settings Touch',
      Credits: 'credits',
      Back: 'hub',
    });
  }

  private async work_all(screen: string, outcomes: Record<string, string>): Promise<void> {
    await this.open_screen(screen);
    const home = UiObserver.place(this);
    const found = UiObserver.controls(this).keys();
    const listed = Object.keys(outcomes);
    found.sort();
    listed.sort();
    if (!this.equal(found, listed, 'the controls')) return;
    for (const control_name of found) {
      for (const device of UiOperator.DEVICES) {
        if (UiObserver.place(this) !== home) await this.open_screen(screen);
        const subject = `${control_name} by ${device}`;
        const outcome = await this.work(UiObserver.controls(this).get(control_name) as Control, device, subject);
        this.equal(outcome, outcomes[control_name], subject);
      }
    }
  }

  private async work(control: Control, device: string, subject: string): Promise<string> {
    this.restore_settings();
    const before = UiObserver.choices();
    const operator = new UiOperator(this.devices, device);
    if (!this.check(operator.reach(control), `the focus reaches ${subject}, and shows`)) return 'unreached';
    operator.work(control);
    if (String(control.name).startsWith('Reset')) {
      this.equal(UiObserver.changes_since(before), '', `what ${subject} changes before it is confirmed`);
      await this.frames();
      const answer: Control = UiObserver.controls(this).get('Confirm') as Control;
      operator.reach(answer);
      operator.work(answer);
    }
    const changes = UiObserver.changes_since(before);
    if (changes !== '') {
      this.check(control.has_focus(true), `the focus shows on ${subject}`);
      return changes;
    }
    await this.settle();
    const has_focus = this.root.gui_get_focus_owner() !== null;
    const place = UiObserver.place(this);
    const is_in_play = place.startsWith('entry') || place.startsWith('combat');
    this.check(has_focus || is_in_play || place === 'quit', `something has the focus after ${subject}`);
    return place;
  }

  /** The usual settings, but for one key and one button, which give the resets something to do. */
  private restore_settings(): void {
    for (const spec of Settings.SPECS) Saves.settings.change(spec.name, spec.initial);
    for (const is_pad of [false, true]) {
      const bindings = InputBindings.in_force(new Settings(), is_pad);
      bindings.bind(bindings.first_slot_of('special'), is_pad ? int(JoyButton.JOY_BUTTON_RIGHT_STICK) : int(Key.KEY_M));
      Saves.settings.change_bindings(is_pad, bindings.codes);
    }
  }

  private async settle(): Promise<void> {
    await this.frames();
    const scene = this.current_scene;
    // A quit takes a few frames more, and a story button acts on the next tick.
    if (scene === null) await this.frames(4);
    else if (scene instanceof BrawlGame) scene.step();
  }
}
