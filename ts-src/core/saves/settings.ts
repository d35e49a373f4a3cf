import { clampi } from '../math';
import { Bindings } from './bindings';

/** Every setting is a whole number. One from 0 to 1 is a switch; most others are percentages. */
export interface SettingSpec {
  name: string;
  low: int;
  high: int;
  step: int;
  initial: int;
}

/** What the player has chosen. */
export class Settings {
  static readonly FORMAT: int = 1;
  static readonly SPECS: SettingSpec[] = [
    { name: 'master_volume', low: 0, high: 100, step: 5, initial: 100 },
    { name: 'music_volume', low: 0, high: 100, step: 5, initial: 100 },
    { name: 'effects_volume', low: 0, high: 100, step: 5, initial: 100 },
    { name: 'fullscreen', low: 0, high: 1, step: 1, initial: 0 },
    { name: 'vsync', low: 0, high: 1, step: 1, initial: 1 },
    { name: 'quality', low: 0, high: 2, step: 1, initial: 1 },
    { name: 'dead_zone', low: 10, high: 60, step: 5, initial: 30 },
    { name: 'rumble', low: 0, high: 100, step: 10, initial: 100 },
    { name: 'shake', low: 0, high: 100, step: 10, initial: 100 },
    { name: 'flash', low: 0, high: 100, step: 10, initial: 100 },
    { name: 'game_speed', low: 50, high: 100, step: 10, initial: 100 },
    { name: 'extra_hearts', low: 0, high: 5, step: 1, initial: 0 },
    { name: 'hold_to_attack', low: 0, high: 1, step: 1, initial: 0 },
    { name: 'text_size', low: 100, high: 130, step: 10, initial: 100 },
    { name: 'touch_size', low: 80, high: 140, step: 10, initial: 100 },
    { name: 'touch_opacity', low: 20, high: 100, step: 10, initial: 70 },
    { name: 'left_handed', low: 0, high: 1, step: 1, initial: 0 },
  ];

  keyboard: Bindings = new Bindings(false);
  pad: Bindings = new Bindings(true);
  /** Rises with every change, so that a reader can tell when to look again. */
  revision: int = 0;
  /** The rows of the games' menus whose choice is remembered. */
  menu_rows: string[] = [];
  private menu_choices: Record<string, string> = {};
  private chosen: Record<string, int> = {};

  constructor() {
    for (const spec of Settings.SPECS) this.chosen[spec.name] = spec.initial;
  }

  static spec_of(setting: string): SettingSpec {
    return Settings.SPECS.filter((spec: SettingSpec): boolean => spec.name === setting)[0];
  }

  static is_switch(spec: SettingSpec): boolean {
    return spec.high === 1;
  }

  value(setting: string): int {
    return this.chosen[setting];
  }

  /** A percentage as a factor: 1.0 for 100. */
  share(setting: string): float {
    return this.value(setting) / 100.0;
  }

  is_on(setting: string): boolean {
    return this.value(setting) > 0;
  }

  /** Keeps the value within the setting's range. */
  change(setting: string, value: int): void {
    const spec = Settings.spec_of(setting);
    const allowed = clampi(value, spec.low, spec.high);
    if (allowed === this.value(setting)) return;
    this.chosen[setting] = allowed;
    this.revision += 1;
  }

  /** An empty list restores the project's bindings. */
  change_bindings(is_pad: boolean, codes: int[]): void {
    this.bindings(is_pad).codes = codes;
    this.revision += 1;
  }

  recall(menu_row: string, fallback: string): string {
    return this.menu_rows.includes(menu_row) ? this.menu_choices[menu_row] : fallback;
  }

  remember(menu_row: string, choice: string): void {
    if (!this.menu_rows.includes(menu_row)) this.menu_rows.push(menu_row);
    else if (this.recall(menu_row, '') === choice) return;
    this.menu_choices[menu_row] = choice;
    this.revision += 1;
  }

  copy(): Settings {
    const copy = new Settings();
    for (const spec of Settings.SPECS) copy.change(spec.name, this.value(spec.name));
    for (const is_pad of [false, true]) copy.change_bindings(is_pad, this.bindings(is_pad).codes.slice());
    for (const row of this.menu_rows) copy.remember(row, this.menu_choices[row]);
    return copy;
  }

  bindings(is_pad: boolean): Bindings {
    return is_pad ? this.pad : this.keyboard;
  }
}
