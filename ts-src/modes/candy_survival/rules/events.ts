import { EventLog } from '../../../core/event_log';
import { CandyColours } from '../content/colours';

/** `docs/candy-survival.md` says what `name` and `amount` hold for each. */
export type CandyEventType =
  | 'phase'
  | 'count'
  | 'face'
  | 'shower'
  | 'pickup'
  | 'blueprint'
  | 'mixed_blueprint'
  | 'jam'
  | 'spill'
  | 'deliver'
  | 'rush_start'
  | 'rush_end'
  | 'miss'
  | 'steal'
  | 'backfire'
  | 'clash'
  | 'ghost'
  | 'ghost_end'
  | 'eject'
  | 'no_charge';

export interface CandyEvent {
  tick: int;
  type: string;
  /** From 1; 0 when it concerns everybody. */
  player: int;
  /** The player who was knocked, or 0. */
  target: int;
  name: string;
  amount: int;
}

export class CandyEvents extends EventLog {
  announce(kind: CandyEventType, name: string = '', amount: int = 0): void {
    this.add({ tick: this.tick, type: kind, player: 0, target: 0, name: name, amount: amount });
  }

  cue(kind: CandyEventType, seat: int, colour: int = CandyColours.NONE, amount: int = 0): void {
    const name = CandyColours.name_of(colour);
    this.add({ tick: this.tick, type: kind, player: seat + 1, target: 0, name: name, amount: amount });
  }

  knock(kind: CandyEventType, seat: int, target_seat: int, colour: int = CandyColours.NONE, amount: int = 0): void {
    const name = CandyColours.name_of(colour);
    this.add({ tick: this.tick, type: kind, player: seat + 1, target: target_seat + 1, name: name, amount: amount });
  }

  private add(event: CandyEvent): void {
    this.list.push(event);
  }
}
