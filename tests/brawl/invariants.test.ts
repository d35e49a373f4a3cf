import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tape } from '../../ts-src/core/tape.ts';
import { Enemy, Run } from './arena.ts';

const STARTS = ['1-1', '1-2', '1-3', '2-1', '2-2', '2-3', '3-1', '3-2', '3-3'];

/** Random buttons, with spells of the bot between them to carry the run into clears, bosses and new districts. */
const plays = fc.record({
  start: fc.oneof(fc.constantFrom(...STARTS), fc.constantFrom('1-3', '2-3', '3-3')),
  seed: fc.integer({ min: 0, max: 2 ** 31 - 1 }),
  difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  boss_hp: fc.constantFrom(2, 8, 24),
  spells: fc.array(
    fc.record({
      frame: fc.integer({ min: 0, max: 511 }),
      ticks: fc.integer({ min: 1, max: 30 }),
      bot_ticks: fc.integer({ min: 0, max: 120 }),
    }),
    { minLength: 100, maxLength: 140 },
  ),
});

function play({ spells, boss_hp, ...options }, after_tick) {
  const run = new Run(options);
  const bot = run.bot();
  for (const { frame, ticks, bot_ticks } of spells) {
    for (let tick = 0; tick < ticks + bot_ticks; tick++) {
      const held = tick < ticks ? frame : bot();
      run.events.length = 0;
      run.step(held);
      if (run.world.crowd.boss?.hp > boss_hp) run.world.crowd.boss.hp = boss_hp;
      after_tick(run);
      if (run.phase === 'game_over') run.world.retry();
    }
  }
}

function breaches({ world, hero, events, phase }) {
  const { crowd, threats, loot, encounter, camera } = world;
  const room = encounter.room(world);
  const in_band = (body) => body.y >= 0 && body.y <= 240 && body.z >= 0;
  const in_room = (body, slack) => body.x >= encounter.left() - slack && body.x <= encounter.open_right() + slack;
  const is_clear = crowd.living_count() === 0 && encounter.wave_index >= room.waves.length;
  const is_fighting = phase === 'combat' && world.flow.clock > 0;
  const rules = {
    'the caps hold':
      crowd.foes().length <= 12 &&
      threats.shots.length <= 32 &&
      threats.warnings.length <= 12 &&
      loot.pickups.length <= 24,
    'HP is in range':
      hero.hp >= 0 &&
      hero.hp <= world.difficulty.hearts &&
      crowd.foes().every((foe) => foe.hp >= 0 && foe.hp <= foe.spec.hp),
    'Hoppy fights only with HP left': !is_fighting || hero.hp > 0,
    'everyone is on the street': [hero, ...crowd.foes(), ...loot.pickups].every(in_band),
    'Hoppy is in the room and on screen': !is_fighting || (in_room(hero, -40) && camera.shows(hero.x, 0)),
    'a boss is in the room': crowd.boss === null || in_room(crowd.boss, -40),
    'an enemy is in the room, or on its way in': crowd.enemies.every(
      (enemy) => !enemy.is_living() || in_room(enemy, enemy.is_attacking() ? -40 : 260),
    ),
    'the gate is open exactly when the room is clear':
      !is_fighting || world.hit_stop_ticks > 0 || encounter.is_gate_open === (is_clear && encounter.room_index < 2),
    'nothing threatens an open gate': !encounter.is_gate_open || threats.warnings.length + threats.shots.length === 0,
    'only a held enemy is grabbed': crowd.enemies.every(
      (enemy) => (enemy.state === Enemy.State.GRABBED) === (enemy.id === hero.held_id),
    ),
    'no attack starts off screen': events.every(
      (event) =>
        event.type !== 'warning' ||
        crowd.foes().every((foe) => threats.owned_by(foe.id)?.id !== event.id || camera.shows(foe.x, 0)),
    ),
    'no warning on Normal is shorter than 400 ms':
      world.difficulty.name !== 'normal' || threats.warnings.every((warning) => warning.warn_ticks >= 24),
  };
  return Object.keys(rules).filter((rule) => !rules[rule]);
}

test('random input holds every invariant on every tick', () => {
  const seen = new Set();
  const property = fc.property(plays, (script) =>
    play(script, (run) => {
      for (const event of run.events) seen.add(event.type === 'phase' ? event.name : event.type);
      const broken = breaches(run);
      if (broken.length > 0)
        throw new Error(`On tick ${run.world.tick}, it is untrue that ${broken.join(', or that ')}.`);
    }),
  );
  fc.assert(property, { seed: 1, unbiased: true, numRuns: 20, endOnFailure: true });
  expect([...seen]).toEqual(expect.arrayContaining(['gate', 'boss_down', 'force_merge', 'game_over', 'grab', 'split']));
});

test('a snapshot restores into a fresh world, field for field', () => {
  const property = fc.property(plays, (script) =>
    play(script, ({ world }) => {
      if (world.tick % 211 !== 0) return;
      const tape = new Tape();
      world.sync(tape);
      tape.rewind();
      const copy = new Run({ difficulty: script.difficulty }).world;
      copy.sync(tape);
      expect(copy).toStrictEqual(world);
    }),
  );
  fc.assert(property, { seed: 2, numRuns: 8, endOnFailure: true });
});
