import { LanTransport } from '../../shell/lan/transport';
import * as CandyLan from './content/lan';
import { CandyPeer } from './rules/lan/peer';

/** A host or a client, joined to a socket. */
export class CandyConnection {
  peer: CandyPeer;
  transport: LanTransport = new LanTransport(CandyLan.LARGEST_HOST_PACKET);

  constructor(peer: CandyPeer) {
    this.peer = peer;
    this.transport.opened.connect(peer.link_opened);
    this.transport.closed.connect(peer.link_closed);
    this.transport.failed.connect(peer.socket_failed);
    this.transport.received.connect(peer.receive);
  }

  /** Ends a tick, as `transport.poll` begins it. */
  send(): void {
    this.peer.step();
    for (const letter of this.peer.take_letters()) {
      if (letter.bytes.length === 0) this.transport.hang_up(letter.link);
      else this.transport.send(letter.link, letter.bytes);
    }
  }
}
