import { GameEvent } from './simulation';

/** What has happened since anyone last looked. A game extends it with a method for each shape of event. */
export class EventLog {
  /** The rules set it as each step begins. */
  tick: int = 0;
  protected list: GameEvent[] = [];

  take(): GameEvent[] {
    const taken = this.list;
    this.list = [];
    return taken;
  }
}
