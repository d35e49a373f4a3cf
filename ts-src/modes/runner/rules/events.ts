import { EventLog } from '../../../core/event_log';
import { roundi } from '../../../core/math';
import { type GameEvent } from '../../../core/simulation';

export interface RunnerEvent extends GameEvent {
  /** The name of the obstacle, power-up or biome involved, or empty. */
  by: string;
  x: int;
  y: int;
  /** The hearts that are left. */
  hp: int;
}

export class RunnerEvents extends EventLog {
  add(event_type: string, by: string, x: float, y: float, hp: int): void {
    const event: RunnerEvent = { tick: this.tick, type: event_type, by, x: roundi(x), y: roundi(y), hp };
    this.list.push(event);
  }
}
