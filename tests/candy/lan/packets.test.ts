import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Kind, packet } from './network.ts';
import { CandyPacketFilter } from '../../../ts-src/modes/candy_survival/rules/lan/packet_filter.ts';
import { CandyNames } from '../../../ts-src/modes/candy_survival/rules/lan/names.ts';
import { CandyPacket } from '../../../ts-src/modes/candy_survival/rules/lan/packet.ts';
import { CandyRoom } from '../../../ts-src/modes/candy_survival/rules/lan/room.ts';
import { CandySnapshots } from '../../../ts-src/modes/candy_survival/rules/lan/snapshots.ts';
import { bot_match, EXPERT, new_world } from '../tournament.ts';

const SEEDED = { seed: 24818, numRuns: 400 };
const byte = fc.integer({ min: 0, max: 255 });
const count = fc.integer({ min: 0, max: 2 ** 31 - 1 });
const seat = fc.nat(3);
const name = fc.string({ unit: 'grapheme-ascii' }).map(CandyNames.sanitise);
const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
const room = fc
  .record({ occupants: four(fc.nat(2)), names: four(name) })
  .map((it) => Object.assign(new CandyRoom(), it));
const of_kind = (kind, fields) => fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true });
const message = fc.oneof(
  of_kind(Kind.HELLO, { rules_version: count, token: fc.integer({ min: 0, max: 2 ** 48 - 1 }), player_name: name }),
  of_kind(Kind.INPUT, {
    seat,
    match_number: count,
    acked_tick: fc.integer({ min: -1, max: 20_000 }),
    inputs_played: count,
    frames: fc.array(fc.nat(63), { maxLength: 60 }),
  }),
  of_kind(Kind.REFUSAL, { refusal: fc.integer({ min: 1, max: 3 }) }),
  of_kind(Kind.ROOM, { seat, room }),
  of_kind(Kind.TICKS, { base_tick: count, rows: fc.array(fc.nat(2 ** 24 - 1)), check_tick: count, check_hash: count }),
  of_kind(Kind.SNAPSHOT, { match_number: count, cells: fc.array(fc.integer({ min: -1, max: 5 ** 18 })) }),
);
const valid_bytes = message.map((fields) => packet(fields.kind, fields));
const kind_of = (bytes) => CandyPacket.read(bytes).kind;

test('the bytes of protocol 1 stay as they are', () => {
  expect(packet(Kind.HELLO, { rules_version: 1, token: 300, player_name: 'Ab' })).toEqual([
    72, 67, 1, 0, 1, 172, 2, 2, 1, 28,
  ]);
  expect(packet(Kind.INPUT, { seat: 2, match_number: 1, acked_tick: 9, inputs_played: 7, frames: [2, 34] })).toEqual([
    72, 67, 1, 1, 2, 1, 10, 7, 2, 2, 34,
  ]);
});

test('every packet reads back as it was written', () => {
  const round_trip = (fields) => void expect(CandyPacket.read(packet(fields.kind, fields))).toMatchObject(fields);
  fc.assert(fc.property(message, round_trip), SEEDED);
});

test('a packet that is cut short, or has bytes to spare, is invalid', () => {
  const spoil = (bytes, cut, extra) => {
    expect(kind_of(bytes.slice(0, cut % bytes.length))).toBe(Kind.INVALID);
    expect(kind_of([...bytes, extra])).toBe(Kind.INVALID);
  };
  fc.assert(fc.property(valid_bytes, fc.nat(), byte, spoil), SEEDED);
});

test('whatever is read from damaged or random bytes is within range', () => {
  const damaged = fc
    .tuple(valid_bytes, fc.nat(), byte)
    .map(([bytes, at, value]) => bytes.with(at % bytes.length, value));
  const headed = fc
    .tuple(fc.nat(7), fc.array(byte, { maxLength: 40 }))
    .map(([kind, rest]) => [72, 67, 1, kind, ...rest]);
  const kinds = new Set();
  const read = (bytes) => {
    const found = CandyPacket.read(bytes);
    kinds.add(found.kind);
    expect([0, 1, 2, 3]).toContain(found.seat);
    expect([1, 2, 3]).toContain(found.refusal);
    expect(found.frames.length <= 60 && found.frames.every((frame) => frame >= 0 && frame < 64)).toBe(true);
    expect(found.rows.length <= 120 && found.rows.every((row) => row >= 0 && row < 2 ** 24)).toBe(true);
    expect([found.player_name, ...found.room.names].join('')).toMatch(/^[\p{L}\d \-_.'!]*$/u);
  };
  fc.assert(fc.property(fc.oneof(damaged, headed, fc.array(byte)), read), { ...SEEDED, numRuns: 2000 });
  expect(kinds.size).toBe(8);
});

test('a packet of another protocol is known as such, whatever follows its number', () => {
  expect(kind_of([72, 67, 2, 99, 255, 255])).toBe(Kind.OTHER_VERSION);
  expect(kind_of([72, 66, 2, 99, 255, 255])).toBe(Kind.INVALID);
});

test.each([
  ['  Zoë  ', 'Zoë'],
  ['[b]Bo[/b]', 'bBob'],
  ['{0}%s<i>', '0si'],
  ['A\nB\tC\u202e\u0000D🐰', 'ABCD'],
  ['Abcdefghijklmnop', 'Abcdefghij'],
  ['###', ''],
])('the name %j is shown as %j', (typed, shown) => {
  expect(CandyPacket.read(packet(Kind.HELLO, { player_name: typed })).player_name).toBe(shown);
});

test('the filter accepts packets up to its size, 60 at once, and then 3 a tick', () => {
  const bytes = packet(Kind.INPUT);
  const accepted = (filter) =>
    Array.from({ length: 100 }, () => filter.read(bytes)).filter((it) => it.kind === Kind.INPUT);
  expect(accepted(new CandyPacketFilter(bytes.length - 1))).toHaveLength(0);
  const filter = new CandyPacketFilter(bytes.length);
  expect(accepted(filter)).toHaveLength(60);
  filter.step();
  expect(accepted(filter)).toHaveLength(3);
});

test('every moment of a real match is a snapshot that survives a packet and is valid', () => {
  const snapshots = new CandySnapshots();
  const copy = new_world(9);
  bot_match(4, [EXPERT, EXPERT, EXPERT, EXPERT], (world) => {
    if (world.tick % 50 !== 0 && world.result() === 'unfinished') return;
    const { cells } = CandyPacket.read(packet(Kind.SNAPSHOT, { cells: CandySnapshots.take(world) }));
    expect(snapshots.validated_tick(cells)).toBe(world.tick);
    CandySnapshots.restore(copy, cells);
    expect(copy.state_hash()).toBe(world.state_hash());
  });
});

test('a damaged snapshot is refused, or else the rules can play on from it', () => {
  const world = new_world(2);
  for (let tick = 0; tick < 470; tick += 1) world.step([2, 8, 1, 4]);
  const cells = CandySnapshots.take(world);
  const snapshots = new CandySnapshots();
  expect([snapshots.validated_tick(cells.slice(1)), snapshots.validated_tick([...cells, 0])]).toEqual([-1, -1]);
  const copy = new_world(2);
  let refused = 0;
  for (const index of cells.keys()) {
    for (const value of [-1, 0, 4, 400, 2 ** 41]) {
      if (snapshots.validated_tick(cells.with(index, value)) < 0) {
        refused += 1;
        continue;
      }
      CandySnapshots.restore(copy, cells.with(index, value));
      for (let tick = 0; tick < 24; tick += 1) copy.step([34, 24, 33, 4]);
      expect(CandySnapshots.take(copy).every(Number.isInteger), `cell ${index} as ${value}`).toBe(true);
      expect(copy.standings()).toHaveLength(4);
    }
  }
  expect(refused).toBeGreaterThan(100);
});
