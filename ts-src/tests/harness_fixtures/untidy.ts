import { SoundBank } from '../../shell/audio/sound_bank';
import { InputGlyphs } from '../../shell/input/input_glyphs';
import { Saves } from '../../shell/saves/saves';
import { TestSuite } from '../support/suite';

/** Passes only in an engine that it has not run in before, or that was reset since. */
export class _Untidy extends TestSuite {
  test_all_is_as_at_the_start(): void {
    this.equal(InputGlyphs.pad_name, '', 'a static field');
    this.equal(Saves.settings.revision, 0, 'an object in a static field');
    this.check(!FileAccess.file_exists('user://left.txt'), 'user:// is empty');
    this.check(InputMap.has_action('jump'), 'the input map is whole');
    this.check(this.auto_accept_quit && Engine.physics_ticks_per_second === 60, 'the tree and the engine are as usual');
    this.check(!AudioServer.is_bus_mute(0), 'the sound is on');
    this.check(TranslationServer.get_locale() !== 'eo', "the language is the system's");
    this.check(ThemeDB.get_project_theme()!.get_font_size('font_size', 'Label') < 99, 'the theme is as it was saved');
  }

  test_it_changes_all_of_that(): void {
    InputGlyphs.pad_name = 'left behind';
    Saves.settings.change('master_volume', 5);
    this.check(FileAccess.open('user://left.txt', FileAccess.WRITE) !== null, 'user:// can be written');
    // Its class then holds an instance of itself.
    SoundBank.of('res://Assets/Audio/runner/effects');
    InputMap.erase_action('jump');
    this.auto_accept_quit = false;
    Engine.physics_ticks_per_second = 30;
    AudioServer.set_bus_mute(0, true);
    TranslationServer.set_locale('eo');
    ThemeDB.get_project_theme()!.set_font_size('font_size', 'Label', 99);
  }
}
