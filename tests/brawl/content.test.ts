import { describe, expect, test } from 'vitest';
import { load_campaign, load_campaigns, read_campaign } from '../../tools/beatem_up/campaigns.ts';
import { check_campaign } from '../../tools/content/brawl.ts';
import { find_missing_assets } from '../../tools/content/brawl_assets.ts';
import { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import { enemy, weapon } from '../../ts-src/modes/beatem_up/content/rows.ts';
import { swipe } from '../../ts-src/modes/beatem_up/content/threat_shapes.ts';

const campaign = load_campaign('code_city_brawl');
const { named } = BrawlCampaign;

function spoiled(spoil) {
  const city = structuredClone(campaign);
  spoil(city);
  return city;
}

test.each([
  [
    (city) => (city.districts[0].rooms[1].hazards[0].place = 'at_prop'),
    'injection_bombs: a hazard at_prop needs a prop',
  ],
  [(city) => (city.enemies[0].hp = 0), 'cli_gremlin: hp must be 1 or more'],
  [(city) => (city.threats[0].warn_ticks = 20), 'keyboard_swipe: must warn for 24 ticks'],
  [(city) => (city.threats[0].projectile = 'needle'), 'keyboard_swipe: nothing shows its projectile'],
  [(city) => (named(city.threats, 'pounce').body = 'row'), 'pounce: its body needs a projectile'],
  [(city) => (named(city.threats, 'commit_lane').projectile = 'needle'), 'commit_lane: needle_spread has already'],
  [(city) => city.words.statuses.push({ name: 'sleepy', title: 'Sleepy' }), 'words: there is no status "sleepy"'],
  [(city) => city.loot.push({ ...city.weapons[0] }), 'debug_stick: the name is used twice'],
  [
    (city) => city.bosses[2].phases[1].routine.pop(),
    'grand_merge_conflict: every phase of a final boss must expose its core',
  ],
])('a fault names its row: %#', (spoil, message) => {
  expect(check_campaign(spoiled(spoil))).toContainEqual(expect.stringContaining(message));
});

test.each([
  [(city) => (city.enemies[0].sheet = 'goblin'), 'problems', 'cli_gremlin: there is no sheet "goblin"'],
  [(city) => (city.enemies[0].sounds.defeat = 'oof'), 'problems', 'defeat:cli_gremlin: there is no sound "oof"'],
  [(city) => (city.threats[0].sounds.warn = 'hiss'), 'problems', 'warning:keyboard_swipe: there is no sound "hiss"'],
  [(city) => (city.districts[1].rooms[0].backdrop = 'res://sea.png'), 'problems', 'Perimeter": there is no picture'],
  [(city) => (city.districts[1].music = 'polka'), 'problems', 'security: there is no track "polka"'],
  [(city) => (city.bosses[0].phases[0].sheet = 'tower'), 'warnings', 'stack_overflow: there is no sheet "tower"'],
  [(city) => (city.weapons[0] = { name: 'spoon' }), 'warnings', 'spoon: there is no sheet "spoon"'],
  [(city) => (city.enemies[0].sheet = 'cards'), 'problems', 'cli_gremlin: there is no sheet "cards"'],
  [(city) => (city.allies[0].name = 'intern'), 'problems', 'intern: there is no sheet "intern"'],
  [
    (city) => city.loot.push({ name: 'tea' }),
    'problems',
    'tea: there is no clip "tea" in res://Assets/code-city-brawl/items',
  ],
  [(city) => (city.threats[0].projectile = 'pie'), 'problems', 'keyboard_swipe: there is no clip "pie"'],
  [(city) => (city.threats[0].impact = 'boom'), 'problems', 'keyboard_swipe: there is no clip "boom"'],
  [(city) => (city.threats[0].body = 'bolts'), 'problems', 'keyboard_swipe: there is no clip "storm_cloud"'],
  [(city) => city.enemies[0].traits.push('heal'), 'problems', 'cli_gremlin: there is no clip "cure"'],
  [(city) => (city.districts[0].wind_speed = 1), 'problems', 'cli_ide: there is no clip "wind"'],
  [(city) => (city.ending[1].picture = 'dusk'), 'problems', 'ending page 2: there is no picture "dusk"'],
])('a missing asset names its row: %#', (spoil, list, message) => {
  expect(find_missing_assets(spoiled(spoil))).toEqual({
    problems: [],
    warnings: [],
    [list]: [expect.stringContaining(message)],
  });
});

test('a prop with no art is asked for its three clips', () => {
  const { problems } = find_missing_assets(spoiled((city) => (city.props[0].name = 'urn')));
  expect(problems.join()).toMatch(/urn: there is no clip "urn_intact".*"urn_damaged".*"urn_broken"/);
});

test('a row that no district uses yet is checked too', () => {
  const city = read_campaign('code_city_brawl');
  city.roster.add([enemy({ name: 'ghost', title: 'Ghost', hp: 0, attack: swipe({ name: 'boo', warn_ticks: 40 }) })]);
  city.add_whole_roster();
  expect([...check_campaign(city), ...find_missing_assets(city).problems]).toEqual([
    expect.stringContaining('ghost: hp must be 1 or more'),
    expect.stringContaining('ghost: there is no sheet "ghost"'),
  ]);
});

test('a campaign with no look yet is not asked for sheets', () => {
  const city = spoiled((copy) => Object.assign(copy, { name: 'undrawn' }));
  expect(find_missing_assets(city)).toEqual({ problems: [], warnings: [] });
});

test('the rows that a new room names join the tables at their ends, and no other index moves', () => {
  const attack = swipe({ name: 'test_swipe', warn_ticks: 40 });
  const copy = enemy({ name: 'test_copy', title: 'Copy', hp: 1, attack });
  const parent = enemy({ name: 'test_parent', title: 'Parent', hp: 1, attack, splits_into: [copy] });
  const item = weapon({ name: 'test_weapon', title: 'Weapon', durability: 1 });
  const [first] = campaign.districts;
  const waves = [{ spawns: [{ enemy: parent }], at_once: 1 }];
  const city = read_campaign('code_city_brawl');
  city.add_district({ ...first, rooms: [{ ...first.rooms[0], waves, pickups: [{ item, x: 0, y: 0 }] }] });
  expect(city.enemies).toEqual([...campaign.enemies, parent, copy]);
  expect(city.threats).toEqual([...campaign.threats, attack]);
  expect(city.loot).toEqual([...campaign.loot, item]);
  expect(city.moves[city.combo_move(city.weapons.indexOf(item), 2)]).toMatchObject({ name: 'test_weapon', step: 3 });
});

test.each([
  ['cli_ide', 'cli_gremlin syntax_error_sprite linter_enforcer kiosk ide_terminal'],
  ['security', 'cve_crawler injection_drone dependency_bot crate server_rack'],
  ['git_hq', 'merge_conflict_soldier force_push_bandit stale_branch_zombie pillar scaffolding'],
])('the district %s has %s', (name, roster) => {
  const { rooms } = named(campaign.districts, name);
  const rows = rooms.flatMap(({ waves, props }) => [
    ...waves.flatMap((wave) => wave.spawns.map(({ enemy }) => enemy)),
    ...props.map(({ prop }) => prop),
  ]);
  expect(rows.map((row) => row.name)).toEqual(expect.arrayContaining(roster.split(' ')));
});

describe.each(load_campaigns())('$title', (each) => {
  test('has no faults, and every sheet, sound and track that it needs', () => {
    expect([...check_campaign(each), ...find_missing_assets(each).problems]).toEqual([]);
  });

  test('no wave repeats the mix of another', () => {
    const waves = each.waves();
    const mixes = waves.map((wave) => String(wave.spawns.map(({ enemy }) => enemy.name).toSorted()));
    expect(new Set(mixes).size).toBe(mixes.length);
  });
});
