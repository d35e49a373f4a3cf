// The view loads sheets in the background, as BrawlArtPlan lists them. These runs show that the list is early enough.
import { expect, test } from 'vitest';
import { BrawlDrawnMatch } from '../../tools/beatem_up/rules.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { BrawlBots } from '../../ts-src/modes/beatem_up/bot/bots.ts';
import { BrawlAlly } from '../../ts-src/modes/beatem_up/rules/street/ally.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';
import { BrawlArtPlan } from '../../ts-src/modes/beatem_up/view/art_plan.ts';

/** Three seconds, in which a slow phone loads the largest sheet. */
const NOTICE_TICKS = 180;

function sheets_on_stage({ crowd, ally, campaign }: BrawlMatch): string[] {
  return [
    ...crowd.enemies.map(({ spec }) => spec.sheet),
    ...(crowd.boss ? [crowd.boss.phase().sheet] : []),
    ...(ally.state === BrawlAlly.State.AWAY ? [] : [campaign.allies[ally.row].name]),
  ];
}

const RUNS = ['code_city_brawl', 'heroes_vs_villains'].flatMap((mode) =>
  ['campaign', 'boss_rush'].flatMap((variant) => [1, 2].map((players) => ({ mode, variant, players }))),
);

test.each(RUNS)('$mode, $variant, $players players: all is listed in time, and never in mid-fight', (run) => {
  const world = new BrawlDrawnMatch(Object.assign(new RunSetup(), run, { difficulty: 'easy' }));
  const bots = world.players.map(({ seat }) => BrawlBots.make(world, 'expert', seat, 1));
  const { enemies, bosses, allies } = world.campaign;
  const drawn = [...enemies, ...bosses.flatMap(({ phases }) => phases)].map(({ sheet }) => sheet);
  drawn.push(...allies.map(({ name }) => name));
  const faults = new Set<string>();
  let due_ticks = new Map<string, number>();
  let last_weapons: string[] = [];
  while (world.result() === 'unfinished') {
    const plan = new BrawlArtPlan(drawn);
    plan.read(world);
    const is_black = world.tick === 0 || world.flow.fade_share() === 1;
    const is_calm = world.crowd.living_count() === 0 && world.crowd.boss === null;
    for (const sheet of plan.sheets) {
      if (!due_ticks.has(sheet) && !is_calm) faults.add(`${sheet} is added in mid-fight`);
    }
    const due_tick = is_black ? 0 : world.tick + NOTICE_TICKS;
    due_ticks = new Map(plan.sheets.map((sheet) => [sheet, due_ticks.get(sheet) ?? due_tick]));
    for (const sheet of sheets_on_stage(world)) {
      if (!(due_ticks.get(sheet)! <= world.tick)) faults.add(`${sheet} is listed too late`);
    }
    const weapons = BrawlArtPlan.weapons_of(world);
    const held = world.players.filter(({ gear }) => gear.is_armed()).map(({ gear }) => gear.weapon_name());
    for (const weapon of is_black ? [] : [...weapons, ...held]) {
      if (!last_weapons.includes(weapon)) faults.add(`${weapon} was not listed from the district's start`);
    }
    last_weapons = weapons;
    world.step(bots.map((bot) => bot.next_frame()));
    world.take_events();
  }
  expect([world.result(), ...faults]).toEqual(['victory']);
});
