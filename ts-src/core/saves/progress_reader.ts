import { JsonValue } from '../json_value';
import { RunSetup } from '../run_setup';
import { Words } from '../words';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { SaveReader } from './save_reader';

/** Reads `progress.json`. The records of a game that is not installed are kept too. */
export class ProgressReader extends SaveReader {
  private static readonly NAME_LETTERS: string = 'abcdefghijklmnopqrstuvwxyz0123456789_-';
  private static readonly LONGEST_NAME: int = 100;

  progress: Progress = new Progress();

  newest_format(): int {
    return Progress.FORMAT;
  }

  protected read_fields(json: JsonValue): void {
    this.progress = new Progress();
    const records = json.field('records');
    if (records.kind !== 'list') this.refuse('records', 'a list', records);
    for (const index of range(records.items.size())) {
      if (this.problem === '') this.read_record(`records[${index}]`, records.items[index]);
    }
  }

  private read_record(place: string, json: JsonValue): void {
    const mode = this.read_name(`${place}.mode`, json.field('mode'));
    const difficulty = this.read_name(`${place}.difficulty`, json.field('difficulty'));
    // Format 1 knew only campaigns.
    let variant: string = RunSetup.CAMPAIGN;
    if (json.field('variant').is_given()) variant = this.read_name(`${place}.variant`, json.field('variant'));
    const known = this.progress.records.size();
    const record = this.progress.open_record(mode, difficulty, variant);
    if (this.progress.records.size() === known) this.fail(place, `is a second record of ${mode} on ${difficulty}`);
    record.cleared = this.read_whole(`${place}.cleared`, json.field('cleared'), 0, GameRecord.MAX_DISTRICTS);
    record.best_score = this.read_whole(`${place}.best_score`, json.field('best_score'), 0, GameRecord.MAX_SCORE);
    record.replay_score = this.read_whole(`${place}.replay_score`, json.field('replay_score'), 0, GameRecord.MAX_SCORE);
    if (!record.figures.read(json.field('figures'))) this.fail(`${place}.figures`, 'must hold named whole numbers');
    const ranks = json.field('ranks');
    if (ranks.kind !== 'list') this.refuse(`${place}.ranks`, 'a list', ranks);
    for (const item of ranks.items) {
      const rank = item.text_or('?').to_upper();
      if (GameRecord.RANKS.has(rank)) record.ranks.append(rank);
      else this.refuse(`${place}.ranks`, 'D, C, B, A, S or ""', item);
    }
  }

  private read_name(place: string, value: JsonValue): string {
    const word = Words.plain(value.text_or(''));
    if (!ProgressReader.is_name(word)) this.refuse(place, 'a name of letters, digits and underscores', value);
    return word;
  }

  private static is_name(word: string): boolean {
    if (word === '' || len(word) > ProgressReader.LONGEST_NAME) return false;
    return Words.is_spelt_from(word, ProgressReader.NAME_LETTERS);
  }
}
