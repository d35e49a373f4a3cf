import { Buttons } from '../buttons';
import { range } from '../math';
import { Words } from '../words';
import { Bindings } from './bindings';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { Settings } from './settings';

/** Writes settings and progress as JSON. */
export class SaveWriter {
  static settings_text(settings: Settings): string {
    const chosen: string[] = [];
    for (const spec of Settings.SPECS) {
      const value = Settings.is_switch(spec) ? String(settings.is_on(spec.name)) : String(settings.value(spec.name));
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

  static progress_text(progress: Progress): string {
    const records: string[] = [];
    for (const record of progress.records) {
      if (!record.is_blank()) records.push(SaveWriter.record_text(record));
    }
    return SaveWriter.file_text([`"format": ${Progress.FORMAT}`, `"records": [${SaveWriter.block(records)}]`]);
  }

  private static bindings_text(bindings: Bindings): string {
    const actions: string[] = [];
    for (const action of Buttons.NAMES) {
      const codes: string[] = [];
      for (const offset of range(bindings.slots_per_action())) {
        const code = bindings.codes[bindings.first_slot_of(action) + offset];
        codes.push(code === Bindings.UNBOUND ? 'null' : String(code));
      }
      actions.push(`"${action}": [${codes.join(', ')}]`);
    }
    return `{${SaveWriter.block(actions)}}`;
  }

  private static record_text(record: GameRecord): string {
    const cleared: string[] = [];
    for (const stage of record.cleared) cleared.push(`${Words.json(stage)}: "${record.rank_in(stage)}"`);
    const fields: string[] = [
      `"mode": ${Words.json(record.mode)}`,
      `"variant": ${Words.json(record.variant)}`,
      `"difficulty": ${Words.json(record.difficulty)}`,
      `"players": ${record.kind.players}`,
      `"extra_hearts": ${record.kind.extra_hearts}`,
      `"game_speed": ${record.kind.game_speed}`,
      `"best_score": ${record.best_score}`,
      `"cleared": {${cleared.join(', ')}}`,
    ];
    if (record.replay_score > 0) fields.push(`"replay_score": ${record.replay_score}`);
    if (!record.figures.is_empty()) fields.push(`"figures": ${record.figures.to_text()}`);
    return '{\n      ' + fields.join(',\n      ') + '\n    }';
  }

  private static block(lines: string[]): string {
    return lines.length === 0 ? '' : '\n    ' + lines.join(',\n    ') + '\n  ';
  }

  private static file_text(fields: string[]): string {
    return '{\n  ' + fields.join(',\n  ') + '\n}\n';
  }
}
