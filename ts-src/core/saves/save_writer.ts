import { Buttons } from '../buttons';
import { range } from '../math';
import { Words } from '../words';
import { Bindings } from './bindings';
import { Settings } from './settings';

/** Writes settings as JSON, in the layout that `ProgressWriter` shares. */
export class SaveWriter {
  static settings_text(settings: Settings): string {
    const chosen: string[] = [];
    for (const spec of Settings.SPECS) {
      const switched = settings.is_on(spec.name) ? 'true' : 'false';
      const value = Settings.is_switch(spec) ? switched : String(settings.value(spec.name));
      chosen.push(`"${spec.name}": ${value}`);
    }
    const fields: string[] = [`"format": ${Settings.FORMAT}`, `"settings": {${SaveWriter.block(chosen)}}`];
    if (settings.keyboard.codes.length > 0) fields.push(`"keyboard": ${SaveWriter.bindings_text(settings.keyboard)}`);
    if (settings.pad.codes.length > 0) fields.push(`"controller": ${SaveWriter.bindings_text(settings.pad)}`);
    const choices: string[] = [];
    for (const row of settings.menu_rows) choices.push(`${Words.json(row)}: ${Words.json(settings.recall(row, ''))}`);
    if (choices.length > 0) fields.push(`"menus": {${SaveWriter.block(choices)}}`);
    return SaveWriter.file_text(fields);
  }

  private static bindings_text(bindings: Bindings): string {
    const actions: string[] = [];
    for (const action of Buttons.NAMES) {
      const codes: string[] = [];
      for (const offset of range(bindings.slots_per_action())) {
        codes.push(SaveWriter.code_text(bindings.codes[bindings.first_slot_of(action) + offset]));
      }
      actions.push(`"${action}": [${codes.join(', ')}]`);
    }
    return `{${SaveWriter.block(actions)}}`;
  }

  private static code_text(code: int): string {
    return code === Bindings.UNBOUND ? 'null' : String(code);
  }

  static block(lines: string[]): string {
    return lines.length === 0 ? '' : '\n    ' + lines.join(',\n    ') + '\n  ';
  }

  static file_text(fields: string[]): string {
    return '{\n  ' + fields.join(',\n  ') + '\n}\n';
  }
}
