import { describe, expect, test } from 'vitest';
import { load_campaign } from '../../tools/beatem_up/campaigns.ts';
import { BrawlWaveCheck } from '../../ts-src/modes/beatem_up/bot/wave_check.ts';
import { BrawlWaveDealer } from '../../ts-src/modes/beatem_up/bot/wave_dealer.ts';
import { BrawlWaveMaker } from '../../ts-src/modes/beatem_up/rules/variants/wave_maker.ts';
import { Arena, CAMPAIGNS, Run } from './arena.ts';

const kinds = (run) => run.all('spawn').map((spawn) => spawn.kind);
const titles = (run) => run.world.variant.options(run.world).map((option) => option.title);

function choose(run, option) {
  run.until(() => run.phase === 'choice');
  while (run.world.choice.cursor !== option) run.hold(2).tap('right');
  return run.hold(40).tap('attack');
}

function passes(mode, wave, seed = 1) {
  const check = new BrawlWaveCheck(load_campaign(mode), wave, seed);
  check.play(BrawlWaveCheck.LONGEST_TICKS);
  return check.has_passed();
}

describe.each(CAMPAIGNS)('%s', (mode) => {
  const campaign = load_campaign(mode);

  test('Boss Rush is the three bosses and nothing else, with no story', () => {
    const run = new Run({ mode, variant: 'boss_rush', difficulty: 'easy' });
    run.until(() => run.phase === 'victory', run.bot(), 30000);
    const bosses = campaign.bosses.map((boss) => boss.name);
    expect(kinds(run).filter((kind) => bosses.includes(kind))).toEqual(bosses);
    expect(run.all('wave')).toEqual([]);
    expect(run.all('phase').filter(({ name }) => name === 'story' || name === 'epilogue')).toEqual([]);
  });

  test('Training offers every enemy and boss, and brings on the one that is chosen', () => {
    const foes = [...campaign.enemies.filter((enemy) => !enemy.title.includes('(')), ...campaign.bosses];
    for (const [option, foe] of foes.entries()) {
      const run = choose(new Run({ mode, variant: 'training' }), option);
      expect(titles(run)[option]).toBe(foe.title);
      expect(kinds(run)).toEqual([foe.kind ?? foe.name]);
    }
  });

  test("Survival's fallback passes the check, and an impossible wave does not", () => {
    expect(passes(mode, BrawlWaveMaker.fallback(campaign))).toBe(true);
    expect(passes(mode, { spawns: Array(300).fill({ enemy: campaign.enemies[2] }), at_once: 12 })).toBe(false);
  });
});

describe('Boss Rush', () => {
  test('carries hearts over, with one back, and a retry starts from the first boss', () => {
    const run = new Run({ variant: 'boss_rush' });
    run.until(() => run.world.crowd.boss?.hp <= 2, run.bot());
    run.hero.hp = 1;
    run.until(() => run.phase === 'entry', run.bot());
    expect([run.world.encounter.district_index, run.hero.hp]).toEqual([1, 2]);
    run.world.retry();
    expect([run.world.encounter.district_index, run.hero.hp, run.world.total_score()]).toEqual([0, 3, 0]);
  });
});

describe('Training', () => {
  test('cannot be lost', () => {
    const run = choose(new Run({ variant: 'training' }), 0);
    run.until(() => run.all('hurt').length > 6);
    expect([run.phase, run.hero.hp]).toEqual(['combat', 2]);
  });

  test('goes back to the choice when pickup and special are held together', () => {
    const run = choose(new Run({ variant: 'training' }), 9).hold(100);
    expect(run.tap('pickup special').phase).toBe('choice');
    expect(
      choose(run, 0)
        .world.crowd.foes()
        .map((foe) => foe.spec.name),
    ).toEqual(['cli_gremlin']);
  });

  test.each([0, 11])('goes back to the choice once foe %i is beaten', (option) => {
    const run = choose(new Run({ variant: 'training' }), option);
    run.until(() => run.phase === 'choice', run.bot(), 30000);
    expect([run.all('defeat').length > 0, run.world.result()]).toEqual([true, 'unfinished']);
  });
});

describe('Survival', () => {
  const city = load_campaign('code_city_brawl');

  function at_first_choice(seed) {
    const run = new Run({ variant: 'survival', seed });
    run.until(() => run.phase === 'choice', run.bot());
    return run;
  }

  test('deals by the seed alone, however the work was spread', () => {
    const [sliced, at_once, other] = [5, 5, 6].map((seed) => new BrawlWaveDealer(city, seed));
    for (let tick = 0; tick < 700; tick++) sliced.prepare(3, 700 - tick);
    const deal = (dealer) => [1, 2, 3, 4].map((wave) => dealer.wave(wave));
    expect(deal(sliced)).toEqual(deal(at_once));
    expect(deal(other)).not.toEqual(deal(at_once));
  });

  test('checks a slice on each tick, and has every wave ready before it is due', () => {
    const run = new Run({ variant: 'survival', seed: 3 });
    const dealer = run.world.variant.source;
    const bot = run.bot();
    let most_ticks = 0;
    while (run.all('wave').length < 5) {
      const [check, ready] = [dealer.check, dealer.dealt.length];
      const from_tick = check?.world.tick;
      run.step(bot());
      if (check !== null) most_ticks = Math.max(most_ticks, check.world.tick - from_tick);
      expect(run.all('wave').length).toBeLessThanOrEqual(ready);
    }
    expect(most_ticks).toBe(BrawlWaveDealer.IDLE_SLICE_TICKS);
  });

  test('falls back after three refused proposals', () => {
    const dealer = new BrawlWaveDealer(city, 1);
    dealer.propose = () => ({ spawns: Array(300).fill({ enemy: city.enemies[2] }), at_once: 12 });
    expect([dealer.wave(1), dealer.failures]).toEqual([BrawlWaveMaker.fallback(city), 3]);
  });

  test('upgrades add to the finisher alone, and to the meter for every hit', () => {
    const run = new Arena();
    Object.assign(run.hero.perks, { extra_finisher_damage: 1, extra_meter_per_hit: 2 });
    run.dummy();
    expect([
      run
        .swing(3)
        .all('hit')
        .map((hit) => hit.damage),
      run.hero.meter,
    ]).toEqual([[1, 1, 3], 18]);
  });

  test('stops getting harder at wave 20', () => {
    const propose = (wave) => BrawlWaveMaker.propose(city, wave, { roll: () => 0 });
    expect(propose(19).spawns.length).toBeLessThan(propose(20).spawns.length);
    expect(propose(500)).toEqual(propose(20));
  });

  test('waits for a choice of three, which a press left over from the fight does not make', () => {
    const run = at_first_choice(1);
    for (let press = 0; press < 15; press++) run.tap('attack');
    expect([run.hold(600).phase, new Set(titles(run)).size]).toEqual(['choice', 3]);
    expect(choose(run, 2).next('wave').amount).toBe(2);
  });

  test.each([
    ['Big Heart', (run) => run.world.max_hearts, 4],
    ['Quick Feet', (run) => run.hero.pace(), 1.08],
    ['Hot Temper', (run) => run.hero.perks.extra_meter_per_hit, 2],
    ['Heavy Foot', (run) => run.hero.perks.extra_finisher_damage, 1],
    ['Care Package', (run) => run.hero.gear.is_armed(), true],
    ['Safety Net', (run) => run.hero.statuses.has(0), true],
  ])('%s takes effect, until a retry', (title, read, expected) => {
    let seed = 1;
    let run = at_first_choice(seed);
    while (!titles(run).includes(title)) run = at_first_choice(++seed);
    expect(read(choose(run, titles(run).indexOf(title)))).toBe(expected);
    run.world.retry();
    expect([read(run) === expected, run.world.variant.wave_reached()]).toEqual([false, 1]);
  });
});
