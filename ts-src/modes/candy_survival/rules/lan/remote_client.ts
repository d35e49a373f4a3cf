import * as CandyLan from '../../content/lan';
import { CandyPacketFilter } from './packet_filter';
import { CandyPeer } from './peer';

/** The host's record of one connected client, which may not have a seat yet. */
export class CandyRemoteClient {
  link: int;
  seat: int = CandyPeer.NO_SEAT;
  filter: CandyPacketFilter = new CandyPacketFilter(CandyLan.MAX_CLIENT_PACKET);

  constructor(link: int) {
    this.link = link;
  }

  is_seated(): boolean {
    return this.seat !== CandyPeer.NO_SEAT;
  }
}
