import { Words } from '../words';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { SaveWriter } from './save_writer';

/** Writes progress as JSON. */
export class ProgressWriter {
  static progress_text(progress: Progress): string {
    const records: string[] = [];
    for (const record of progress.records) {
      if (!record.is_blank()) records.push(ProgressWriter.record_text(record));
    }
    return SaveWriter.file_text([`"format": ${Progress.FORMAT}`, `"records": [${SaveWriter.block(records)}]`]);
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
}
