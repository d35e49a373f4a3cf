import * as CandyLan from '../../content/lan';
import { CandyGate } from './gate';
import { CandyPeer } from './peer';

/** A connection to the host, with or without a seat. */
export class CandyGuest {
  link: int;
  seat: int = CandyPeer.NO_SEAT;
  gate: CandyGate = new CandyGate(CandyLan.LARGEST_CLIENT_PACKET);

  constructor(link: int) {
    this.link = link;
  }

  is_seated(): boolean {
    return this.seat !== CandyPeer.NO_SEAT;
  }
}
