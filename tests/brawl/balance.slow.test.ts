import { describe, expect, test } from 'vitest';
import { load_campaigns } from '../../tools/beatem_up/campaigns.ts';
import { play_bot_run } from '../../tools/playtest/bot_run.ts';
import { Tally } from '../../tools/playtest/summary.ts';
import { misses, TARGETS } from '../../tools/playtest/targets.ts';
import { setup_for } from './arena.ts';

describe.each(load_campaigns())('$title, over 200 seeds', ({ route, bosses }) => {
  const routines = bosses.flatMap((boss) => boss.phases.flatMap((phase) => phase.routine));
  const boss_attacks = routines.map((step) => step.threat?.name).filter(Boolean);

  test.each(TARGETS)('$players $bot on $difficulty: $least to $most% of wins, and no stuck run', (target) => {
    const { bot, difficulty, players } = target;
    const tally = new Tally();
    let full_shows = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const run = play_bot_run(setup_for({ mode: route, seed, difficulty, players }), bot);
      const fired = new Set(run.events.filter((event) => event.type === 'fire').map((event) => event.name));
      if (boss_attacks.every((name) => fired.has(name))) full_shows += 1;
      tally.add(run);
    }
    expect(misses(target, tally.summary())).toEqual([]);
    // No boss may fall so fast that its attacks go unseen.
    if (target === TARGETS[0]) expect(full_shows).toBeGreaterThanOrEqual(180);
  });
});
