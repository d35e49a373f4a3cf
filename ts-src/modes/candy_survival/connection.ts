import { LanTransport } from '../../shell/lan/transport';
import * as CandyLan from './content/lan';
import { CandyPeer } from './rules/lan/peer';

/** Connects a host or a client to a socket. */
export class CandyConnection {
  peer: CandyPeer;
  transport: LanTransport = new LanTransport(CandyLan.MAX_HOST_PACKET);

  constructor(peer: CandyPeer) {
    this.peer = peer;
    this.transport.opened.connect(peer.link_opened);
    this.transport.closed.connect(peer.link_closed);
    this.transport.failed.connect(peer.socket_failed);
    this.transport.received.connect(peer.receive);
  }

  /** Call this at the end of each tick, and `transport.poll` at the start. */
  send(): void {
    this.peer.step();
    for (const outgoing of this.peer.take_outgoing()) {
      if (outgoing.bytes.length === 0) this.transport.close_link(outgoing.link);
      else this.transport.send(outgoing.link, outgoing.bytes);
    }
  }
}
