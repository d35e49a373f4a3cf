import { GameRecord } from './game_record';
import { RunKind } from './run_kind';

/** Supplies what progress formats 1 and 2 do not store, from the player's replays and the game's manifest. */
export class ProgressHistory {
  /** The kind of run that set a record. */
  kind_of(_record: GameRecord): RunKind {
    return new RunKind();
  }

  /** The ids of a game's levels, by the numbers that they had. Empty where the numbers are the ids. */
  level_ids(_mode: string): string[] {
    return [];
  }
}
