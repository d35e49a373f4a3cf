import { EventLog } from '../../../core/event_log';

/** Unless a comment says otherwise, `who` is a fighter's id, and `amount` is health, block or burn. */
export type StarterEventType =
  // `amount` is the new phase.
  | 'phase'
  // `amount` is the place.
  | 'travel'
  // `amount` is the card's slot in the hand, or among the offers.
  | 'draw'
  | 'hold'
  | 'refuse'
  | 'play'
  | 'take'
  // `amount` is the turn's number.
  | 'turn'
  | 'end_turn'
  | 'attack'
  | 'hit'
  | 'hurt'
  | 'absorb'
  | 'payoff'
  | 'block'
  | 'ignite'
  | 'burn'
  | 'heal'
  | 'knockout'
  // `amount` is the points.
  | 'win'
  | 'cursor';

export interface StarterEvent {
  tick: int;
  type: string;
  who: int;
  amount: int;
}

/** What has happened, for the view and the trace. */
export class StarterEvents extends EventLog {
  /** In place of an enemy's index, which is its id. */
  static readonly HERO: int = -1;

  add(kind: StarterEventType, amount: int = 0, who: int = StarterEvents.HERO): void {
    const event: StarterEvent = { tick: this.tick, type: kind, who, amount };
    this.list.push(event);
  }
}
