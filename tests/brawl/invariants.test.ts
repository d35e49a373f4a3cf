import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Tape } from '../../ts-src/core/tape.ts';
import { Buttons } from '../../ts-src/core/buttons.ts';
import { CAMPAIGNS, Enemy, Run } from './arena.ts';

const { JOIN, LEAVE } = Buttons;
const STARTS = ['1-1', '1-2', '1-3', '2-1', '2-2', '2-3', '3-1', '3-2', '3-3'];

/** Random buttons, with spells of the bot between them to carry the run into clears, bosses and new districts. */
const plays = fc.record({
  mode: fc.constantFrom(...CAMPAIGNS),
  variant: fc.constantFrom('campaign', 'campaign', 'campaign', 'boss_rush', 'survival', 'training'),
  players: fc.constantFrom(1, 2),
  start: fc.oneof(fc.constantFrom(...STARTS), fc.constantFrom('1-3', '2-3', '3-3')),
  seed: fc.integer({ min: 0, max: 2 ** 31 - 1 }),
  difficulty: fc.constantFrom('easy', 'normal', 'hard'),
  boss_hp: fc.constantFrom(2, 8, 24),
  spells: fc.array(
    fc.record({
      frame: fc.integer({ min: 0, max: 511 }),
      partner_frame: fc.integer({ min: 0, max: 511 }),
      seats: fc.constantFrom(...Array(30).fill([0, 0]), [0, JOIN], [JOIN, 0], [0, LEAVE], [LEAVE, 0], [LEAVE, LEAVE]),
      ticks: fc.integer({ min: 1, max: 30 }),
      bot_ticks: fc.integer({ min: 0, max: 120 }),
    }),
    { minLength: 100, maxLength: 140 },
  ),
});

function play({ spells, boss_hp, ...options }, after_tick) {
  const run = new Run(options);
  const bot = run.team();
  for (const { frame, partner_frame, seats, ticks, bot_ticks } of spells) {
    for (let tick = 0; tick < ticks + bot_ticks; tick++) {
      const held = tick < ticks ? [frame + seats[0], partner_frame + seats[1]] : bot();
      run.events.length = 0;
      run.step(held);
      if (run.world.crowd.boss?.hp > boss_hp) run.world.crowd.boss.hp = boss_hp;
      after_tick(run);
      if (run.phase === 'game_over') run.world.retry();
    }
  }
}

function breaches({ world, events, phase }) {
  const { crowd, threats, loot, encounter, camera, players, seats } = world;
  const room = encounter.room(world);
  const in_band = (body) => body.y >= 0 && body.y <= 240 && body.z >= 0;
  const in_room = (body, slack) => body.x >= encounter.left() - slack && body.x <= encounter.open_right() + slack;
  const is_clear = crowd.living_count() === 0 && encounter.wave_index >= room.waves.length;
  const is_fighting = phase === 'combat' && world.flow.clock > 0;
  const standing = players.filter((hero) => hero.hp > 0);
  const is_campaign = world.variant.has_story();
  const rules = {
    'the caps hold':
      crowd.foes().length <= 12 &&
      threats.shots.length <= 32 &&
      threats.warnings.length <= 12 &&
      loot.pickups.length <= 24,
    'HP is in range':
      seats.every((hero) => hero.hp >= 0 && hero.hp <= world.max_hearts) &&
      crowd.foes().every((foe) => foe.hp >= 0 && foe.hp <= foe.spec.hp),
    'someone fights with HP left': !is_fighting || standing.length > 0,
    'everyone is on the street': [...players, ...crowd.foes(), ...loot.pickups].every(in_band),
    'whoever stands is in the room and on screen':
      !is_fighting || standing.every((hero) => in_room(hero, -40) && camera.shows(hero.x, 0)),
    'a boss is in the room': crowd.boss === null || in_room(crowd.boss, -40),
    'an enemy is in the room, or on its way in': crowd.enemies.every(
      (enemy) => !enemy.is_living() || in_room(enemy, enemy.is_attacking() ? -40 : 260),
    ),
    'the gate is open exactly when the room is clear':
      !is_fighting ||
      !is_campaign ||
      world.hit_stop_ticks > 0 ||
      encounter.is_gate_open === (is_clear && encounter.room_index < 2),
    'nothing threatens an open gate': !encounter.is_gate_open || threats.warnings.length + threats.shots.length === 0,
    'only a held enemy is grabbed': crowd.enemies.every(
      (enemy) => (enemy.state === Enemy.State.GRABBED) === players.some((hero) => enemy.id === hero.held_id),
    ),
    'no attack starts off screen': events.every(
      (event) =>
        event.type !== 'warning' ||
        crowd
          .foes()
          .every((foe) => foe.hp === 0 || threats.owned_by(foe.id)?.id !== event.id || camera.shows(foe.x, 0)),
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
  fc.assert(property, { seed: 1, unbiased: true, numRuns: 30, endOnFailure: true });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'gate',
      'boss_down',
      'force_merge',
      'game_over',
      'grab',
      'join',
      'leave',
      'fall',
      'rise',
      'chosen',
    ]),
  );
});

test('a snapshot restores into a fresh world, field for field', () => {
  const property = fc.property(plays, (script) =>
    play(script, ({ world }) => {
      if (world.tick % 211 !== 0) return;
      const tape = new Tape();
      world.sync(tape);
      tape.rewind();
      const copy = new Run({
        mode: script.mode,
        difficulty: script.difficulty,
        variant: script.variant,
        seed: script.seed,
      }).world;
      copy.sync(tape);
      // Survival's source of waves is a cache, and no part of the state.
      if (script.variant === 'survival') copy.variant.source = world.variant.source;
      expect(copy).toStrictEqual(world);
    }),
  );
  fc.assert(property, { seed: 2, numRuns: 8, endOnFailure: true });
});
