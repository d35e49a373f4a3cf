import { range } from '../math';
import { Bindings } from './bindings';
import { Settings } from './settings';

/** Carries one copy of the game's changes over to the settings on disk, which another copy may have changed too. */
export class SettingsMerge {
  /** Makes in `stored` each change from `before` to `after`. `defaults` holds the project's own bindings. */
  static apply(stored: Settings, before: Settings, after: Settings, defaults: Settings): void {
    for (const spec of Settings.SPECS) {
      if (after.value(spec.name) !== before.value(spec.name)) stored.change(spec.name, after.value(spec.name));
    }
    for (const row of after.menu_rows) {
      const choice = after.recall(row, '');
      if (!before.menu_rows.includes(row) || choice !== before.recall(row, '')) stored.remember(row, choice);
    }
    for (const is_pad of [false, true]) {
      const old_codes = before.bindings(is_pad).codes;
      const new_codes = after.bindings(is_pad).codes;
      const bindings = stored.bindings(is_pad);
      if (SettingsMerge.are_same(old_codes, new_codes)) continue;
      if (new_codes.length === 0 || SettingsMerge.are_same(old_codes, bindings.codes))
        bindings.codes = new_codes.slice();
      else SettingsMerge.rebind(bindings, old_codes, new_codes, defaults.bindings(is_pad).codes);
    }
  }

  /** Merges slot by slot, so that no key is bound twice and each action keeps a binding. */
  private static rebind(stored: Bindings, old_codes: int[], new_codes: int[], default_codes: int[]): void {
    const base: int[] = old_codes.length === 0 ? default_codes : old_codes;
    if (stored.codes.length === 0) stored.codes = default_codes.slice();
    for (const slot of range(new_codes.length)) {
      if (new_codes[slot] !== base[slot]) stored.bind(slot, new_codes[slot]);
    }
  }

  private static are_same(first: int[], second: int[]): boolean {
    if (first.length !== second.length) return false;
    return range(first.length).every((slot) => first[slot] === second[slot]);
  }
}
