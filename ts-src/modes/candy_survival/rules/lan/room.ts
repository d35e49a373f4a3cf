import { count_of } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyTuning from '../../content/tuning';
import { CandyWire } from './wire';

/** Who sits where. The host keeps it, and each client has a copy. */
export class CandyRoom {
  static readonly HOST_SEAT: int = 0;

  /** A `Sitter` for each seat. */
  sitters: int[] = [0, 0, 0, 0];
  /** Empty for a bot, and for a player who gave none. */
  names: string[] = ['', '', '', ''];

  is_present(seat: int): boolean {
    return this.sitters[seat] === CandyRoom.Sitter.PLAYER;
  }

  is_away(seat: int): boolean {
    return this.sitters[seat] === CandyRoom.Sitter.AWAY;
  }

  player_count(): int {
    return count_of(this.sitters, CandyRoom.Sitter.PLAYER);
  }

  take(seat: int, player_name: string): void {
    this.sitters[seat] = CandyRoom.Sitter.PLAYER;
    this.names[seat] = player_name;
  }

  vacate(seat: int): void {
    this.sitters[seat] = CandyRoom.Sitter.BOT;
    this.names[seat] = '';
  }

  sync(wire: CandyWire): void {
    for (const seat of range(CandyTuning.SEATS)) {
      const sitter = wire.whole(this.sitters[seat], CandyRoom.Sitter.BOT, CandyRoom.Sitter.AWAY);
      const player_name = wire.player_name(this.names[seat]);
      this.sitters[seat] = sitter;
      this.names[seat] = player_name;
    }
  }
}

export namespace CandyRoom {
  export enum Sitter {
    BOT,
    PLAYER,
    /** A bot keeps the seat warm for a player who dropped out of this match. */
    AWAY,
  }
}
