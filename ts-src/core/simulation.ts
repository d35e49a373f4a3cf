import { Tape } from './tape';

/** Something that happened on a tick. Each mode adds its own fields: ints, strings and booleans only. */
export interface GameEvent {
  tick: int;
  type: string;
}

/** A game's rules: input frames in, state and events out, 60 times a second. */
export abstract class Simulation {
  static readonly TICKS_PER_SECOND: int = 60;

  /** How many steps have run. */
  tick: int = 0;

  /** Advances one tick, given one input frame per seat. A seat that nobody has taken yet may have none. */
  abstract step(frames: int[]): void;

  /** The events since the last call, those of setting the run up included. */
  abstract take_events(): GameEvent[];

  /** `unfinished`, `victory` or `defeat`. */
  abstract result(): string;

  abstract total_score(): int;

  /** The version of this run's rules. Raise it whenever the same inputs would play out differently. */
  abstract rules_version(): int;

  abstract sync(tape: Tape): void;

  /** Figures by name, such as the wave reached. The records keep the highest of each. */
  summary(): Record<string, int> {
    return {};
  }

  /** Each player's x and y, in whole numbers, for a replay's checkpoints. */
  positions(): int[] {
    return [];
  }

  /** In a game whose levels are files: their names without the extension, in the order that this run has them. */
  level_files(): string[] {
    return [];
  }

  state_hash(): int {
    const tape = new Tape();
    this.sync(tape);
    return tape.digest();
  }
}
