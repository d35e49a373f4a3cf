import { Buttons } from '../buttons';
import { JsonValue } from '../json_value';
import { Words } from '../words';
import { Bindings } from './bindings';
import { SaveReader } from './save_reader';
import { type SettingSpec, Settings } from './settings';

/** Reads `settings.json`. A setting that is left out keeps its default. */
export class SettingsReader extends SaveReader {
  settings: Settings = new Settings();

  newest_format(): int {
    return Settings.FORMAT;
  }

  protected read_fields(json: JsonValue): void {
    this.settings = new Settings();
    const chosen = json.field('settings');
    if (chosen.kind !== 'object') this.refuse('settings', 'an object', chosen);
    for (const spec of Settings.SPECS) {
      if (chosen.field(spec.name).is_given()) this.read_setting(spec, chosen.field(spec.name));
    }
    this.read_bindings('keyboard', json.field('keyboard'), this.settings.keyboard);
    this.read_bindings('controller', json.field('controller'), this.settings.pad);
    this.read_menus(json.field('menus'));
  }

  private read_menus(menus: JsonValue): void {
    if (menus.is_given() && menus.kind !== 'object') this.refuse('menus', 'an object', menus);
    for (const row of menus.names()) {
      const choice = menus.field(row);
      if (choice.kind === 'text') this.settings.remember(row, Words.plain(choice.text));
      else this.refuse('menus', 'an object of texts', choice);
    }
  }

  private read_setting(spec: SettingSpec, value: JsonValue): void {
    const place = `settings.${spec.name}`;
    if (!Settings.is_switch(spec)) this.settings.change(spec.name, this.read_whole(place, value, spec.low, spec.high));
    else if (value.kind === 'boolean') this.settings.change(spec.name, Math.trunc(value.amount));
    else this.refuse(place, 'true or false', value);
  }

  private read_bindings(device: string, actions: JsonValue, bindings: Bindings): void {
    if (!actions.is_given()) return;
    if (actions.kind !== 'object') this.refuse(device, 'an object', actions);
    for (const action of Buttons.NAMES) {
      const place = `${device}.${action}`;
      const codes = actions.field(action);
      if (codes.kind !== 'list' || codes.count !== bindings.slots_per_action()) {
        this.refuse(place, `a list of ${bindings.slots_per_action()}`, codes);
        return;
      }
      for (const code of codes.items()) this.read_code(place, code, bindings);
      if (bindings.codes_of(action).length === 0) this.fail(place, 'has nothing bound to it');
    }
  }

  private read_code(place: string, value: JsonValue, bindings: Bindings): void {
    let code: int = Bindings.UNBOUND;
    if (value.is_given()) {
      code = this.read_whole(place, value, 0, Bindings.HIGHEST_CODE);
      if (!bindings.allows(code)) this.fail(place, `${code} cannot be bound`);
      if (bindings.codes.includes(code)) this.fail(place, `${code} is bound twice`);
    }
    bindings.codes.push(code);
  }
}
