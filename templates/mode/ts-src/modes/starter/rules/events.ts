import { EventLog } from '../../../core/event_log';
import { roundi } from '../../../core/math';

export type StarterEventType = 'jump' | 'land' | 'catch' | 'miss' | 'hurt';

export interface StarterEvent {
  tick: int;
  type: string;
  x: int;
  y: int;
  /** The points for a `catch`, and the hearts left after a `hurt`. */
  amount: int;
}

/** What has happened, for the view and the trace. */
export class StarterEvents extends EventLog {
  add(kind: StarterEventType, x: float, y: float, amount: int = 0): void {
    const event: StarterEvent = { tick: this.tick, type: kind, x: roundi(x), y: roundi(y), amount: amount };
    this.list.push(event);
  }
}
