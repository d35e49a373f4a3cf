import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyRoom } from './room';

export interface CandyLetter {
  /** The transport's number for a connection. */
  link: int;
  /** With none, the connection is to be closed. */
  bytes: int[];
}

/** One side of LAN play, with no socket and no clock: bytes and ticks go in, and letters come out. */
export abstract class CandyPeer {
  static readonly NO_SEAT: int = -1;

  room: CandyRoom = new CandyRoom();
  seat: int = CandyPeer.NO_SEAT;
  ending: CandyPeer.Ending = CandyPeer.Ending.NONE;
  /** Multiplies every timeout. The tests that run many processes raise it on an overloaded computer. */
  patience: int = 1;
  private outbox: CandyLetter[] = [];

  abstract link_opened(link: int): void;

  abstract link_closed(link: int): void;

  abstract receive(link: int, bytes: int[]): void;

  /** Once a tick, after the match's own step. */
  abstract step(): void;

  /** The match that is being played, or was played last. */
  abstract current_match(): CandyLanMatch | null;

  socket_failed(): void {
    this.ending = CandyPeer.Ending.SOCKET_FAILED;
  }

  take_letters(): CandyLetter[] {
    const letters = this.outbox;
    this.outbox = [];
    return letters;
  }

  protected post(link: int, packet: CandyPacket): void {
    this.outbox.push({ link: link, bytes: packet.to_bytes() });
  }

  protected hang_up(link: int): void {
    this.outbox.push({ link: link, bytes: [] });
  }
}

export namespace CandyPeer {
  /** Why play is over. The first three causes are the host's refusals, and only the last can befall a host. */
  export enum Ending {
    NONE,
    FULL,
    UNDER_WAY,
    OTHER_VERSION,
    NO_ANSWER,
    HOST_LOST,
    HOST_CLOSED,
    SOCKET_FAILED,
  }
}
