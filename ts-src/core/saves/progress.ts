import { RunSetup } from '../run_setup';
import { GameRecord } from './game_record';

/** What the player has achieved, in every game and variant, and at every difficulty. */
export class Progress extends RefCounted {
  static readonly FORMAT: int = 2;

  records: GameRecord[] = [];

  /** A blank one, which is not kept, when nothing has been achieved there. */
  record_of(mode: string, difficulty: string, variant: string = 'campaign'): GameRecord {
    for (const record of this.records) {
      if (record.mode === mode && record.difficulty === difficulty && record.variant === variant) return record;
    }
    return new GameRecord(mode, difficulty, variant);
  }

  /** The record to add to. */
  open_record(mode: string, difficulty: string, variant: string = 'campaign'): GameRecord {
    const record = this.record_of(mode, difficulty, variant);
    if (!this.records.has(record)) this.records.append(record);
    return record;
  }

  /** The furthest district that can be started, from 1. Clearing one in the campaign at any difficulty unlocks the next at all. */
  unlocked_district(mode: string, district_count: int): int {
    let cleared: int = 0;
    for (const record of this.records) {
      if (record.mode === mode && record.variant === RunSetup.CAMPAIGN) cleared = maxi(cleared, record.cleared);
    }
    return mini(cleared + 1, district_count);
  }
}
