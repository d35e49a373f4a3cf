import * as CandyLan from '../../content/lan';
import { CandyPacket } from './packet';

/** Stands before one sender: it turns away what is too large or too frequent, and times the silence. */
export class CandyGate {
  /** Its owner resets this for each packet that it could use. */
  silent_ticks: int = 0;
  private allowance: int = CandyLan.PACKET_BURST;
  private largest_packet: int;

  constructor(largest_packet: int) {
    this.largest_packet = largest_packet;
  }

  step(): void {
    this.silent_ticks += 1;
    this.allowance = Math.min(this.allowance + CandyLan.PACKETS_PER_TICK, CandyLan.PACKET_BURST);
  }

  /** What is turned away is not even read. */
  admit(bytes: int[]): CandyPacket {
    if (this.allowance === 0 || bytes.length > this.largest_packet) return new CandyPacket(CandyPacket.Kind.RUBBISH);
    this.allowance -= 1;
    return CandyPacket.read(bytes);
  }
}
