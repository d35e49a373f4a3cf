import { JsonValue } from '../json_value';
import { ModeManifest } from '../launch/mode_manifest';
import { range } from '../math';
import { RunSetup } from '../run_setup';
import { to_upper } from '../texts';
import { Words } from '../words';
import { GameRecord } from './game_record';
import { Progress } from './progress';
import { ProgressHistory } from './progress_history';
import { RunKind } from './run_kind';
import { SaveReader } from './save_reader';

/** Reads `progress.json`. The records of a game that is not installed are kept too. */
export class ProgressReader extends SaveReader {
  private static readonly FIRST_FORMAT_WITH_KINDS: int = 3;

  progress: Progress = new Progress();
  history: ProgressHistory = new ProgressHistory();

  newest_format(): int {
    return Progress.FORMAT;
  }

  protected read_fields(json: JsonValue): void {
    this.progress = new Progress();
    const has_kinds = json.field('format').amount >= ProgressReader.FIRST_FORMAT_WITH_KINDS;
    const records = json.field('records');
    if (records.kind !== 'list') this.refuse('records', 'a list', records);
    for (const index of range(records.count)) {
      if (this.problem === '') this.read_record(`records[${index}]`, records.item(index), has_kinds);
    }
  }

  private read_record(place: string, json: JsonValue, has_kinds: boolean): void {
    const mode = this.read_name(`${place}.mode`, json.field('mode'));
    const difficulty = this.read_name(`${place}.difficulty`, json.field('difficulty'));
    // Format 1 knew only campaigns.
    let variant: string = RunSetup.CAMPAIGN;
    if (json.field('variant').is_given()) variant = this.read_name(`${place}.variant`, json.field('variant'));
    if (this.problem !== '') return;
    const kind = has_kinds
      ? this.read_kind(place, json)
      : this.history.kind_of(new GameRecord(mode, difficulty, variant));
    const known = this.progress.records.length;
    const record = this.progress.open_record(mode, difficulty, variant, kind);
    if (this.progress.records.length === known) this.fail(place, `is a second record of ${mode} on ${difficulty}`);
    record.best_score = this.read_whole(`${place}.best_score`, json.field('best_score'), 0, GameRecord.MAX_SCORE);
    const replay_score = json.field('replay_score');
    if (replay_score.is_given()) {
      record.replay_score = this.read_whole(`${place}.replay_score`, replay_score, 0, GameRecord.MAX_SCORE);
    }
    if (!record.figures.read(json.field('figures'))) this.fail(`${place}.figures`, 'must hold named whole numbers');
    if (has_kinds) this.read_cleared(`${place}.cleared`, json.field('cleared'), record);
    else this.read_numbered_stages(place, json, record);
  }

  private read_kind(place: string, json: JsonValue): RunKind {
    const kind = new RunKind();
    const hearts = json.field('extra_hearts');
    kind.players = this.read_whole(`${place}.players`, json.field('players'), 1, ModeManifest.MAX_PLAYERS);
    kind.extra_hearts = this.read_whole(`${place}.extra_hearts`, hearts, 0, RunSetup.MAX_EXTRA_HEARTS);
    kind.game_speed = this.read_whole(`${place}.game_speed`, json.field('game_speed'), 1, RunSetup.FULL_SPEED);
    return kind;
  }

  private read_cleared(place: string, json: JsonValue, record: GameRecord): void {
    if (json.kind !== 'object' || json.count > GameRecord.MAX_STAGES) {
      this.refuse(place, "an object with each cleared stage's rank", json);
      return;
    }
    const stages = json.names();
    for (const index of range(json.count)) record.clear_stage(stages[index], this.read_rank(place, json.item(index)));
  }

  /** Formats 1 and 2 have the number of the furthest stage cleared, and ranks and times by number. */
  private read_numbered_stages(place: string, json: JsonValue, record: GameRecord): void {
    const furthest = this.read_whole(`${place}.cleared`, json.field('cleared'), 0, GameRecord.MAX_STAGES);
    const ranks = this.read_list(`${place}.ranks`, json.field('ranks'), GameRecord.MAX_STAGES);
    const ids = this.history.level_ids(record.mode);
    for (const index of range(Math.max(furthest, ranks.length))) {
      const stage: string = index < ids.length ? ids[index] : String(index + 1);
      record.clear_stage(stage, index < ranks.length ? this.read_rank(`${place}.ranks`, ranks[index]) : '');
      record.figures.rename(GameRecord.time_figure(String(index + 1)), GameRecord.time_figure(stage));
    }
  }

  private read_rank(place: string, value: JsonValue): string {
    const rank = to_upper(value.text_or('?'));
    if (!GameRecord.RANKS.includes(rank)) this.refuse(place, 'D, C, B, A, S or ""', value);
    return rank;
  }

  private read_name(place: string, value: JsonValue): string {
    const word = Words.plain(value.text_or(''));
    if (word === '') this.refuse(place, 'a name', value);
    return word;
  }
}
