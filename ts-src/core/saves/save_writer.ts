import { Buttons } from '../buttons';
import { Words } from '../words';
import { Bindings } from './bindings';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { Settings } from './settings';

/** Writes settings and progress as JSON. No text needs escaping: the readers let only plain names in. */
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
    return SaveWriter.file_text(fields);
  }

  static progress_text(progress: Progress): string {
    const records: string[] = [];
    for (const record of progress.records) records.append(SaveWriter.record_text(record));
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
    const ranks: string[] = [];
    for (const rank of record.ranks) ranks.append(`"${rank}"`);
    const fields: string[] = [
      `"mode": "${record.mode}"`,
      `"variant": "${record.variant}"`,
      `"difficulty": "${record.difficulty}"`,
      `"cleared": ${record.cleared}`,
      `"best_score": ${record.best_score}`,
      `"replay_score": ${record.replay_score}`,
      `"ranks": [${Words.joined(ranks, ', ')}]`,
    ];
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
