import { Settings } from '../../core/saves/settings';
import { InputBindings } from '../saves/input_bindings';
import { Quality } from '../screen/quality';

/** Puts into effect the settings that belong to the engine. The others are read where they are used. */
export class SettingsEffects {
  // NO_TRANSLATE
  private static readonly BUSES: Record<string, string> = {
    master_volume: 'Master',
    music_volume: 'Music',
    effects_volume: 'SFX',
  };
  private static readonly DIRECTIONS: string[] = ['left', 'right', 'up', 'down'];
  // NO_TRANSLATE
  /** The theme's small print. Headings and big buttons are large already. */
  private static readonly SCALED_TYPES: string[] = [
    'Label',
    'CaptionLabel',
    'HintLabel',
    'KeyCap',
    'PadCap',
    'SmallButton',
    'BindingButton',
  ];

  /** Only settings that differ from these are applied, so defaults leave the project's own values alone. */
  private applied: Settings = new Settings();
  /** The mix and the theme, as they were before any setting. */
  private base_volumes: Record<string, float> = {};
  private base_font_sizes: Record<string, int> = {};

  apply(settings: Settings): void {
    for (const spec of Settings.SPECS) {
      if (settings.value(spec.name) === this.applied.value(spec.name)) continue;
      this.applied.change(spec.name, settings.value(spec.name));
      this.apply_one(spec.name);
    }
    InputBindings.apply(settings);
  }

  private apply_one(setting: string): void {
    const share = this.applied.share(setting);
    const is_on = this.applied.is_on(setting);
    if (SettingsEffects.BUSES.has(setting)) this.set_volume(SettingsEffects.BUSES[setting], share);
    if (setting === 'text_size') this.set_text_size(share);
    if (setting === 'quality') {
      Quality.set_high((Engine.get_main_loop() as SceneTree).root, this.applied.value(setting) !== Quality.LOW);
    }
    if (setting === 'dead_zone') {
      for (const action of SettingsEffects.DIRECTIONS) InputMap.action_set_deadzone(action, share);
    }
    if (setting === 'vsync') {
      DisplayServer.window_set_vsync_mode(is_on ? DisplayServer.VSYNC_ENABLED : DisplayServer.VSYNC_DISABLED);
    }
  }

  private set_volume(bus_name: string, share: float): void {
    const bus = AudioServer.get_bus_index(bus_name);
    if (!this.base_volumes.has(bus_name)) this.base_volumes[bus_name] = AudioServer.get_bus_volume_linear(bus);
    // Squared, so that half the slider sounds about half as loud.
    AudioServer.set_bus_volume_linear(bus, this.base_volumes[bus_name] * share * share);
  }

  private set_text_size(share: float): void {
    const theme: Theme = ThemeDB.get_project_theme()!;
    for (const kind of SettingsEffects.SCALED_TYPES) {
      if (!this.base_font_sizes.has(kind)) this.base_font_sizes[kind] = theme.get_font_size('font_size', kind);
      theme.set_font_size('font_size', kind, roundi(this.base_font_sizes[kind] * share));
    }
  }
}
