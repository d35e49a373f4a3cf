import { describe, expect, test } from 'vitest';
import { Kind, Network, packet } from './network.ts';
import { Buttons } from '../../../ts-src/core/buttons.ts';
import { Dice } from '../../../ts-src/core/dice.ts';
import * as CandyLan from '../../../ts-src/modes/candy_survival/content/lan.ts';

const FIVE_SECONDS = 300;
const message_of = (client) => CandyLan.END_MESSAGES[client.peer.end_reason];
const position = ({ walker }) => [walker.column(), walker.row()];
const inward = (player) => (player.walker.column() < 9 ? Buttons.RIGHT : Buttons.LEFT);

/** A host and three idle clients, a second after the countdown. */
function under_way(conditions = {}) {
  const network = new Network(conditions);
  const clients = network.seat(3);
  const world = network.start();
  network.run(240);
  return { network, clients, world };
}

function finish(network, devices) {
  network.until(() => devices.every((device) => device.final_hash !== null));
  expect(new Set(devices.map((device) => device.final_hash)).size).toBe(1);
}

describe('the lobby', () => {
  test('everyone sees who sits where, and a seat that is left is free again', () => {
    const network = new Network();
    const [bo, cy] = [network.join('Bo'), network.join('Cy')];
    network.run(20);
    expect(cy.peer).toMatchObject({ seat: 2, room: { names: ['Ada', 'Bo', 'Cy', ''], occupants: [1, 1, 1, 0] } });
    network.host.peer.link_closed(bo.link);
    network.run(1000);
    expect(cy.peer).toMatchObject({ end_reason: 0, room: { names: ['Ada', '', 'Cy', ''] } });
    expect(network.seat(1)[0].peer.seat).toBe(1);
  });

  test('a fifth player is message_of that the game is full, and a late one that it has begun', () => {
    const network = new Network();
    network.seat(3);
    const fifth = network.join();
    network.run(20);
    network.start();
    const late = network.join();
    network.run(20);
    expect([message_of(fifth), message_of(late)]).toEqual([
      'That game is full.',
      'That match has begun. Join when it is over.',
    ]);
  });

  test('other rules or another protocol are refused, and each side can tell', () => {
    const network = new Network();
    const [old_rules, old_protocol, of_newer_host] = [network.join(), network.join(), network.join()];
    old_rules.peer.hello.rules_version += 1;
    old_protocol.peer.hello.protocol += 1;
    of_newer_host.peer.receive(1, [72, 67, 2, 7, 7, 7]);
    network.run(20);
    for (const client of network.clients) expect(message_of(client)).toBe('The host has another version of the game.');
    expect(network.host.peer.room.player_count()).toBe(1);
  });

  test('joining where no host answers fails after 6 s, as does a connection that never asks for a seat', () => {
    const network = new Network();
    const client = Object.assign(network.join(), { is_cut: true });
    expect(network.until(() => message_of(client) !== '')).toBe(360);
    expect(message_of(client)).toMatch(/^Nobody answers/);
    expect(network.closed_links).toEqual([client.link]);
  });
});

describe('a match', () => {
  test.each([
    ['100 ms each way and 5% loss', { delay: 6, loss: 0.05 }],
    ['30% loss, with repeats and reordering', { delay: 2, jitter: 10, loss: 0.3, duplication: 0.2 }],
  ])('ends the same for all four over %s', (_, conditions) => {
    const network = new Network(conditions);
    const devices = [network.host, ...network.seat(3)].map((device) => device.autoplay());
    const world = network.start(5);
    world.beats_left = 7200;
    finish(network, devices);
    const in_play = (device) => device.events.filter((event) => event.tick >= 180);
    for (const client of network.clients) {
      expect(in_play(client)).toEqual(in_play(network.host));
      expect(client.desyncs).toBe(0);
      expect(client.match.result()).toBe(world.place_of(client.peer.seat) === 1 ? 'victory' : 'defeat');
      expect(client.me.delivered).toBeGreaterThan(0);
    }
    expect(network.largest.client).toBeLessThanOrEqual(96);
    expect(network.largest.host).toBeLessThanOrEqual(1024);
  });

  test('is followed by another with whoever is there, newcomers included', () => {
    const network = new Network();
    const [first] = network.seat(1);
    network.start().beats_left = 60;
    finish(network, [network.host, first]);
    network.run(500);
    const [second] = network.seat(1);
    expect(second.match).toBeNull();
    network.start(2).beats_left = 60;
    network.run(20);
    for (const device of [network.host, first, second]) device.final_hash = null;
    finish(network, [network.host, first, second]);
    expect([first.match.match_number, first.match.has_ended()]).toEqual([2, true]);
  });

  test("a client's Hoppy moves on the tick of the press, never jumps, and stops where the host has him", () => {
    const { network, clients, world } = under_way({ delay: 6 });
    const [client] = clients;
    const [column, row] = position(client.me);
    const direction = inward(client.me);
    client.input = () => direction;
    for (let tick = 1; tick <= 36; tick += 1) {
      network.step();
      expect(Math.abs(position(client.me)[0] - column)).toBeCloseTo(tick / 12);
      if (tick <= 6) expect(position(world.players[1])).toEqual([column, row]);
    }
    client.input = () => 0;
    const stop = position(client.me);
    network.run(60);
    expect([position(client.me), position(world.players[1])]).toEqual([stop, stop]);
  });

  test('a tap of one tick arrives once, though the packets around it are lost', () => {
    const { network, clients, world } = under_way();
    const frames = [0, 0, Buttons.JUMP];
    Object.assign(clients[0], { is_cut: true, input: () => frames.shift() ?? 0 });
    network.run(30);
    clients[0].is_cut = false;
    network.run(10);
    expect(world.players[1].ghosts).toBe(4);
  });

  test('a snapshot repairs a client that has desynced, and one that has missed 3 s', () => {
    const { network, clients, world } = under_way();
    world.beats_left = 600;
    clients[0].me.score_tenths += 5000;
    clients[1].is_cut = true;
    network.run(180);
    clients[1].is_cut = false;
    finish(network, [network.host, ...clients]);
    expect(clients[0].desyncs).toBe(1);
  });

  test('a client plays the last ticks that it holds, though the host has gone', () => {
    const network = new Network({ jitter: 8 });
    const [client] = network.seat(1);
    network.start().beats_left = 60;
    network.until(() => client.match?.last_received_tick() === 360);
    network.host.is_cut = true;
    client.peer.link_closed(1);
    client.peer.step();
    expect(message_of(client)).toBe('');
    network.until(() => message_of(client) !== '');
    expect(client.match.result()).not.toBe('unfinished');
  });
});

describe('a lost connection', () => {
  test('is noticed on both sides within 5 s, and a bot plays the seat', () => {
    const { network, clients, world } = under_way();
    const spawn = position(world.players[2]);
    clients[1].is_cut = true;
    network.run(180);
    expect([message_of(clients[1]), network.host.peer.room.is_away(2), position(world.players[2])]).toEqual([
      '',
      false,
      spawn,
    ]);
    network.run(FIVE_SECONDS - 180);
    expect(message_of(clients[1])).toBe('The connection to the host is lost.');
    expect([network.host.peer.room.is_away(2), clients[0].peer.room.is_away(2)]).toEqual([true, true]);
    expect(position(world.players[2])).not.toEqual(spawn);
  });

  test.each([
    [0, 'The host has closed the connection.'],
    [120, 'The connection to the host is lost.'],
  ])('that the transport reports after %i silent ticks reads "%s"', (silence, message) => {
    const { network, clients } = under_way();
    network.host.is_cut = true;
    network.run(silence);
    clients[0].peer.link_closed(1);
    network.run(10);
    expect(message_of(clients[0])).toBe(message);
  });

  test.each([0, 600])('is resumed with the same token %i ticks later, and with no other', (gap) => {
    const network = new Network({ delay: 6, loss: 0.05 });
    const clients = network.seat(3);
    const world = network.start();
    world.beats_left = 1500;
    network.run(240);
    clients[1].is_cut = true;
    network.run(gap);
    const [stranger, returner] = [network.join('Eve', 7), network.join('Cy', 1001)];
    network.until(() => returner.match !== null);
    expect([returner.peer.seat, message_of(stranger)]).toEqual([2, 'That match has begun. Join when it is over.']);
    network.run(120);
    const rest = position(world.players[2]);
    network.run(120);
    expect(position(world.players[2]), 'the bot has let go').toEqual(rest);
    returner.autoplay();
    network.run(120);
    expect(position(world.players[2])).not.toEqual(rest);
    finish(network, [network.host, clients[0], returner, clients[2]]);
  });

  test('is not reported for a stall of 10 s while either side loads the match', () => {
    const network = new Network();
    const [client] = network.seat(1);
    network.start();
    network.run(18);
    client.is_cut = true;
    network.run(600);
    client.is_cut = false;
    network.run(60);
    expect([message_of(client), network.host.peer.room.is_present(1), client.match.world.is_playing()]).toEqual([
      '',
      true,
      true,
    ]);
  });

  test('a token cannot take the seat of a player who is still there', () => {
    const { network, clients } = under_way();
    const twin = network.join('Twin', 1000);
    network.run(400);
    expect([message_of(twin), message_of(clients[0]), twin.peer.seat]).toEqual([CandyLan.END_MESSAGES[2], '', -1]);
  });
});

describe('nothing changes when', () => {
  const dice = new Dice(3);
  const noise = (length) => Array.from({ length }, () => dice.roll(0, 255));
  const press_all = (seat, world) =>
    packet(Kind.INPUT, { seat, match_number: 1, acked_tick: 0, inputs_played: world.tick, frames: [63, 0, 63] });
  const forged_ticks = (world) => packet(Kind.TICKS, { match_number: 1, base_tick: world.tick, rows: [2 ** 24 - 1] });

  function hashes_with(interfere) {
    const { network, clients, world } = under_way();
    network.host.peer.link_opened(99);
    for (let tick = 0; tick < 120; tick += 1) {
      interfere(network.host.peer, clients[0], world);
      network.step();
    }
    return [world.state_hash(), ...clients.map((client) => client.match.state_hash()), network.host.peer.room];
  }

  test.each([
    ["a client sends the host's input", (host, { link }, world) => host.receive(link, press_all(0, world))],
    ["a client sends another's input", (host, { link }, world) => host.receive(link, press_all(2, world))],
    ['one without a seat sends input', (host, _, world) => host.receive(99, press_all(1, world))],
    ['a client sends what only a host may', (host, { link }, world) => host.receive(link, forged_ticks(world))],
    ['a client sends HELLO again', (host, { link }) => host.receive(link, packet(Kind.HELLO, { player_name: 'X' }))],
    ['a client sends random bytes', (host, { link }) => host.receive(link, noise(dice.roll(0, 200)))],
    ['a client sends a header and random bytes', (host, { link }) => host.receive(link, [72, 67, 1, 1, ...noise(12)])],
    ['the host sends random bytes', (_, { peer }) => peer.receive(1, [72, 67, 1, dice.roll(2, 5), ...noise(30)])],
    ['the host sends a bad snapshot', (_, { peer }) => peer.receive(1, packet(Kind.SNAPSHOT, { match_number: 2 }))],
  ])('%s', (_, interfere) => {
    expect(hashes_with(interfere)).toEqual(hashes_with(() => {}));
  });

  test('but the same input for its own seat does count', () => {
    const own = hashes_with((host, { link }, world) => host.receive(link, press_all(1, world)));
    expect(own[0]).not.toBe(hashes_with(() => {})[0]);
  });

  test('a client sends frames faster than time passes: its Hoppy is no quicker', () => {
    const { network, clients, world } = under_way();
    const [column] = position(world.players[1]);
    const frames = Array(60).fill(inward(world.players[1]));
    for (let sent = 0; sent < 2400; sent += 1) {
      const input = { seat: 1, match_number: 1, acked_tick: world.tick, inputs_played: 1000 + sent * 60, frames };
      network.host.peer.receive(clients[0].link, packet(Kind.INPUT, input));
      if (sent % 100 === 99) network.step();
    }
    expect(Math.abs(position(world.players[1])[0] - column)).toBe(2);
  });
});
