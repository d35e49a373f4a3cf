import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import * as BrawlFoes from '../../ts-src/modes/beatem_up/content/foes.ts';
import type { Named, ThreatSpec } from '../../ts-src/modes/beatem_up/content/specs.ts';
import { STATUSES } from '../../ts-src/modes/beatem_up/content/statuses.ts';

/** 400 ms: time to see a warning and act on it. */
const SHORTEST_WARNING_TICKS = 24;

/** What the type checker cannot see in a campaign's tables. Each problem names its row. */
export function check_campaign(campaign: BrawlCampaign): string[] {
  const { enemies, bosses, threats, props, allies, weapons, loot, words, roster } = campaign;
  const problems: string[] = [];
  const expect: Expect = (is_valid, row, cause) => {
    if (!is_valid) problems.push(`${campaign.name}: ${row}: ${cause}`);
  };

  for (const table of [[...enemies, ...bosses], threats, props, allies, loot, ...Object.values(roster)] as Named[][]) {
    const names = table.map((row) => row.name);
    for (const [index, name] of names.entries()) expect(names.indexOf(name) === index, name, 'the name is used twice');
  }
  for (const weapon of weapons) expect(weapon.durability > 0, weapon.name, 'durability must be 1 or more');
  for (const prop of props) expect(prop.drops.length > 0, prop.name, 'needs at least one drop');
  for (const threat of threats) check_threat(threat, threats, expect);
  for (const enemy of enemies) {
    expect(enemy.hp > 0, enemy.name, 'hp must be 1 or more');
    const splits_twice = enemy.splits_into.some((copy) => copy.splits_into.length > 0);
    expect(!splits_twice, enemy.name, 'its copies must not split again');
  }
  for (const boss of bosses.filter(({ is_final }) => is_final)) {
    const has_openings = boss.phases.every(({ routine }) => routine.some((step) => step.move === 'expose'));
    expect(has_openings, boss.name, 'every phase of a final boss must expose its core');
  }
  expect(words.verdicts.length > 0, 'words', 'needs at least one verdict');
  const statuses = STATUSES.map((status) => status.name);
  for (const { name } of words.statuses) expect(statuses.includes(name), 'words', `there is no status "${name}"`);
  for (const { name, place, prop } of roster.hazards) {
    expect(place !== 'at_prop' || prop !== undefined, name, 'a hazard at_prop needs a prop');
  }
  return [...new Set(problems)];
}

type Expect = (is_valid: boolean, row: string, cause: string) => void;

function check_threat(threat: ThreatSpec, threats: ThreatSpec[], expect: Expect): void {
  const { name, projectile } = threat;
  const is_fair = threat.warn_ticks * BrawlFoes.ENRAGED_WINDUP_SHARE >= SHORTEST_WARNING_TICKS;
  expect(is_fair, name, `must warn for ${SHORTEST_WARNING_TICKS} ticks or more, even when enraged`);
  expect(threat.flight_ticks < threat.warn_ticks, name, 'flight_ticks must be less than warn_ticks');
  expect(threat.live_ticks > 0, name, 'live_ticks must be 1 or more');
  const is_shown = threat.body !== '' || threat.flight_ticks > 0 || threat.headings.length > 0;
  expect(is_shown || projectile === '', name, 'nothing shows its projectile: give it a body');
  expect(threat.body === '' || projectile !== '', name, 'its body needs a projectile');
  // A `shot` event names only the projectile.
  const first = threats.find((other) => other.projectile === projectile && other.sounds?.shot !== undefined);
  const is_heard = threat.sounds?.shot === undefined || threat.sounds.shot === first?.sounds?.shot;
  expect(is_heard, name, `${first?.name} has already given the ${projectile} another shot sound`);
}
