import { expect, test } from 'vitest';
import { AVERAGE, EXPERT, NOVICE, bot_match } from './tournament.ts';

const SEEDS = Array.from({ length: 200 }, (_, index) => index + 1);
const share = (flags) => flags.filter(Boolean).length / flags.length;
/** The bot that differs from the other three takes each seat in turn. */
const seated = (seed, odd_one, others) => [0, 1, 2, 3].map((seat) => (seat === seed % 4 ? odd_one : others));

test.each([EXPERT, AVERAGE, NOVICE])(
  'among $name bots none is stuck, all matches deliver, and seats are fair',
  (skill) => {
    const places = SEEDS.map((seed) => {
      const { world, events } = bot_match(seed, [skill, skill, skill, skill]);
      expect(world.result()).not.toBe('unfinished');
      expect(events.some((event) => event.type === 'deliver')).toBe(true);
      for (const player of [1, 2, 3, 4]) {
        const pickups = events.filter((event) => event.type === 'pickup' && event.player === player);
        const ticks = [0, ...pickups.map((event) => event.tick), world.tick];
        const longest_wait = Math.max(...ticks.slice(1).map((tick, index) => tick - ticks[index]));
        expect(longest_wait, `player ${player} of seed ${seed}`).toBeLessThan(30 * 60);
      }
      return [0, 1, 2, 3].map((seat) => world.place_of(seat));
    });
    const wins = [0, 1, 2, 3].map((seat) => share(places.map((match) => match[seat] === 1)));
    console.log(`${skill.name} wins by seat: ${wins.join(', ')}`);
    expect(Math.min(...wins)).toBeGreaterThanOrEqual(0.15);
    expect(Math.max(...wins)).toBeLessThanOrEqual(0.35);
  },
);

test('the best bot beats three of the weakest in at least 70%', () => {
  const wins = share(SEEDS.map((seed) => bot_match(seed, seated(seed, EXPERT, NOVICE)).world.place_of(seed % 4) === 1));
  console.log(`An expert beats three novices in ${wins}`);
  expect(wins).toBeGreaterThanOrEqual(0.7);
});

test('a bot that never delivers loses to the same bot that does in at least 80%', () => {
  const losses = share(
    SEEDS.map((seed) => {
      const { world } = bot_match(seed, seated(seed, { ...EXPERT, delivers: false }, EXPERT));
      const [hoarder, rival] = [world.players[seed % 4], world.players[(seed + 1) % 4]];
      expect(hoarder.delivered).toBe(0);
      return rival.is_ahead_of(hoarder);
    }),
  );
  console.log(`A hoarder loses in ${losses}`);
  expect(losses).toBeGreaterThanOrEqual(0.8);
});
