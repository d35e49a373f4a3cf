import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { CandyBot } from '../../ts-src/modes/candy_survival/bot/bot.ts';
import * as CandySkills from '../../ts-src/modes/candy_survival/bot/skills.ts';
import { CandyWorld } from '../../ts-src/modes/candy_survival/rules/world.ts';

export const [EXPERT, AVERAGE, NOVICE, MASHER] = CandySkills.ALL;

export const new_world = (seed) =>
  new CandyWorld(Object.assign(new RunSetup(), { mode: 'candy_survival', run_seed: seed }));

/** A whole match between bots of these skills, seat by seat. `watch` sees the world after each tick. */
export function bot_match(seed, skills, watch = (_world) => {}) {
  const world = new_world(seed);
  const bots = skills.map((skill, seat) => new CandyBot(world, seat, skill, seed));
  while (world.result() === 'unfinished' && world.tick < 20_000) {
    world.step(bots.map((bot) => bot.next_frame()));
    watch(world);
  }
  return { world, events: world.take_events() };
}
