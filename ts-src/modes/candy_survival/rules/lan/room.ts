import { count_of } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyTuning from '../../content/tuning';
import { CandyWire } from './wire';

/** The occupant and the name of each seat. The host owns the room, and each client has a copy. */
export class CandyRoom {
  static readonly HOST_SEAT: int = 0;

  /** An `Occupant` for each seat. */
  occupants: int[] = [0, 0, 0, 0];
  /** Empty for a bot, and for a player who gave no name. */
  names: string[] = ['', '', '', ''];

  is_present(seat: int): boolean {
    return this.occupants[seat] === CandyRoom.Occupant.PLAYER;
  }

  is_away(seat: int): boolean {
    return this.occupants[seat] === CandyRoom.Occupant.AWAY;
  }

  player_count(): int {
    return count_of(this.occupants, CandyRoom.Occupant.PLAYER);
  }

  take(seat: int, player_name: string): void {
    this.occupants[seat] = CandyRoom.Occupant.PLAYER;
    this.names[seat] = player_name;
  }

  vacate(seat: int): void {
    this.occupants[seat] = CandyRoom.Occupant.BOT;
    this.names[seat] = '';
  }

  sync(wire: CandyWire): void {
    for (const seat of range(CandyTuning.SEATS)) {
      this.occupants[seat] = wire.whole(this.occupants[seat], CandyRoom.Occupant.BOT, CandyRoom.Occupant.AWAY);
      this.names[seat] = wire.player_name(this.names[seat]);
    }
  }
}

export namespace CandyRoom {
  export enum Occupant {
    BOT,
    PLAYER,
    /** The player disconnected during this match. A bot plays the seat, which stays reserved. */
    AWAY,
  }
}
