import { expect, test } from 'vitest';
import { load_campaign, load_campaigns } from '../../tools/beatem_up/campaigns.ts';
import { weapon } from '../../ts-src/modes/beatem_up/content/rows.ts';
import { swipe } from '../../ts-src/modes/beatem_up/content/threat_shapes.ts';
import { BrawlSoundTable } from '../../ts-src/modes/beatem_up/view/sound/sound_table.ts';

test.each(load_campaigns())(
  'every threat of $title is heard as it fires, as its shots, or as a landing',
  (campaign) => {
    const table = new BrawlSoundTable(campaign);
    const steps = campaign.bosses.flatMap((boss) => boss.phases.flatMap((phase) => phase.routine));
    const leaps = steps.filter((step) => step.move === 'leap').map((step) => step.threat);
    const silent = campaign.threats.filter((threat) => {
      const is_shot = threat.headings.length > 0 && table.sound_for('shot', threat.projectile) !== '';
      return !is_shot && !leaps.includes(threat) && table.sound_for('fire', threat.name) === '';
    });
    expect(silent.map((threat) => threat.name)).toEqual([]);
  },
);

test("a row plays the sounds that it names, and otherwise its shape's or its event's", () => {
  const city = load_campaign('code_city_brawl');
  city.weapons.push(weapon({ name: 'test_weapon', title: 'Weapon', durability: 1, sounds: { swing: 'swing_whip' } }));
  city.threats.push(swipe({ name: 'test_swipe', warn_ticks: 40, sounds: { warn: '' } }));
  const table = new BrawlSoundTable(city);
  expect(['swing', 'hit'].map((type) => table.sound_for(type, 'test_weapon'))).toEqual(['swing_whip', 'hit_hook']);
  expect(['warning', 'fire'].map((type) => table.sound_for(type, 'test_swipe'))).toEqual(['', 'sweep']);
});
