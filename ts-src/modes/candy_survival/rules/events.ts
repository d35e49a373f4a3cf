import { EventLog } from '../../../core/event_log';
import { CandyColours } from '../content/colours';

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
  /** The player's number, from 1; 0 for an event about the whole match. */
  player: int;
  /** The player who was knocked, or 0. */
  target: int;
  /** The phase's name for `phase`, and otherwise the colour involved, if any. */
  name: string;
  /** Seconds for `count`, tiles for `shower` and `spill`, candies for `steal`, and otherwise points. */
  amount: int;
}

export class CandyEvents extends EventLog {
  /** An event about the whole match. */
  announce(type: CandyEventType, name: string = '', amount: int = 0): void {
    this.add(type, 0, 0, name, amount);
  }

  /** An event about one player. */
  cue(type: CandyEventType, seat: int, colour: int = CandyColours.NONE, amount: int = 0): void {
    this.add(type, seat + 1, 0, CandyColours.name_of(colour), amount);
  }

  knock(type: CandyEventType, seat: int, target_seat: int, colour: int = CandyColours.NONE, amount: int = 0): void {
    this.add(type, seat + 1, target_seat + 1, CandyColours.name_of(colour), amount);
  }

  private add(type: CandyEventType, player: int, target: int, name: string, amount: int): void {
    const event: CandyEvent = { tick: this.tick, type, player, target, name, amount };
    this.list.push(event);
  }
}
