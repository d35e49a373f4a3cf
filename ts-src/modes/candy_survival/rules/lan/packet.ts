import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';
import * as CandyTuning from '../../content/tuning';
import { CandyRoom } from './room';
import { CandyWire } from './wire';

/**
 * One message: the signature, the protocol's number, the kind, then that kind's fields (see `sync`). Packets are
 * unreliable, so each repeats whatever is unacknowledged. A lost packet then costs a tick and not a round trip.
 */
export class CandyPacket {
  /** A frame holds the four directions, Ghost and Knock. */
  static readonly FRAME_VALUES: int = 64;
  static readonly MAX_TOKEN: int = 281474976710655;
  /** As `acked_tick`, this asks for a snapshot. */
  static readonly NO_TICK: int = -1;
  /** "HC". This and the protocol's number start a packet in every version of the game. */
  private static readonly SIGNATURE: int[] = [72, 67];
  private static readonly MAX_COUNT: int = 2147483647;
  private static readonly MAX_ROW: int = 16777215;
  private static readonly MAX_CELL_VALUE: int = 4398046511103;
  private static readonly MAX_CELLS: int = 255;
  private static readonly LAST_REFUSAL: int = 3;

  kind: CandyPacket.Kind;
  protocol: int = CandyLan.PROTOCOL;
  rules_version: int = CandyTuning.RULES_VERSION;
  token: int = 0;
  player_name: string = '';
  /** A `CandyPeer.EndReason`. */
  refusal: int = 1;
  seat: int = 0;
  room: CandyRoom = new CandyRoom();
  /** From 1; 0 before the first. */
  match_number: int = 0;
  /** The last tick that the client has received. */
  acked_tick: int = CandyPacket.NO_TICK;
  /** How many of the client's frames the host has used. An input's `frames` follow those. */
  inputs_played: int = 0;
  frames: int[] = [];
  /** `rows` are the ticks after this one, each with the frames of all four seats. */
  base_tick: int = 0;
  rows: int[] = [];
  check_tick: int = 0;
  check_hash: int = 0;
  cells: int[] = [];

  constructor(kind: CandyPacket.Kind) {
    this.kind = kind;
  }

  /** The result is `INVALID` unless the bytes are exactly one valid packet, or start a packet of another protocol. */
  static read(bytes: int[]): CandyPacket {
    const wire = new CandyWire();
    wire.open(bytes);
    const packet = new CandyPacket(CandyPacket.Kind.INVALID);
    packet.sync(wire);
    const is_complete = wire.is_at_end() || packet.kind === CandyPacket.Kind.OTHER_VERSION;
    if (!wire.is_valid || !is_complete) packet.kind = CandyPacket.Kind.INVALID;
    return packet;
  }

  static row_of(frames: int[]): int {
    let row: int = 0;
    for (const seat of range(CandyTuning.SEATS - 1, -1, -1)) row = row * CandyPacket.FRAME_VALUES + frames[seat];
    return row;
  }

  static frames_of(row: int): int[] {
    const frames: int[] = [];
    let rest = row;
    for (const _seat of range(CandyTuning.SEATS)) {
      frames.push(rest % CandyPacket.FRAME_VALUES);
      rest = Math.floor(rest / CandyPacket.FRAME_VALUES);
    }
    return frames;
  }

  to_bytes(): int[] {
    const wire = new CandyWire();
    this.sync(wire);
    return wire.bytes;
  }

  private sync(wire: CandyWire): void {
    for (const letter of CandyPacket.SIGNATURE) {
      if (wire.whole(letter, 0, letter) !== letter) wire.is_valid = false;
    }
    this.protocol = CandyPacket.sync_count(wire, this.protocol);
    if (wire.is_valid && this.protocol !== CandyLan.PROTOCOL) {
      this.kind = CandyPacket.Kind.OTHER_VERSION;
      return;
    }
    this.kind = wire.whole(this.kind, CandyPacket.Kind.HELLO, CandyPacket.Kind.SNAPSHOT);
    if (this.kind === CandyPacket.Kind.HELLO) this.sync_hello(wire);
    else if (this.kind === CandyPacket.Kind.INPUT) this.sync_input(wire);
    else if (this.kind === CandyPacket.Kind.ROOM) this.sync_room(wire);
    else if (this.kind === CandyPacket.Kind.TICKS) this.sync_ticks(wire);
    else if (this.kind === CandyPacket.Kind.SNAPSHOT) this.sync_snapshot(wire);
    else this.refusal = wire.whole(this.refusal, 1, CandyPacket.LAST_REFUSAL);
  }

  private sync_hello(wire: CandyWire): void {
    this.rules_version = CandyPacket.sync_count(wire, this.rules_version);
    this.token = wire.whole(this.token, 0, CandyPacket.MAX_TOKEN);
    this.player_name = wire.player_name(this.player_name);
  }

  private sync_input(wire: CandyWire): void {
    this.seat = wire.whole(this.seat, 0, CandyTuning.SEATS - 1);
    this.match_number = CandyPacket.sync_count(wire, this.match_number);
    this.acked_tick = wire.whole(this.acked_tick, CandyPacket.NO_TICK, CandyPacket.MAX_COUNT);
    this.inputs_played = CandyPacket.sync_count(wire, this.inputs_played);
    this.frames = wire.wholes(this.frames, CandyLan.MAX_INPUTS, 0, CandyPacket.FRAME_VALUES - 1);
  }

  private sync_room(wire: CandyWire): void {
    this.seat = wire.whole(this.seat, 0, CandyTuning.SEATS - 1);
    this.room.sync(wire);
  }

  private sync_ticks(wire: CandyWire): void {
    this.match_number = CandyPacket.sync_count(wire, this.match_number);
    this.inputs_played = CandyPacket.sync_count(wire, this.inputs_played);
    this.base_tick = CandyPacket.sync_count(wire, this.base_tick);
    this.rows = wire.wholes(this.rows, CandyLan.MAX_TICKS, 0, CandyPacket.MAX_ROW);
    this.check_tick = CandyPacket.sync_count(wire, this.check_tick);
    this.check_hash = CandyPacket.sync_count(wire, this.check_hash);
  }

  private sync_snapshot(wire: CandyWire): void {
    this.match_number = CandyPacket.sync_count(wire, this.match_number);
    this.inputs_played = CandyPacket.sync_count(wire, this.inputs_played);
    this.cells = wire.wholes(this.cells, CandyPacket.MAX_CELLS, -1, CandyPacket.MAX_CELL_VALUE);
  }

  private static sync_count(wire: CandyWire, value: int): int {
    return wire.whole(value, 0, CandyPacket.MAX_COUNT);
  }
}

export namespace CandyPacket {
  /** A client sends the first two kinds and the host the next four. The last two are only results of `read`. */
  export enum Kind {
    HELLO,
    INPUT,
    REFUSAL,
    ROOM,
    TICKS,
    SNAPSHOT,
    OTHER_VERSION,
    INVALID,
  }
}
