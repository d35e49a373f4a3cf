import * as CandyLan from '../../content/lan';
import { CandyPacket } from './packet';

/** Enforces the size and rate limits for one sender, and counts the ticks since that sender's last valid packet. */
export class CandyPacketFilter {
  /** The host or client resets this for each packet that it accepts. */
  silent_ticks: int = 0;
  private budget: int = CandyLan.PACKET_BURST;
  private max_bytes: int;

  constructor(max_bytes: int) {
    this.max_bytes = max_bytes;
  }

  step(): void {
    this.silent_ticks += 1;
    this.budget = Math.min(this.budget + CandyLan.PACKETS_PER_TICK, CandyLan.PACKET_BURST);
  }

  /** A packet over either limit is `INVALID`, and is not parsed. */
  read(bytes: int[]): CandyPacket {
    if (this.budget === 0 || bytes.length > this.max_bytes) return new CandyPacket(CandyPacket.Kind.INVALID);
    this.budget -= 1;
    return CandyPacket.read(bytes);
  }
}
