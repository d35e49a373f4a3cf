import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { TRACKS } from '../../assets-src/music/tracks.ts';
import { SOURCE_DIR } from '../../tools/paths.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { BrawlSoundTable } from '../../ts-src/modes/beatem_up/view/sound/sound_table.ts';

const CAMPAIGNS = BrawlCampaigns.all();

test('every type of event has a row, even if it is silence', () => {
  const source = readFileSync(path.join(SOURCE_DIR, 'modes/beatem_up/rules/events.ts'), 'utf8');
  const types = [...source.matchAll(/^\s+(?:type:|\|) '(\w+)'/gm)].map((match) => match[1]);
  expect(types).toEqual(expect.arrayContaining(['phase', 'hit', 'jump', 'page']));
  expect(types.filter((type) => !(type in BrawlSoundTable.SOUNDS))).toEqual([]);
});

test('the table names every brawler sound, and no other', () => {
  const named = Object.values(BrawlSoundTable.SOUNDS).filter((sound) => sound !== '');
  const made = Object.keys(EFFECTS).filter((name) => name.startsWith('brawl/'));
  expect(new Set(named.map((sound) => `brawl/${sound}`))).toEqual(new Set(made));
});

test('every district and boss has its track', () => {
  for (const { music } of CAMPAIGNS.flatMap((campaign) => [...campaign.districts, ...campaign.bosses])) {
    expect(Object.keys(TRACKS)).toContain(`Beat'em Up/${music}`);
  }
});

test.each(CAMPAIGNS)('the enemies of $title can be told apart by their telegraphs', (campaign) => {
  const threats = new Set(campaign.enemies.map((enemy) => enemy.threat));
  expect(new Set([...threats].map((threat) => BrawlSoundTable.sound_for('warning', threat))).size).toBe(threats.size);
});

test.each(CAMPAIGNS)('every weapon of $title has a blow of its own', ({ weapons }) => {
  const blows = weapons.filter((weapon) => !weapon.is_guard).map(({ name }) => BrawlSoundTable.sound_for('hit', name));
  expect(new Set([...blows, BrawlSoundTable.sound_for('hit', '')]).size).toBe(blows.length + 1);
});

test.each(CAMPAIGNS)('every threat of $title is heard as it fires, as its shots, or as a landing', (campaign) => {
  const steps = campaign.bosses.flatMap((boss) => boss.phases.flatMap((phase) => phase.routine));
  const leaps = new Set(steps.filter((step) => step.move === 'leap').map((step) => step.threat));
  const silent = campaign.threats.filter(({ name, projectile, headings }) => {
    const is_shot = headings.length > 0 && BrawlSoundTable.sound_for('shot', projectile) !== '';
    return !is_shot && !leaps.has(name) && BrawlSoundTable.sound_for('fire', name) === '';
  });
  expect(silent.map((threat) => threat.name)).toEqual([]);
});

test('a weapon with no row of its own sounds like a paw', () => {
  expect(BrawlSoundTable.sound_for('hit', 'refactor_hammer')).toBe('hit_hammer');
  expect(BrawlSoundTable.sound_for('hit', 'rubber_duck')).toBe('hit_hook');
  expect(BrawlSoundTable.sound_for('no_such_event', '')).toBe('');
});
