import { Bot } from '../../../../core/bot';
import { erase } from '../../../../core/lists';
import { range } from '../../../../core/math';
import * as CandyLan from '../../content/lan';
import * as CandyTuning from '../../content/tuning';
import { CandyWorld } from '../world';
import { CandyGuest } from './guest';
import { CandyHostedMatch } from './hosted_match';
import { CandyLanMatch } from './lan_match';
import { CandyNames } from './names';
import { CandyPacket } from './packet';
import { CandyPeer } from './peer';
import { CandyRoom } from './room';

/** Seats those who ask, passes their input to the match, and tells each what it lacks. */
export class CandyHost extends CandyPeer {
  private guests: CandyGuest[] = [];
  /** Each seat's token, which only its player and the host know. */
  private tokens: int[] = [-1, -1, -1, -1];
  private hosted: CandyHostedMatch | null = null;
  private clock: int = 0;

  constructor(player_name: string) {
    super();
    this.seat = CandyRoom.HOST_SEAT;
    this.room.take(CandyRoom.HOST_SEAT, CandyNames.plain(player_name));
  }

  /** `bots` has one for each seat of `world`. */
  start_match(world: CandyWorld, bots: Bot[]): void {
    this.free_kept_seats();
    const hosted = new CandyHostedMatch(world, this.hosted === null ? 1 : this.hosted.match_number + 1, bots);
    for (const guest of this.guests) {
      if (guest.is_seated()) hosted.add_follower(guest.seat);
    }
    this.hosted = hosted;
  }

  /** A seat is kept for a player who dropped out until the host is back in the lobby. */
  free_kept_seats(): void {
    for (const seat of range(CandyTuning.SEATS)) {
      if (this.room.is_away(seat)) this.room.vacate(seat);
    }
  }

  current_match(): CandyLanMatch | null {
    return this.hosted;
  }

  link_opened(link: int): void {
    if (this.guest_on(link) === null) this.guests.push(new CandyGuest(link));
  }

  link_closed(link: int): void {
    const guest = this.guest_on(link);
    if (guest === null) return;
    erase(this.guests, guest);
    if (!guest.is_seated()) return;
    if (this.hosted !== null) this.hosted.remove_follower(guest.seat);
    if (this.is_under_way()) this.room.sitters[guest.seat] = CandyRoom.Sitter.AWAY;
    else this.room.vacate(guest.seat);
  }

  receive(link: int, bytes: int[]): void {
    const guest = this.guest_on(link);
    if (guest === null) return;
    const packet = guest.gate.admit(bytes);
    if (!guest.is_seated()) {
      if (packet.kind === CandyPacket.Kind.HELLO) this.greet(guest, packet);
      if (packet.kind === CandyPacket.Kind.OTHER_VERSION) this.refuse(guest, CandyPeer.Ending.OTHER_VERSION);
    } else if (packet.kind === CandyPacket.Kind.INPUT && packet.seat === guest.seat) {
      guest.gate.silent_ticks = 0;
      if (this.hosted !== null) this.hosted.hear(packet);
    }
  }

  step(): void {
    this.clock += 1;
    const guests: CandyGuest[] = this.guests.slice();
    for (const guest of guests) {
      guest.gate.step();
      if (guest.gate.silent_ticks >= this.longest_silence(guest) * this.patience) {
        this.link_closed(guest.link);
        this.hang_up(guest.link);
      } else if (guest.is_seated()) this.inform(guest);
    }
  }

  private is_under_way(): boolean {
    return this.hosted !== null && !this.hosted.is_settled();
  }

  /** One without a seat counts as silent from the start, so that it cannot hold a connection for long. */
  private longest_silence(guest: CandyGuest): int {
    if (!guest.is_seated()) return CandyLan.JOIN_TICKS;
    return this.hosted !== null && this.hosted.is_opening_for(guest.seat)
      ? CandyLan.STALL_TICKS
      : CandyLan.SILENCE_TICKS;
  }

  private guest_on(link: int): CandyGuest | null {
    return this.guests.find((guest) => guest.link === link) ?? null;
  }

  private greet(guest: CandyGuest, hello: CandyPacket): void {
    const seat = this.seat_for(hello.token);
    if (hello.rules_version !== CandyTuning.RULES_VERSION) this.refuse(guest, CandyPeer.Ending.OTHER_VERSION);
    else if (seat !== CandyPeer.NO_SEAT) this.give_seat(guest, seat, hello);
    // The token's old connection may be dead and not yet missed, so the answer waits until that is known.
    else if (this.tokens.includes(hello.token) && guest.gate.silent_ticks <= CandyLan.SILENCE_TICKS * this.patience)
      return;
    else this.refuse(guest, this.is_under_way() ? CandyPeer.Ending.UNDER_WAY : CandyPeer.Ending.FULL);
  }

  private seat_for(token: int): int {
    for (const seat of range(CandyTuning.SEATS)) {
      if (this.room.is_away(seat) && this.tokens[seat] === token) return seat;
    }
    if (this.is_under_way()) return CandyPeer.NO_SEAT;
    for (const seat of range(CandyTuning.SEATS)) {
      if (!this.room.is_present(seat)) return seat;
    }
    return CandyPeer.NO_SEAT;
  }

  private give_seat(guest: CandyGuest, seat: int, hello: CandyPacket): void {
    guest.seat = seat;
    guest.gate.silent_ticks = 0;
    this.tokens[seat] = hello.token;
    this.room.take(seat, hello.player_name);
    if (this.hosted !== null && this.is_under_way()) this.hosted.add_follower(seat);
  }

  private refuse(guest: CandyGuest, cause: CandyPeer.Ending): void {
    const packet = new CandyPacket(CandyPacket.Kind.REFUSAL);
    packet.refusal = cause;
    this.post(guest.link, packet);
  }

  private inform(guest: CandyGuest): void {
    const may_repeat = this.clock % CandyLan.REPEAT_TICKS === 0;
    if (may_repeat) {
      const packet = new CandyPacket(CandyPacket.Kind.ROOM);
      packet.seat = guest.seat;
      packet.room = this.room;
      this.post(guest.link, packet);
    }
    if (this.hosted === null) return;
    const news = this.hosted.news_for(guest.seat, may_repeat);
    if (news !== null) this.post(guest.link, news);
  }
}
