import { CandyLanMatch } from './lan_match';
import { CandyPacket } from './packet';
import { CandyRoom } from './room';

export interface CandyOutgoing {
  /** The transport's number for a connection. */
  link: int;
  /** Empty means that the connection is to be closed. */
  bytes: int[];
}

/** A host or a client, with no socket and no clock. Received bytes and ticks go in, and bytes to send come out. */
export abstract class CandyPeer {
  static readonly NO_SEAT: int = -1;

  room: CandyRoom = new CandyRoom();
  seat: int = CandyPeer.NO_SEAT;
  end_reason: CandyPeer.EndReason = CandyPeer.EndReason.NONE;
  /** Multiplies every timeout, for a computer so overloaded that a live peer would look disconnected. */
  timeout_scale: int = 1;
  private outbox: CandyOutgoing[] = [];

  abstract link_opened(link: int): void;

  abstract link_closed(link: int): void;

  abstract receive(link: int, bytes: int[]): void;

  /** Call this once a tick, after the match's own step. */
  abstract step(): void;

  /** The match that is being played, or was played last. */
  abstract current_match(): CandyLanMatch | null;

  socket_failed(): void {
    this.end_reason = CandyPeer.EndReason.SOCKET_FAILED;
  }

  take_outgoing(): CandyOutgoing[] {
    const outgoing = this.outbox;
    this.outbox = [];
    return outgoing;
  }

  protected send(link: int, packet: CandyPacket): void {
    this.outbox.push({ link, bytes: packet.to_bytes() });
  }

  protected close_link(link: int): void {
    this.outbox.push({ link, bytes: [] });
  }
}

export namespace CandyPeer {
  /** Why play is over. `FULL` to `OTHER_VERSION` are the host's refusals. A host can end only with `SOCKET_FAILED`. */
  export enum EndReason {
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
