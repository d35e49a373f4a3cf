import { GameEvent } from './simulation';

/** The events since the last `take`. A game extends it with a method for each shape of event. */
export class EventLog {
  /** Set by the rules as each step begins. */
  tick: int = 0;
  protected list: GameEvent[] = [];

  take(): GameEvent[] {
    const taken = this.list;
    this.list = [];
    return taken;
  }
}
