import { describe, expect, test } from 'vitest';
import { check_campaign } from '../../tools/content/brawl.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { CodeCity } from '../../ts-src/modes/beatem_up/content/code_city/code_city.ts';

const campaign = new CodeCity();

test.each([
  [
    (city) => (city.districts[0].rooms[1].waves[0].enemies[0] = 'cli_goblin'),
    'cli_ide, "Legacy Lane": there is no enemy "cli_goblin"',
  ],
  [(city) => (city.districts[1].rooms[0].props[0].y = 400), 'the crate at 440, 400 is outside the room'],
  [(city) => (city.enemies[0].threat = ''), 'cli_gremlin: there is no threat ""'],
  [(city) => (city.threats[0].warn_ticks = 20), 'keyboard_swipe: must warn for 24 ticks'],
  [(city) => (city.threats[0].projectile = 'needle'), 'keyboard_swipe: nothing shows its projectile'],
  [(city) => city.threat_styles.push({ name: 'pounce', body: 'row', impact: '', hint: '' }), 'needs a projectile'],
  [(city) => city.words.statuses.push({ name: 'sleepy', title: 'Sleepy' }), 'words: there is no status "sleepy"'],
  [(city) => city.weapons.push(city.weapons[0]), 'debug_stick: the name is used twice'],
  [
    (city) => city.bosses[2].phases[1].routine.pop(),
    'grand_merge_conflict: every phase of a final boss must expose its core',
  ],
])('a fault names its entry: %#', (spoil, message) => {
  const city = structuredClone(campaign);
  spoil(city);
  expect(check_campaign(city)).toEqual([expect.stringContaining(message)]);
});

test('each district of Code City brings in its own three enemies and two props', () => {
  const met = new Set();
  const newcomers = campaign.districts.map((district) => {
    const names = district.rooms.flatMap((room) => [
      ...room.waves.flatMap((wave) => wave.enemies),
      ...room.props.map((prop) => prop.name),
    ]);
    return names
      .filter((name) => !met.has(name) && met.add(name))
      .toSorted()
      .join(' ');
  });
  expect(newcomers).toEqual([
    'cli_gremlin ide_terminal kiosk linter_enforcer syntax_error_sprite',
    'crate cve_crawler dependency_bot injection_drone server_rack',
    'force_push_bandit merge_conflict_soldier pillar scaffolding stale_branch_zombie',
  ]);
});

describe.each(BrawlCampaigns.all())('$title', (each) => {
  const rooms = each.districts.flatMap((district) => district.rooms);

  test('has no faults', () => {
    expect(check_campaign(each)).toEqual([]);
  });

  test('every encounter from 1-2 to 3-2 has two waves or more, and no wave repeats the mix of another', () => {
    for (const room of rooms.slice(1, 8)) expect(room.waves.length).toBeGreaterThanOrEqual(2);
    const mixes = rooms.flatMap((room) => room.waves.map((wave) => wave.enemies.toSorted().join()));
    expect(new Set(mixes).size).toBe(mixes.length);
  });

  test('the waves alone hold at least 70 enemies', () => {
    expect(rooms.flatMap((room) => room.waves.flatMap((wave) => wave.enemies)).length).toBeGreaterThanOrEqual(70);
  });

  test('every run meets every weapon and every ally', () => {
    const loot = rooms.flatMap((room) => [
      ...room.pickups.map((item) => item.name),
      ...room.props.map((prop) => prop.drop),
    ]);
    expect(each.weapons.filter((weapon) => !loot.includes(weapon.name))).toEqual([]);
    expect(new Set(rooms.flatMap((room) => room.waves.map((wave) => wave.ally)).filter(Boolean)).size).toBe(
      each.allies.length,
    );
  });
});
