import { EventLog } from '../../../core/event_log';
import { StarterLayout } from '../content/layout';

export type StarterEventType =
  | 'level'
  | 'select'
  | 'swap'
  | 'refuse'
  | 'match'
  | 'pop'
  | 'shuffle'
  | 'cleared'
  | 'lost';

export interface StarterEvent {
  tick: int;
  type: string;
  cell: int;
  /** The number of a `level`, the kind of a `pop`, and the points for a `match` or a level `cleared`. */
  amount: int;
}

/** What has happened, for the view and the trace. */
export class StarterEvents extends EventLog {
  add(kind: StarterEventType, cell: int = StarterLayout.NO_CELL, amount: int = 0): void {
    const event: StarterEvent = { tick: this.tick, type: kind, cell: cell, amount: amount };
    this.list.push(event);
  }
}
