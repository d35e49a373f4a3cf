import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AVERAGE, EXPERT, MASHER, NOVICE, bot_match, new_world } from './tournament.ts';
import { Tape } from '../../ts-src/core/tape.ts';
import { CandyPaths } from '../../ts-src/modes/candy_survival/bot/paths.ts';
import { CandyArena } from '../../ts-src/modes/candy_survival/content/arena.ts';

const holds = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.array(fc.nat(511), { minLength: 4, maxLength: 4 }));

function fault_in(world) {
  if (world.ground.total() === 0) return 'the floor is empty';
  for (const player of world.players) {
    const { walker, board } = player;
    if (!player.is_ghost() && [walker.cell, walker.next_cell].some(CandyArena.is_sticky)) return 'stuck in a wall';
    if (board.total() > 25 || Math.min(...board.counts) < 0) return `a board of ${board.counts}`;
    if (board.is_full() && board.jam_beats === 0) return 'a full board that will not be freed';
    if (player.stack > 10 || player.stack > 0 !== player.stack_colour >= 0) return 'a bad stack';
    if (player.knocks < 0 || player.ghosts < 0) return 'a charge too many';
  }
  return '';
}

test('no inputs leave a player in a wall, jammed for good or without tiles', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(holds, { minLength: 80, maxLength: 120 }), (seed, script) => {
      const world = new_world(seed);
      for (const [ticks, frames] of script) {
        for (let tick = 0; tick < ticks; tick += 1) {
          world.step(frames);
          if (fault_in(world) !== '') throw new Error(`${fault_in(world)} on tick ${world.tick}`);
        }
      }
    }),
    { seed: 8, numRuns: 20 },
  );
});

test('a snapshot restores every field, over a match of another seed, and is always the same length', () => {
  const copy = new_world(99);
  const state = (world) => JSON.stringify({ ...world, events: world.events.tick });
  const lengths = new Set();
  bot_match(3, [EXPERT, AVERAGE, NOVICE, MASHER], (world) => {
    if (world.tick % 23 !== 0) return;
    const tape = new Tape();
    world.sync(tape);
    lengths.add(tape.cells.length);
    tape.rewind();
    copy.sync(tape);
    expect(state(copy)).toBe(state(world));
  });
  expect(lengths.size).toBe(1);
});

test("the bots' route length is that of the shortest walk", () => {
  for (const from of [...CandyArena.PADS, ...CandyArena.SPAWNS, CandyArena.cell(7, 4), CandyArena.cell(12, 9)]) {
    const walks = new Map([[from, 0]]);
    for (const [cell, steps] of walks) {
      for (const next of [cell - 1, cell + 1, cell - 18, cell + 18]) {
        if (!CandyArena.is_sticky(next) && !walks.has(next)) walks.set(next, steps + 1);
      }
    }
    expect(walks.size).toBe(16 * 16 - 9);
    expect([...walks.keys()].map((cell) => CandyPaths.length(from, cell))).toEqual([...walks.values()]);
  }
});

test.each([EXPERT, AVERAGE, NOVICE])('$name bots build, deliver, steal and turn ghost', (skill) => {
  const types = bot_match(1, [skill, skill, skill, skill]).events.map((event) => event.type);
  expect(types).toEqual(expect.arrayContaining(['blueprint', 'deliver', 'steal', 'ghost']));
});
