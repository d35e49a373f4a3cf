import { Buttons } from '../buttons';
import { Words } from '../words';
import { Bindings } from './bindings';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { Settings } from './settings';

/** Writes settings and progress as JSON. */
export class SaveWriter extends RefCounted {
  static settings_text(settings: Settings): string {
    const chosen: string[] = [];
    for (const spec of Settings.SPECS) {
      const value = Settings.is_switch(spec) ? str(settings.is_on(spec.name)) : str(settings.value(spec.name));
      chosen.append(`"${spec.name}": ${value}`);
    }
    const fields: string[] = [`"format": ${Settings.FORMAT}`, `"settings": {${SaveWriter.block(chosen)}}`];
    if (!settings.keyboard.codes.is_empty())
      fields.append(`"keyboard": ${SaveWriter.bindings_text(settings.keyboard)}`);
    if (!settings.pad.codes.is_empty()) fields.append(`"controller": ${SaveWriter.bindings_text(settings.pad)}`);
    const choices: string[] = [];
    for (const row of settings.menu_rows) choices.append(`${Words.json(row)}: ${Words.json(settings.recall(row, ''))}`);
    if (!choices.is_empty()) fields.append(`"menus": {${SaveWriter.block(choices)}}`);
    return SaveWriter.file_text(fields);
  }

  static progress_text(progress: Progress): string {
    const records: string[] = [];
    for (const record of progress.records) {
      if (!record.is_blank()) records.append(SaveWriter.record_text(record));
    }
    return SaveWriter.file_text([`"format": ${Progress.FORMAT}`, `"records": [${SaveWriter.block(records)}]`]);
  }

  private static bindings_text(bindings: Bindings): string {
    const actions: string[] = [];
    for (const action of Buttons.NAMES) {
      const codes: string[] = [];
      for (const offset of range(bindings.slots_per_action())) {
        const code = bindings.codes[bindings.first_slot_of(action) + offset];
        codes.append(code === Bindings.UNBOUND ? 'null' : str(code));
      }
      actions.append(`"${action}": [${Words.joined(codes, ', ')}]`);
    }
    return `{${SaveWriter.block(actions)}}`;
  }

  private static record_text(record: GameRecord): string {
    const cleared: string[] = [];
    for (const district of record.cleared) cleared.append(`${Words.json(district)}: "${record.rank_in(district)}"`);
    const fields: string[] = [
      `"mode": ${Words.json(record.mode)}`,
      `"variant": ${Words.json(record.variant)}`,
      `"difficulty": ${Words.json(record.difficulty)}`,
      `"players": ${record.kind.players}`,
      `"extra_hearts": ${record.kind.extra_hearts}`,
      `"game_speed": ${record.kind.game_speed}`,
      `"best_score": ${record.best_score}`,
      `"cleared": {${Words.joined(cleared, ', ')}}`,
    ];
    if (record.replay_score > 0) fields.append(`"replay_score": ${record.replay_score}`);
    if (!record.figures.is_empty()) fields.append(`"figures": ${record.figures.to_text()}`);
    return '{\n      ' + Words.joined(fields, ',\n      ') + '\n    }';
  }

  private static block(lines: string[]): string {
    return lines.is_empty() ? '' : '\n    ' + Words.joined(lines, ',\n    ') + '\n  ';
  }

  private static file_text(fields: string[]): string {
    return '{\n  ' + Words.joined(fields, ',\n  ') + '\n}\n';
  }
}
