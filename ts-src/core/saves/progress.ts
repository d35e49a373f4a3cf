import { ModeManifest } from '../launch/mode_manifest';
import { range } from '../math';
import { RunSetup } from '../run_setup';
import { GameRecord } from './game_record';
import { RunKind } from './run_kind';

/** What the player has achieved, in every game, variant, difficulty and kind of run. */
export class Progress {
  static readonly FORMAT: int = 3;

  records: GameRecord[] = [];
  private by_key: Record<string, GameRecord> = {};

  /** Gives a blank record, not stored, when there is none. `kind` defaults to one player with no assist. */
  record_of(
    mode: string,
    difficulty: string,
    variant: string = RunSetup.CAMPAIGN,
    kind: RunKind | null = null,
  ): GameRecord {
    const blank = new GameRecord(mode, difficulty, variant);
    if (kind !== null) blank.kind = kind;
    return blank.key() in this.by_key ? this.by_key[blank.key()] : blank;
  }

  /** As `record_of`, but a new record is stored. */
  open_record(
    mode: string,
    difficulty: string,
    variant: string = RunSetup.CAMPAIGN,
    kind: RunKind | null = null,
  ): GameRecord {
    const record = this.record_of(mode, difficulty, variant, kind);
    if (!(record.key() in this.by_key)) {
      this.records.push(record);
      this.by_key[record.key()] = record;
    }
    return record;
  }

  /** A record for each kind of run in which anything was achieved. */
  records_of(mode: string, difficulty: string, variant: string): GameRecord[] {
    const found: GameRecord[] = [];
    for (const record of this.records) {
      const is_same_game = record.mode === mode && record.difficulty === difficulty && record.variant === variant;
      if (is_same_game && !record.is_blank()) found.push(record);
    }
    return found;
  }

  /** A figure's sum over every kind of run, as for a bank of coins. */
  total(setup: RunSetup, figure_name: string): int {
    let sum: int = 0;
    for (const record of this.records_of(setup.mode, setup.difficulty, setup.variant)) {
      sum += record.figures.amount(figure_name);
    }
    return sum;
  }

  /** Merges in the progress on disk. It is idempotent. */
  merge(stored: Progress): void {
    for (const other of stored.records) {
      this.open_record(other.mode, other.difficulty, other.variant, other.kind).merge(other);
    }
  }

  mark_stored(): void {
    for (const record of this.records) record.figures.mark_stored();
  }

  /** The stages that can be started, counted from 1: the first, each that was cleared, and the one after it. */
  unlocked_stages(manifest: ModeManifest): int[] {
    const cleared = this.cleared_stages(manifest);
    const stages = range(1, manifest.stages.length + 1);
    return stages.filter(
      (stage: int): boolean => stage === 1 || cleared.includes(stage) || cleared.includes(stage - 1),
    );
  }

  /** The furthest stage that follows a cleared one, or else the first. */
  next_stage(manifest: ModeManifest): int {
    let next: int = 1;
    for (const stage of this.cleared_stages(manifest)) {
      if (stage < manifest.stages.length) next = stage + 1;
    }
    return next;
  }

  /** Stages cleared in the campaign, at any difficulty and in any kind of run. */
  private cleared_stages(manifest: ModeManifest): int[] {
    const cleared: string[] = [];
    for (const record of this.records) {
      if (record.mode === manifest.id && record.variant === RunSetup.CAMPAIGN) cleared.push(...record.cleared);
    }
    const ids = manifest.stage_ids();
    return range(1, ids.length + 1).filter((stage: int): boolean => cleared.includes(ids[stage - 1]));
  }
}
