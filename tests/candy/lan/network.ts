import { Dice } from '../../../ts-src/core/dice.ts';
import { CandyBots } from '../../../ts-src/modes/candy_survival/bot/bots.ts';
import { CandyClient } from '../../../ts-src/modes/candy_survival/rules/lan/client.ts';
import { CandyHost } from '../../../ts-src/modes/candy_survival/rules/lan/host.ts';
import { CandyPacket } from '../../../ts-src/modes/candy_survival/rules/lan/packet.ts';
import { new_world } from '../tournament.ts';

export const { Kind } = CandyPacket;
export const packet = (kind, fields = {}) => Object.assign(new CandyPacket(kind), fields).to_bytes();

/** One player's device. `input` gives the frame of each tick. */
class Device {
  input = (_match) => 0;
  events = [];
  /** The state's hash on the tick that showed the result. */
  final_hash = null;
  /** How many ticks have left this client asking for a snapshot because its hash differed from the host's. */
  desyncs = 0;
  is_cut = false;

  constructor(peer, link) {
    this.peer = peer;
    this.link = link;
  }

  get match() {
    return this.peer.current_match();
  }

  get me() {
    return this.match.world.players[this.peer.seat];
  }

  autoplay() {
    let bot;
    this.input = (match) => (bot ??= CandyBots.make(match.world, 'expert', match.seat, 1)).next_frame();
    return this;
  }

  step() {
    const { match } = this;
    if (match) {
      const was_in_sync = !match.needs_snapshot;
      match.step([this.input(match)]);
      if (was_in_sync && match.needs_snapshot) this.desyncs += 1;
      this.events.push(...match.take_events());
      if (match.result() !== 'unfinished') this.final_hash ??= match.state_hash();
    }
    this.peer.step();
  }
}

/** A host and its clients, joined by a seeded network that can delay, reorder, repeat and lose packets. */
export class Network {
  host = new Device(new CandyHost('Ada'), 1);
  clients = [];
  clock = 0;
  in_flight = [];
  closed_links = [];
  largest = { host: 0, client: 0 };

  constructor({ seed = 1, delay = 0, jitter = 0, loss = 0, duplication = 0 } = {}) {
    Object.assign(this, { delay, jitter, loss, duplication, dice: new Dice(seed) });
  }

  join(name = '', token = 1000 + this.clients.length) {
    const client = new Device(new CandyClient(name, token), 2 + this.clients.length);
    this.clients.push(client);
    this.host.peer.link_opened(client.link);
    client.peer.link_opened(1);
    return client;
  }

  /** Seats so many more clients, in order. */
  seat(count) {
    return Array.from({ length: count }, () => {
      const client = this.join();
      this.until(() => client.peer.seat >= 0);
      return client;
    });
  }

  start(seed = 1) {
    const world = new_world(seed);
    const bots = [0, 1, 2, 3].map((seat) => CandyBots.make(world, 'average', seat, seed));
    this.host.peer.start_match(world, bots);
    return world;
  }

  run(ticks) {
    for (let tick = 0; tick < ticks; tick += 1) this.step();
  }

  /** Returns how many ticks it took. */
  until(is_done, most_ticks = 20_000) {
    const began = this.clock;
    while (!is_done()) {
      if (this.clock - began > most_ticks) throw new Error(`Still waiting after ${most_ticks} ticks.`);
      this.step();
    }
    return this.clock - began;
  }

  step() {
    this.clock += 1;
    const due = this.in_flight.filter((flight) => flight.due <= this.clock);
    this.in_flight = this.in_flight.filter((flight) => flight.due > this.clock);
    for (const { from, to, bytes } of due) to.peer.receive(from.link, bytes);
    for (const from of [this.host, ...this.clients]) {
      from.step();
      for (const { link, bytes } of from.peer.take_outgoing()) {
        this.carry(from, link === 1 ? this.host : this.clients[link - 2], link, bytes);
      }
    }
  }

  carry(from, to, link, bytes) {
    if (bytes.length === 0) return this.closed_links.push(link);
    const side = from === this.host ? 'host' : 'client';
    this.largest[side] = Math.max(this.largest[side], bytes.length);
    if (!to || from.is_cut || to.is_cut || this.dice.chance(this.loss)) return;
    for (let copies = this.dice.chance(this.duplication) ? 2 : 1; copies > 0; copies -= 1) {
      this.in_flight.push({ from, to, bytes, due: this.clock + 1 + this.delay + this.dice.roll(0, this.jitter) });
    }
  }
}
